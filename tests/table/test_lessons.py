import pytest
from msgspec.structs import replace

from companion.cards.games import all_games, find_game
from companion.engine.errors import Problem
from companion.engine.lessons import UNDO, Throw
from companion.engine.pointing import Scan, Shortcut, Touch
from companion.table.lesson import LessonTable
from drivers.observations import DieThrown


@pytest.fixture
def begin():
    tables = []
    yield lambda game: tables.append(LessonTable(find_game(game))) or tables[-1]
    for table in tables:
        table.close()


def make(table, move):
    match move:
        case None:
            return table.read_on()
        case Throw(faces):
            return table.submit(f"roll {faces}")
        case Shortcut():
            assert move == UNDO or move.label in [each.label for each in table.guide().shortcuts]
            return table.submit(move.line) if move.line else table.point(Touch(move.spot))
    return table.point(move)


def go_to(table, ask):
    while table.step.ask != ask:
        make(table, table.step.move)
    return table


# What each lesson's words say has happened.
TOLD = {
    "zizerax": [
        "6 + 1 = 7",
        "Boar Spearman: 6 + 2 − 7 = 1",
        "1 (own bonus)",
        "Boar Spearman is defeated",
        "Undone: Drum Boss uses War Drums",
        "6 + 1 + 2 (block) − 8",
    ],
    "super-z-wars": ["beats Alley Shuffler, 9 to 7", "6 to 11", "beats Drain Lurker, 6 to 4", "1 + 1 = 2"],
    "zarm": ["Barrow King will sit out", "throws 3 dice: 2 hits", "dies on f5", "Crag Archer gains 1 XP"],
    "zodiak": ["sets a card face down", "40 + 20 (Comet Blade) + 20 (weak to Fire)", "Solmane rises to level 2"],
    "varz": ["level 2", "summons Otter", "Shield Life 2 − 2 = 0", "Iron Gate guards land D"],
}


@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_a_lesson_turns_back_all_but_its_moves_and_plays_as_it_says(begin, game):
    table, told = begin(game), []
    for number, step in enumerate(table.steps[:-1]):
        before = table.seq, table.draft
        for wrong in (Touch("a1"), Scan("Nobody"), Throw("nonsense")):
            make(table, wrong)
        table.submit("concede p2"), table.submit(""), table.deal()
        assert (table.number, table.misses, table.seq, table.draft) == (number, 6, *before)
        updates = make(table, step.move)
        assert [update.refusal.rule for update in updates if update.refusal] == [step.refused_by][
            : bool(step.refused_by)
        ]
        told += [event.text for update in updates for event in update.events]
    table.read_on()
    assert table.is_at_end and table.step.move is None
    assert [words for words in TOLD[game] if not any(words in each for each in told)] == []


def test_any_roll_of_the_same_worth_will_do_and_the_roller_is_loaded(begin):
    table = go_to(begin("zizerax"), "Enter a roll of +1")
    table.submit("roll + + 0 0")
    assert table.misses == 1
    assert "6 + 1 = 7" in table.submit("roll 0 0 + 0")[0].events[0].text
    assert "2 pluses" in table.submit("roll")[0].events[0].text


def test_a_double_touch_and_a_real_die_are_ignored_without_a_word(begin):
    table = go_to(begin("zarm"), "Enter 5–20")
    assert (
        table.submit("roll 12", table.seq - 1)
        == table.observe(DieThrown("0007", (0, 0, 0), 0, sides=20, side=12))
        == []
    )
    assert (table.misses, table.step.ask) == (0, "Enter 5–20")


def test_the_spot_to_touch_is_lit_even_where_the_game_lights_none(begin):
    assert "p1 f2" in go_to(begin("zizerax"), "Touch Hedge Knight").guide().marks


def test_a_lesson_leaves_nothing_behind(begin, home):
    table = go_to(begin("zarm"), "That is how ZARM goes")
    table.close()
    assert not table.store.folder.exists() and not home.exists()


def test_a_game_with_no_lesson_or_a_broken_one_says_so(camp, monkeypatch):
    with pytest.raises(Problem, match="has no lesson"):
        LessonTable(camp)
    game = find_game("zizerax")
    monkeypatch.setattr(game, "lesson", replace(game.lesson, opening="attack f1 f1"))
    with pytest.raises(Problem, match="cannot play “attack f1 f1”"):
        LessonTable(game)
