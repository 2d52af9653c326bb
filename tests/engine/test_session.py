import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.engine import session
from companion.engine.errors import Refused, RuleFault
from companion.engine.journal import lineage
from companion.engine.match import Match
from companion.games.zizerax.rules import resolution
from tests.support.zizerax import BLANK, Battle


def test_undo_and_redo_are_named_and_survive_a_restart():
    game = Battle("f1 Bow").play("attack f1 f2; undo")
    assert game.said[-1] == "Undone: Bow attacks Pawn"
    game.session = game.resumed()
    assert (game.session.undo_label, game.session.redo_label) == ("Pawn on r3", "Bow attacks Pawn")
    assert game.play("redo").match.prompt.key == "attack-roll"
    game.refuses("redo", None, "nothing to redo")


def test_a_new_input_ends_the_redos():
    Battle().play("exhaust f1; undo; exhaust f2").refuses("redo", None, "nothing to redo")
    Battle(lay_out=False).refuses("undo", None, "nothing to undo")


@given(st.lists(st.sampled_from(["do", "undo", "redo"]), max_size=40))
def test_undo_and_redo_behave_as_two_stacks(steps):
    game, done, undone = Battle(lay_out=False), [12], []
    for number, step in enumerate(steps, 20):
        if step == "do":
            game.play(f"set p1 reserves {number}")
            done, undone = [*done, number], []
        elif step == "undo" and len(done) > 1:
            game.play("undo")
            undone.append(done.pop())
        elif step == "redo" and undone:
            game.play("redo")
            done.append(undone.pop())
        else:
            game.refuses(step, None)
        assert game.seat(1)["reserves"] == done[-1]


def test_allow_waives_only_the_refusal_just_before_it():
    game = Battle()
    game.refuses("attack r1 f1", "Z8")
    game.play("exhaust f1").refuses("allow", None, "no refusal")
    game.refuses("move f2 f2", "Z6")
    game.refuses("allow", None, "no refusal")


def test_undo_and_resume_replay_only_from_the_last_checkpoint(monkeypatch):
    game = Battle().play("end;" * 600)
    replayed, apply = [], Match.apply
    monkeypatch.setattr(Match, "apply", lambda *given, **named: replayed.append(1) or apply(*given, **named))
    game.play("undo")
    game.resumed()
    assert 0 < len(replayed) <= 2 * session.CHECKPOINT_EVERY


def test_undoing_the_latest_inputs_replays_only_the_step_that_was_under_way(monkeypatch):
    game = Battle().play("end;" * 30)
    digests = [game.match.digest(), game.play("attack f1 f1").match.digest()]
    game.play(BLANK)
    replayed, apply = [], Match.apply
    monkeypatch.setattr(Match, "apply", lambda *given, **named: replayed.append(given[1]) or apply(*given, **named))
    assert [game.play("undo").match.digest(), game.play("undo").match.digest()] == digests[::-1]
    assert replayed == ["attack f1 f1"]


def test_checkpoints_are_stored_as_often_however_much_is_undone():
    game = Battle().play("end; end; undo;" * 200)
    playing = [entry.snapshot is not None for entry in lineage(game.journal, game.session.last.head)]
    assert sum(playing) == len(playing) // session.CHECKPOINT_EVERY


def test_an_exception_in_a_rule_takes_the_input_back(monkeypatch):
    game = Battle().play(f"attack f1 f1; {BLANK}")
    before = game.match.digest()
    with monkeypatch.context() as broken, pytest.raises(RuleFault, match="nothing has changed"):
        broken.setattr(resolution, "damage_to_defeat", lambda *_: 1 / 0)
        game.play(BLANK)
    assert game.match.digest() == before
    assert game.play(BLANK).health(2, "f1") == 5


def test_a_game_that_replays_differently_goes_on_from_where_it_still_agrees(monkeypatch):
    game = Battle().play("exhaust r1").hit("attack f1 f1").play("exhaust r2")
    monkeypatch.setattr(resolution, "damage_to_defeat", lambda *_: 1)
    game.session = game.resumed()
    assert "another result for “Pawn's defence roll”" in game.session.rewound.events[0].text
    assert (game.match.prompt.key, game.tired(1)) == ("defence-roll", "f1 r1")
    assert game.resumed().rewound is None


def test_a_finished_game_keeps_its_result_when_a_rule_changes(monkeypatch):
    game = Battle("f1 Titan").reduce(2, "f1").hit("attack f1 f1")
    monkeypatch.setattr(resolution, "damage_to_defeat", lambda *_: 1000)
    assert game.resumed().match.outcome.winners == (1,)


def test_a_checkpoint_of_another_shape_is_passed_over():
    game = Battle().play("end;" * 60)
    entries = game.journal.entries
    entries[:] = [replace(entry, snapshot=entry.snapshot and b'{"state": {"troops": 1}}') for entry in entries]
    assert game.resumed().match.digest() == game.match.digest()


def test_a_checkpoint_that_loads_but_is_not_what_was_played_is_passed_over():
    game = Battle().play("end;" * 60)
    entries = game.journal.entries
    other = Battle().play("exhaust f1").match.snapshot()
    assert any(entry.snapshot for entry in entries)
    entries[:] = [replace(entry, snapshot=entry.snapshot and other) for entry in entries]
    resumed = game.resumed()
    assert resumed.match.digest() == game.match.digest() and resumed.rewound is None


def test_an_input_that_cannot_be_stored_is_not_played(monkeypatch):
    game = Battle()
    monkeypatch.setattr(game.journal, "get", lambda _: 1 / 0)
    monkeypatch.setattr(game.journal, "append", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        game.play("exhaust f1")
    assert game.tired(1) == ""


@given(st.text(min_size=1, max_size=30), st.text(max_size=40))
def test_any_card_can_be_added_and_placed_by_lines_that_read_back(name, effect):
    game = Battle(lay_out=False)
    try:
        card = game.game.schema.card(name, {"attack": "1", "health": "2", "effect": effect})
    except Refused:
        return
    game.session.submit(game.game.schema.line(card))
    assert game.match.play.cards.find(card.name) == card
    line = next(str(each) for each in game.match.prompt.options() if each.card == card.name)
    game.session.submit(line)
    assert game.resumed().match.view()["seats"][0]["army"]["f1"]["name"] == card.name


_WORDS = (
    'attack ability place move sub set card roll target concede p1 p2 p9 f1 r3 f4 Pawn @1 @ 0 -1 ² + " # health turn'
)


@given(st.lists(st.lists(st.sampled_from(_WORDS.split()) | st.text(max_size=3), max_size=5).map(" ".join), max_size=6))
def test_no_line_faults_the_rules(lines):
    game = Battle("f1 Hero", text="ability: heal a friend 1")
    for line in lines:
        try:
            game.session.submit(line)
        except Refused as error:
            assert not isinstance(error, RuleFault), error.__cause__


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("atack f1 f1", "Did you mean attack?"),
        ("attack f1", "written like this: attack f1 f2"),
        ("attack f1 g7", "“g7” is not a place"),
        ("set p1 f1 card Pwan", "Did you mean Pawn?"),
        ("card Imp attack 2", "Health is empty"),
        ("x" * 5000, "longer than 4,000"),
    ],
)
def test_an_unreadable_line_says_why(line, message):
    Battle().refuses(line, None, message)


def test_case_spacing_and_comments_do_not_matter():
    assert Battle().play("  ATTACK   F1\tf2  # go; Roll +−0+; roll 0,0,0,0").health(2, "f2") == 4
