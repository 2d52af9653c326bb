"""The `set` command: any value on the table can be put right."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from companion.engine.errors import Refusal, Refused, Unreadable
from companion.engine.events import Corrected
from companion.engine.notation import keyword, read_seat, seat_mark, spell
from companion.engine.values import Editable, Value
from companion.engine.words import fold

from ..cards import SCHEMA
from ..rules.enlisting import enlisted
from ..rules.rounds import outcome
from ..rules.slots import ANY_PLACE, spot_of
from ..rules.turns import pass_turn
from ..state import PLACES, Army, Fighter, Play, State
from ..text.table import thing_of

_USAGE = (
    "That is written like set p1 f1 health 5 (or full, attack, block, ranged, exhausted, card, defeated), "
    "set p1 reserves 4, set actions 2, set round 3 or set turn p2."
)


class _Flag(Value[Fighter]):
    """It takes every word that the Ranged column does, such as “melee”."""

    def read(self, word: str) -> int:
        with suppress(ValueError):
            return bool(SCHEMA.field("ranged").read(word))
        return super().read(word)


def _put_health(play: Play, fighter: Fighter, health: int) -> None:
    fighter.wounds = fighter.most_health - health
    _lessen_scars(play, fighter)


def _put_full_health(play: Play, fighter: Fighter, full: int) -> None:
    fighter.full_health, fighter.wounds = full, min(fighter.wounds, full)
    _lessen_scars(play, fighter)


def _lessen_scars(play: Play, fighter: Fighter) -> None:
    """Or later wounds would take the place of those that do not heal."""
    if play.setup.edition >= 4:
        fighter.scars = min(fighter.scars, max(0, fighter.wounds))


def _put_reserves(play: Play, army: Army, wanted: int) -> None:
    # Cards that went under the pile stay at its bottom; the miscount is among the unseen ones on top.
    pile = [None] * wanted + army.reserves
    army.reserves = list(pile[len(pile) - wanted :])


def _put_actions(play: Play, state: State, left: int) -> None:
    state.actions_left = left


_FIGHTER_VALUES: tuple[Value[Fighter], ...] = (
    Value("health", "Health", range(1000), put=_put_health),
    _Flag("exhausted", "Exhausted", noun="exhaustion"),
    Value("attack", "Attack", range(1000)),
    Value("block", "Block", range(1000)),
    Value("full", "Full health", range(1, 1000), get=lambda _, fighter: fighter.full_health, put=_put_full_health),
    _Flag("ranged", "Ranged", noun="ranged mark"),
)
_ARMY_VALUES: tuple[Value[Army], ...] = (
    Value("reserves", "Reserves", range(100), noun="Reserves", get=lambda _, it: len(it.reserves), put=_put_reserves),
)
_GAME_VALUES: tuple[Value[State], ...] = (
    Value("actions", "Actions left", range(1, 100), get=lambda _, state: state.actions_left, put=_put_actions),
    Value("round", "Round", range(1, 10_000)),
)


def editable(play: Play) -> dict[str, Editable[Any]]:
    state = play.state
    things: list[Editable[Any]] = [Editable(state, _GAME_VALUES)]
    things += [Editable(army, _ARMY_VALUES, f"p{army.seat}", play.player(army.seat)) for army in state.armies]
    things += [Editable(fighter, _FIGHTER_VALUES, spot_of(fighter), fighter.name) for fighter in state.everyone()]
    return {thing.spot: thing for thing in things}


def edit(play: Play, words: Sequence[str], mid_step: bool) -> str:
    """A line that names no seat is about the active player's army."""
    state, words, things, line = play.state, words[1:], editable(play), None
    army = state.own
    if words and seat_mark(words[0]) is not None:
        army, words = state.army(read_seat(words[:1], play.setup.players)), words[1:]
    match list(map(keyword, words)):
        case ["actions" | "turn", _, *_] if not state.turn:
            raise Unreadable("There are no turns until the armies are laid out.")
        case ["turn", _, *_]:
            return _set_turn(play, read_seat(words[1:], play.setup.players), mid_step)
        case [place, "card", _, *_] if place in PLACES:
            return _set_card(play, army, place, " ".join(words[2:]), mid_step)
        case [place, "defeated"]:
            return _set_defeated(play, _fighter(play, army, place), mid_step)
        case [place, word, _] if any(word == value.word for value in _FIGHTER_VALUES):
            line = things[spot_of(_fighter(play, army, place))].set(play, words[1:])
        case [_, _]:
            line = things[f"p{army.seat}"].set(play, words) or things[""].set(play, words)
    if line is None:
        raise Unreadable(_USAGE)
    return line


def _fighter(play: Play, army: Army, place: str) -> Fighter:
    if fighter := army.places[ANY_PLACE.read(play, [place])]:
        return fighter
    raise Unreadable(f"{play.player(army.seat)} has no fighter on {place}.")


def _wait_for_the_action(play: Play, mid_step: bool) -> None:
    if mid_step or play.state.stage == "substitute":
        raise Refused(Refusal("Z4", "Finish or undo the action under way first; only numbers can change during one."))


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
    fighter = enlisted(play, card, copy, army.seat, place, old.card if old else None)
    fighter.exhausted = bool(old and old.exhausted)
    army.enter(fighter)
    if not old:
        # The card came from somewhere: out of the defeated if it lies there, else off the pile during set-up.
        names = [fold(each.name) for each in army.defeated]
        if card.key in names:
            index = names.index(card.key)
            fighter.card = army.defeated[index]
            army.defeated = army.defeated[:index] + army.defeated[index + 1 :]
        elif not play.state.turn:
            del army.reserves[:1]
    return f"set p{army.seat} {place} card {spell(card.name)}"


def _set_defeated(play: Play, fighter: Fighter, mid_step: bool) -> str:
    _wait_for_the_action(play, mid_step)
    line = f"set p{fighter.seat} {fighter.place} defeated"
    play.tell(Corrected(fighter.name, "in play", "defeated"))
    play.records.marks.pop(thing_of(fighter).id, None)
    play.state.army(fighter.seat).bury(fighter)
    return line
