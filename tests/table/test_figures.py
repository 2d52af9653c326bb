"""What the camera's reports do to a game. tests/ui/test_camera.py has the same from rendered frames."""

import random

import pytest

from companion.cards.library import starter_cards
from companion.engine.pointing import Scan
from companion.games.varz import GAME as VARZ
from companion.table.table import Table
from drivers.camera.standing import changes_between
from drivers.observations import BoardSeen, MatLost, Status
from tests.support.camp import FIELD
from tests.support.played import played
from tests.support.varz import OPENING


class Mat:
    def __init__(self, store, game, **bases):
        self.table, self.bases = Table.start(store, game.set_up(), starter_cards(game)), {}
        for cell in bases:
            self.table.submit(f"enter {cell}")
        assert self.show(bases) == []

    def show(self, bases):
        changes, self.bases = changes_between(self.bases, bases), dict(bases)
        return self._took(self.table.observe(BoardSeen("Camp", dict(bases), changes)))

    def move(self, *moves):
        """Each as `a1 a3`, all between two reports."""
        pairs = dict(move.split() for move in moves)
        return self.show({pairs.get(cell, cell): base for cell, base in self.bases.items() if pairs.get(cell) != "off"})

    def say(self, line):
        return self._took(self.table.submit(line))

    def _took(self, updates):
        self.refusal, self.notice = updates[-1].refusal, updates[-1].notice
        return [event.text for update in updates for event in update.events]

    @property
    def fixes(self):
        return [difference.fix for difference in self.table.differences()]


@pytest.fixture
def mat(store, camp):
    return lambda **bases: Mat(store, camp, **bases)


def test_a_moved_figure_is_the_move(mat):
    game = mat(a1=7, c1=9)
    assert game.move("a1 a3") == ["move a1 a3"]
    assert (game.fixes, game.table.guide().astray, game.table.rings()) == ([], {}, {"a3": 7, "c1": 9})


def test_an_illegal_move_is_refused_and_putting_it_back_clears_that(mat):
    game = mat(a1=7)
    assert game.move("a1 b5") == []
    assert game.refusal.rule == "C2"
    assert game.fixes == ["Move Scout1 from b5 to a1."]
    assert game.table.guide().astray == {"b5": "wrong", "a1": "here"}
    assert game.move("b5 a1") == []
    assert (game.refusal, game.fixes) == (None, [])
    game.say("allow")
    assert game.table.view() == {"a1": "Scout1"}


def test_a_refused_figure_has_its_legal_cells_lit(store):
    table = played(store, "zodiak", inputs=0)
    chance = random.Random(1)
    while not (moves := [each for each in table.prompt.options() if str(each).startswith("move ")]):
        table.submit(str(table.prompt.sample(chance)))
    start, board = moves[0].start, table.board()
    bases = {cell: ring for ring, cell in enumerate(table.rings(), 1)}
    table.observe(BoardSeen(board.title, bases, changes_between({}, bases)))
    legal = {each.to for each in moves if each.start == start}
    far = next(cell for cell in board.cells if cell not in legal | bases.keys())
    moved = {far if cell == start else cell: ring for cell, ring in bases.items()}
    assert table.observe(BoardSeen(board.title, moved, changes_between(bases, moved)))[-1].refusal
    assert table.guide().marks.keys() - bases.keys() == legal
    table.observe(BoardSeen(board.title, bases, changes_between(moved, bases)))
    assert not legal & table.guide().marks.keys()


def test_an_illegal_move_may_be_mended_into_a_legal_one(mat):
    game = mat(a1=7)
    game.move("a1 a9")
    assert game.move("a9 a4") == ["move a1 a4"]


@pytest.mark.parametrize("line", ["allow", "Table is right"])
def test_the_table_is_right_waives_the_rule(mat, line):
    game = mat(a1=7)
    game.move("a1 b5")
    assert game.say(line)[-1] == "move a1 b5"
    assert (game.table.session.last.kind, game.fixes) == ("waiver", [])


def test_the_screen_is_right_silences_a_misreading_and_play_goes_on(mat):
    game = mat(a1=7, c1=9)
    game.move("a1 b5")
    assert game.table.submit("screen is right")[0].put_back == ("Move Scout1 from b5 to a1.",)
    assert game.fixes == []
    assert game.move("c1 c2") == ["move c1 c2"]
    assert game.say("move a1 a2") + game.say("move a2 a5") == ["move a1 a2", "move a2 a5"]
    assert game.table.view() == {"a5": "Scout1", "c2": "Scout2"}


def test_a_repair_with_nothing_to_repair_is_refused(mat):
    game = mat(a1=7)
    game.say("table is right")
    assert "no difference" in game.refusal.message


@pytest.mark.parametrize(
    ("moves", "order"),
    [
        (("a1 a2", "a2 c2"), ["move a2 c2", "move a1 a2"]),
        # Either is legal alone, but one order blocks the other figure's way.
        (("a1 b1", "d1 c1", "b3 b2"), None),
        (("a2 b2", "b3 b1"), ["move b3 b1", "move a2 b2"]),
        (("a1 a2", "a2 a1"), ["swap a1 a2"]),
    ],
)
def test_several_figures_at_once_are_played_in_an_order_that_works(mat, moves, order):
    game = mat(**{move[:2]: base for base, move in enumerate(moves, 1)})
    lines = game.move(*moves)
    assert lines == order if order else sorted(lines) == sorted(f"move {move}" for move in moves)
    assert (game.refusal, game.fixes) == (None, [])


def test_of_several_moves_the_legal_ones_are_played(mat):
    game = mat(a1=1, d1=2)
    assert game.move("a1 a2", "d1 e9") == ["move a1 a2"]
    assert (game.refusal.rule, game.fixes) == ("C2", ["Move Scout2 from e9 to d1."])


def test_figures_that_changed_places_against_the_rules_can_be_taken_as_they_stand(mat):
    game = mat(c3=1, f6=2, g9=3)
    game.move("c3 f6", "f6 g9", "g9 c3")
    assert game.refusal.rule == "C3"
    game.say("table is right")
    assert (game.table.view(), game.fixes) == ({"f6": "Scout1", "g9": "Scout2", "c3": "Scout3"}, [])


def test_a_knocked_board_plays_nothing(mat):
    game = mat(**{f"a{rank}": rank for rank in range(1, 11)})
    assert game.move(*(f"a{rank} b{rank}" for rank in range(1, 11))) == []
    assert len(game.fixes) == 10


@pytest.mark.parametrize("base", [7, None])
def test_undo_waits_for_the_figure_to_go_back(mat, base):
    game = mat(a1=base, d1=9)
    game.move("a1 a3")
    game.say("undo")
    assert game.fixes == ["Move Scout1 from a3 to a1."]
    assert game.move("d1 d2") == ["move d1 d2"]
    assert game.move("a3 a1") == []
    assert game.fixes == []
    assert game.move("a1 a3") == ["move a1 a3"]


def test_after_an_undo_the_figure_may_go_straight_to_where_it_was_meant(mat):
    game = mat(a1=7)
    game.move("a1 a3")
    game.say("undo")
    assert game.move("a3 a2") == ["move a1 a2"]


@pytest.mark.parametrize("base", [7, None])
def test_a_move_by_touch_waits_for_the_figure_to_follow(mat, base):
    game = mat(a1=base)
    assert game.say("move a1 a3") == ["move a1 a3"]
    assert game.fixes == ["Move Scout1 from a1 to a3."]
    assert game.move("a1 a3") == []
    assert game.fixes == []


def test_a_refused_figure_is_not_played_from_where_a_touch_has_since_put_it(mat):
    game = mat(a1=7)
    game.move("a1 a6")
    assert game.say("move a1 a4") == ["move a1 a4"]
    assert game.fixes == ["Move Scout1 from a6 to a4."]


def test_a_lifted_figure_is_no_move(mat):
    game = mat(a1=7)
    assert game.move("a1 off") == []
    assert (game.refusal, game.fixes) == (None, ["Stand Scout1 on a1."])
    assert game.show({"a2": 7}) == ["move a1 a2"]
    game.move("a2 off")
    assert game.say("table is right") == ["set Scout1 off"]


def test_a_figure_that_the_game_has_removed_is_waited_for_and_its_base_is_free(mat):
    game = mat(a1=7)
    game.say("set Scout1 off")
    assert game.fixes == ["Take Scout1 off a1."]
    game.move("a1 off")
    game.table.point(Scan("Scout"))
    assert game.show({"c1": 7}) == ["enter c1"]
    assert game.move("c1 c2") == ["move c1 c2"]
    assert game.table.view() == {"c2": "Scout2"}


def test_a_new_figure_and_its_card_come_in_either_order(mat):
    game = mat()
    game.table.point(Scan("Scout"))
    assert game.show({"a1": 7}) == ["enter a1"]
    assert game.show({"a1": 7, "b1": 8}) == []
    assert game.notice == "Scan its card."
    game.table.point(Scan("Scout"))
    assert game.table.rings() == {"a1": 7, "b1": 8}


@pytest.mark.parametrize(("face", "fixes"), [(6, []), (1, ["Move Scout1 from h3 to h1."])])
def test_a_move_that_waits_for_a_roll_is_played_once(mat, face, fixes):
    game = mat(h1=7)
    game.move("h1 h3")
    assert (game.table.prompt.key, game.refusal, game.fixes) == ("bog", None, [])
    game.say(f"roll {face}")
    assert (game.table.prompt.key, game.fixes) == ("action", fixes)


def test_a_figure_that_was_moved_during_a_roll_is_played_after_it(mat):
    game = mat(h1=7, a1=8)
    game.move("h1 h3")
    assert game.move("a1 a2") == []
    assert game.say("roll 6") == ["move h1 h3", "move a1 a2"]


def test_figures_with_no_ring_move_when_one_legal_move_explains_it(mat):
    game = mat(a1=None, e5=None, c3=None)
    assert game.move("a1 a3") == ["move a1 a3"]
    assert sorted(game.move("a3 a5", "e5 e7")) == ["move a3 a5", "move e5 e7"]
    assert game.move("c3 d9") == []
    assert (game.refusal.rule, game.fixes) == ("C2", ["Move Scout3 from d9 to c3."])


def test_figures_with_no_ring_are_not_guessed_at(mat):
    game = mat(a1=None, c3=None)
    assert game.move("a1 a3", "c3 c1") == []
    assert "Stand Scout1 on a1." in game.fixes
    game.say("move a1 a3")
    assert game.table.view() == {"a3": "Scout1", "c1": "Scout2"}


def test_a_ring_that_goes_unread_as_it_moves_is_followed_all_the_same(mat):
    game = mat(a1=7)
    assert game.show({"a3": None}) == ["move a1 a3"]
    assert game.show({"a3": 7}) == []
    assert game.move("a3 a4") == ["move a3 a4"]


def test_the_first_sight_of_a_game_under_way_plays_nothing(store, camp):
    table = Table.start(store, camp.set_up(), starter_cards(camp))
    table.submit("enter a1")
    table.observe(BoardSeen("Camp", {"a2": 7}))
    assert [difference.fix for difference in table.differences()] == ["Move Scout1 from a2 to a1."]


def test_bases_and_a_wait_outlast_a_restart(mat, store):
    game = mat(a1=7, d1=9)
    game.move("a1 a3")
    game.say("undo")
    game.table = Table(store, store.games.latest())
    assert game.fixes == []
    assert game.move("d1 d2") == ["move d1 d2"]
    assert game.fixes == ["Move Scout1 from a3 to a1."]


@pytest.mark.parametrize("loss", [Status("camera", "missing", "Gone."), MatLost("Gone.")])
def test_with_no_picture_there_is_no_difference(mat, loss):
    game = mat(a1=7)
    game.table.observe(loss)
    game.say("move a1 a2")
    assert game.fixes == []


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_done_the_table_is_right_ends_the_difference(mat, seed):
    chance, cells = random.Random(seed), [cell for cell in FIELD.cells if cell[0] < "e" and int(cell[1:]) < 5]
    game = mat(a1=1, b2=2, c3=3, d4=4)
    for _ in range(25):
        for _ in range(chance.randint(1, 3)):
            if chance.random() < 0.3 and game.table.seq > 4:
                game.say("undo" if len(game.table.view()) == 4 and game.table.session.last.head > 4 else "redo")
            else:
                stay = dict(chance.sample(sorted(game.bases.items()), chance.randint(1, 3)))
                moved = [base for base in game.bases.values() if base not in stay.values()]
                free = chance.sample([cell for cell in cells if cell not in stay], len(moved))
                game.show(stay | dict(zip(free, moved, strict=True)))
        if game.fixes:
            game.say("table is right")
        assert game.table.view() == {cell: f"Scout{base}" for cell, base in game.bases.items()}


def test_a_figure_that_is_taken_away_again_no_longer_waits_for_its_card(store):
    table = Table.start(store, VARZ.set_up(), starter_cards(VARZ))
    for line in f"{OPENING}; keep; keep; skill Ember; skill Ember".split(";"):
        table.submit(line)
    heroes = {"c1": 1, "c7": 2}
    for bases, held in ((heroes, ()), (heroes | {"c4": 3}, ("c4",)), (heroes, ())):
        table.observe(BoardSeen(table.board().title, bases, ()))
        assert table.draft.held == held


def test_figures_that_are_out_of_sight_cannot_lose_the_game(store):
    table = played(store, "zodiak", inputs=0)
    while table.prompt.key != "action":
        table.submit(str(table.prompt.sample(random.Random(table.seq))))
    board, seq, cells = table.board().title, table.seq, list(table.rings())
    table.observe(BoardSeen(board, {}, ()))
    assert "sees no figure at all" in table.submit("table is right")[-1].refusal.message and table.seq == seq
    bases = {cell: number for number, cell in enumerate(cells) if cell.endswith("12")}
    table.observe(BoardSeen(board, bases, changes_between({}, bases)))
    assert "cannot take that" in table.submit("table is right")[-1].notice
    assert table.outcome is None and len(table.differences()) == 1
