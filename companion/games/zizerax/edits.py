"""The `set` command: any value on the table can be put right."""

from collections.abc import Sequence

from companion.engine.errors import Refusal, Refused, Unreadable
from companion.engine.events import Corrected
from companion.engine.notation import keyword, read_number, read_seat, seat_mark, spell
from companion.engine.words import fold

from .cards import SCHEMA
from .notation import read_place
from .state import PLACES, Army, Fighter, Play
from .turns import outcome, pass_turn

_FIGHTER_NUMBERS = {
    "health": range(1000),
    "full": range(1, 1000),
    "attack": range(1000),
    "block": range(1000),
}
_FLAGS = ("exhausted", "ranged")
RESERVES, ACTIONS, ROUNDS = range(100), range(1, 100), range(1, 10_000)
_USAGE = (
    "That is written like set p1 f1 health 5 (or full, attack, block, ranged, exhausted, card, defeated), "
    "set p1 reserves 4, set actions 2, set round 3 or set turn p2."
)


def edit(play: Play, words: Sequence[str], mid_step: bool) -> str:
    state, words = play.state, words[1:]
    army = state.own
    if words and seat_mark(words[0]) is not None:
        army, words = state.army(read_seat(words[:1], play.setup.players)), words[1:]
    match list(map(keyword, words)):
        case ["reserves", amount]:
            return _set_reserves(play, army, read_number(amount, RESERVES, "The number of Reserves"))
        case ["actions", amount] if state.turn:
            left = read_number(amount, ACTIONS, "The number of actions")
            play.tell(Corrected("the actions left", str(state.actions_left), str(left)))
            state.actions_left = left
            return f"set actions {left}"
        case ["round", amount]:
            number = read_number(amount, ROUNDS, "The round")
            play.tell(Corrected("the round", str(state.round), str(number)))
            state.round = number
            return f"set round {number}"
        case ["turn", _, *_] if state.turn:
            return _set_turn(play, read_seat(words[1:], play.setup.players), mid_step)
        case ["actions" | "turn", _]:
            raise Unreadable("There are no turns until the armies are laid out.")
        case [place, "card", _, *_] if place in PLACES:
            return _set_card(play, army, place, " ".join(words[2:]), mid_step)
        case [place, "defeated"]:
            return _set_defeated(play, _fighter(play, army, place), mid_step)
        case [place, what, value] if what in _FIGHTER_NUMBERS or what in _FLAGS:
            return _set_value(play, _fighter(play, army, place), what, value)
    raise Unreadable(_USAGE)


def _fighter(play: Play, army: Army, place: str) -> Fighter:
    if fighter := army.places[read_place(place)]:
        return fighter
    raise Unreadable(f"{play.player(army.seat)} has no fighter on {place}.")


def _wait_for_the_action(play: Play, mid_step: bool) -> None:
    if mid_step or play.state.stage == "substitute":
        raise Refused(Refusal("Z4", "Finish or undo the action under way first; only numbers can change during one."))


def values(fighter: Fighter) -> dict[str, int | bool]:
    return {
        "health": fighter.health,
        "exhausted": fighter.exhausted,
        "attack": fighter.attack,
        "block": fighter.block,
        "full": fighter.full_health,
        "ranged": fighter.ranged,
    }


def _set_value(play: Play, fighter: Fighter, what: str, word: str) -> str:
    before = values(fighter)[what]
    if what in _FLAGS:
        flag = SCHEMA.field("ranged")
        try:
            setattr(fighter, what, flag.read(word))
        except ValueError as error:
            raise Unreadable(f"“{word}” {error}.") from None
        old, new = flag.write(before), flag.write(getattr(fighter, what))
    else:
        value = read_number(word, _FIGHTER_NUMBERS[what], what.title())
        if what == "health":
            fighter.wounds = fighter.full_health - value
        elif what == "full":
            fighter.full_health, fighter.wounds = value, min(fighter.wounds, value)
        else:
            setattr(fighter, what, value)
        old, new = str(before), str(value)
    label = {"full": "full health", "exhausted": "exhaustion", "ranged": "ranged mark"}.get(what, what)
    play.tell(Corrected(f"{fighter.name}'s {label}", old, new))
    return f"set p{fighter.seat} {fighter.place} {what} {new}"


def _set_reserves(play: Play, army: Army, wanted: int) -> str:
    play.tell(Corrected(f"{play.player(army.seat)}'s Reserves", str(len(army.reserves)), str(wanted)))
    # Cards that went under the pile stay at its bottom; the miscount is among the unseen ones on top.
    pile = [None] * wanted + army.reserves
    army.reserves = list(pile[len(pile) - wanted :])
    return f"set p{army.seat} reserves {wanted}"


def _set_turn(play: Play, seat: int, mid_step: bool) -> str:
    _wait_for_the_action(play, mid_step)
    if play.agreed or outcome(play):
        raise Refused(Refusal("Z21", "The game is over, so it is nobody's turn. Undo takes back its last move."))
    if play.state.army(seat).is_out:
        raise Refused(Refusal("Z21", f"{play.player(seat)} is out."))
    play.tell(Corrected("the turn", play.player(play.state.active), play.player(seat)))
    pass_turn(play, seat)
    return f"set turn p{seat}"


def _set_card(play: Play, army: Army, place: str, name: str, mid_step: bool) -> str:
    _wait_for_the_action(play, mid_step)
    card, old = play.cards.find(name), army.places[place]
    play.tell(Corrected(f"{play.player(army.seat)}'s {place}", old.name if old else "empty", card.name))
    copy = old.card.number if old and old.card.has_name(card.name) else None
    fighter = army.places[place] = Fighter.of(card, copy, army.seat, place)
    fighter.exhausted = bool(old and old.exhausted)
    army.gaps = tuple(gap for gap in army.gaps if gap != place)
    if not old:
        # The card came from somewhere: out of the defeated if it lies there, else off the pile during set-up.
        names = [fold(each.name) for each in army.defeated]
        if card.key in names:
            index = names.index(card.key)
            fighter.card, army.defeated = (
                army.defeated[index],
                army.defeated[:index] + army.defeated[index + 1 :],
            )
        elif not play.state.turn:
            del army.reserves[:1]
    return f"set p{army.seat} {place} card {spell(card.name)}"


def _set_defeated(play: Play, fighter: Fighter, mid_step: bool) -> str:
    _wait_for_the_action(play, mid_step)
    line = f"set p{fighter.seat} {fighter.place} defeated"
    play.tell(Corrected(fighter.name, "in play", "defeated"))
    play.state.army(fighter.seat).bury(fighter)
    return line
