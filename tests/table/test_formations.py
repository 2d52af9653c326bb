"""Zizerax's armies under a camera, from its reports. An army is written as its six places, with - for an empty one."""

import pytest

from companion.engine.cards import Deck
from companion.engine.pointing import Touch
from companion.games.zizerax import GAME
from companion.games.zizerax.state import PLACES
from companion.table.table import Table
from companion.table.taught import Taught
from drivers.observations import CardSeen, CardsLaid, Status
from tests.support.zizerax import BLANK, CARDS

OURS, THEIRS = "Titan Bow Pawn Hound Pawn Pawn", "Pawn Pawn Bow Pawn Hound Pawn"


class Armies:
    def __init__(self, store, decks=None):
        self.table = Table.start(store, GAME.set_up(["Ann", "Bo"], decks=decks), CARDS)
        self.area = 0, 0, 1, 1
        """The part of its area that an army fills."""

    def lay(self, seat, army):
        left, top, right, bottom = self.area
        cards = []
        for index, word in enumerate(army.split()):
            x, y = left + (right - left) * (index % 3 + 0.5) / 3, top + (bottom - top) * (index // 3 + 0.5) / 2
            name, unsure, likely = word.partition("?")
            if word != "-":
                cards.append(CardSeen(name, tuple(filter(None, likely.split(","))), word.encode() * bool(unsure), x, y))
        self.updates = self.table.observe(CardsLaid(seat, tuple(cards)))
        return self

    def begin(self):
        return self.lay(1, "").lay(2, "").lay(1, OURS).lay(2, THEIRS)

    def type(self, *lines):
        for line in lines:
            self.updates = self.table.submit(line)
            assert not self.updates[-1].refusal
        return self

    def army(self, seat):
        army = self.table.view()["seats"][seat - 1]["army"]
        return " ".join(army[place]["name"] if army[place] else "-" for place in PLACES)

    def tired(self):
        return [place for place, each in self.table.view()["seats"][0]["army"].items() if each and each["exhausted"]]

    @property
    def fixes(self):
        return [each.fix for each in self.table.differences()]


@pytest.fixture
def game(store):
    return Armies(store).begin()


def test_twelve_cards_are_the_set_up_in_any_order_and_may_be_arranged_until_all_six_are_down(store):
    game = Armies(store).lay(1, "").lay(2, "").lay(2, THEIRS).lay(1, "Bow Titan - - - -")
    assert (game.table.seq, game.fixes) == (0, [])
    game.lay(1, OURS)
    assert (game.army(1), game.army(2), game.table.prompt.key, game.fixes) == (OURS, THEIRS, "action", [])


def test_a_set_up_that_waits_for_a_card_with_no_name_says_so(store):
    game = Armies(store).lay(1, "").lay(2, "").lay(1, "Titan ? Pawn Hound Pawn Pawn")
    assert game.table.name_tag(None)[-1].notice == "The card on Ann's f2 has no name. Lay it again, to be asked."
    game.lay(1, "Titan - Pawn Hound Pawn Pawn").lay(1, "Titan ? Pawn Hound Pawn Pawn")
    assert not any(update.notice for update in game.table.name_tag("Bow")) and game.army(1) == OURS


def test_both_armies_at_first_sight_are_the_set_up_and_one_alone_may_be_left_from_the_last_game(store):
    assert Armies(store).lay(1, OURS).lay(2, THEIRS).army(2) == THEIRS
    game = Armies(store).lay(1, OURS).lay(2, "")
    assert game.table.seq == 0 and game.fixes[0] == "Take Titan off Ann's f1."
    assert game.type("table is right").army(1) == OURS


def test_places_are_learnt_from_the_cards_in_an_area_far_too_large_and_kept_over_a_restart(store):
    game = Armies(store)
    game.area = 0.05, 0.1, 0.5, 0.45
    game.begin().type("set p1 f2 defeated")
    game.table = Table(store, store.games.latest())
    assert game.lay(1, "Titan - Pawn Hound Pawn Pawn").fixes == []
    assert game.lay(1, "- Titan Pawn Hound Pawn Pawn").tired() == ["f2"]


def test_a_swap_asks_which_fighter_moved_and_plays_nothing_while_it_is_half_made(game):
    seq = game.table.seq
    game.lay(1, "- Bow Pawn Hound Pawn Pawn").lay(1, "Bow - Pawn Hound Pawn Pawn").lay(
        1, "Bow Titan Pawn Hound Pawn Pawn"
    )
    assert game.table.seq == seq and game.fixes == []
    assert game.updates[-1].notice == "Titan and Bow have changed places. Touch the one that moved."
    assert set(game.table.guide().marks) == {"p1 f1", "p1 f2"}
    game.table.point(Touch("p1 f2"))
    assert (game.army(1), game.tired()) == ("Bow Titan Pawn Hound Pawn Pawn", ["f1"])


def test_a_swap_with_an_exhausted_fighter_needs_no_question(game):
    game.type("exhaust f1").lay(1, "Hound Bow Pawn Titan Pawn Pawn")
    assert (game.army(1), game.tired()) == ("Hound Bow Pawn Titan Pawn Pawn", ["f1", "r1"])


def test_a_newcomer_in_a_fighters_place_is_a_substitute_and_a_card_on_its_neighbour_is_not(game):
    assert game.lay(1, "- Titan Pawn Hound Pawn Pawn").army(1) == OURS
    game.lay(1, "Titan Wall Pawn Hound Pawn Pawn")
    assert (game.army(1), game.tired(), game.fixes) == ("Titan Wall Pawn Hound Pawn Pawn", ["f2"], [])


def test_the_fallen_is_to_be_taken_off_and_an_early_reserve_waits_for_its_turn(game):
    game.type("attack f1 f2", BLANK, BLANK)
    assert game.fixes == ["Take Pawn off Bo's f2."]
    game.lay(2, "Pawn - Bow Pawn Hound Pawn").lay(2, "Pawn Wall Bow Pawn Hound Pawn")
    assert (game.army(2), game.fixes) == ("Pawn - Bow Pawn Hound Pawn", [])
    assert game.type("end").army(2) == "Pawn Wall Bow Pawn Hound Pawn"


def test_a_fallen_card_that_is_left_lying_is_not_its_own_reserve(game):
    game.type("attack f1 f2", BLANK, BLANK, "end").lay(2, THEIRS)
    assert game.table.prompt.key == "refill"


def test_an_illegal_move_is_refused_and_putting_it_back_or_either_repair_clears_it(game):
    far = "Pawn Bow Titan Hound Pawn Pawn"
    assert game.lay(1, far).updates[-1].refusal.rule == "Z6"
    assert game.fixes == ["Move Titan from f3 to Ann's f1.", "Move Pawn from f1 to Ann's f3."]
    assert game.lay(1, OURS).fixes == [] and game.table.submit("allow")[-1].refusal
    assert (game.lay(1, far).type("screen is right").army(1), game.fixes) == (OURS, [])
    assert (game.lay(1, OURS).lay(1, far).type("table is right").army(1), game.fixes) == (far, [])


def test_the_table_is_right_corrects_what_no_move_explains(game):
    game.lay(2, "- Wall Pawn Pawn Hound Bow").type("table is right")
    assert (game.army(2), game.fixes, game.table.prompt.seat) == ("- Wall Pawn Pawn Hound Bow", [], 1)


def test_after_an_undo_or_a_move_by_touch_the_cards_are_to_follow(game):
    game.type("exhaust f1").lay(1, "Hound Bow Pawn Titan Pawn Pawn").type("undo")
    assert game.army(1) == OURS and "Move Titan from r1 to Ann's f1." in game.fixes
    seq = game.lay(1, OURS).type("move f2 f3").table.seq
    assert len(game.fixes) == 2
    assert (game.lay(1, "Titan Pawn Bow Hound Pawn Pawn").table.seq, game.fixes) == (seq, [])


def test_a_card_that_the_deck_lacks_is_refused_by_its_rule_and_the_rest_follow_once_it_is_allowed(store):
    game = Armies(store, {1: Deck("Few", {"Pawn": 9, "Titan": 1, "Hound": 2})}).begin()
    assert game.army(1) == "Titan - Pawn Hound Pawn Pawn" and game.fixes == ["Take Bow off Ann's f2."]
    assert game.type("table is right").army(2) == THEIRS


def test_an_unknown_card_is_asked_about_once_and_a_lookalike_is_taken_for_what_the_game_has(store):
    game = Armies(store).lay(1, "").lay(2, "").lay(1, "? Bow Pawn Hound Pawn ?Pawn,Hound")
    assert game.table.question().text == "Which card lies on Ann's f1?"
    game.table.name_tag("Titan")
    assert game.table.question().likely == ("Pawn", "Hound")
    game.table.name_tag("Pawn")
    assert game.army(1) == OURS and list(Taught(store, GAME.id).names().values()) == ["Titan"]
    game.lay(1, "? Bow Pawn ?Hound,Pawn Pawn ?Pawn,Hound")
    assert (game.table.question(), game.fixes) == (None, [])


def test_an_unplugged_camera_sees_no_differences(game):
    assert game.lay(1, "- Bow Pawn Hound Pawn Pawn").fixes == ["Lay Titan on Ann's f1."]
    game.table.observe(Status("camera", "missing", "Camera: unplugged."))
    assert game.fixes == []
