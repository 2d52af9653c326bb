"""The course of a game: set-up, turns, rounds and the end (Z1, Z3 to Z7, Z14, Z18 to Z21)."""

from collections.abc import Iterator

from companion.engine.effects import Reminder, is_kind
from companion.engine.errors import Unreadable
from companion.engine.events import Reminded, TurnBegan
from companion.engine.play import Outcome, Setup

from . import events
from .acting import ActionPrompt
from .answers import Ability, AcceptDraw, Attack, End, Exhaust, Move, Substitute
from .deadlock import is_deadlocked
from .placing import PlacePrompt
from .resolution import Resolution
from .state import ACTIONS_A_TURN, Army, Fighter, Play, State
from .vocabulary import GRAMMAR


def start(setup: Setup) -> State:
    return State([Army(seat) for seat in range(1, len(setup.players) + 1)])


async def step(play: Play) -> None:
    state = play.state
    # No attack outlasts its step, not even one that was cut short or never came to be made.
    if state.stage != "action":
        state.expire("attack")
    if state.stage == "set-up":
        await _set_up(play)
    elif state.own.is_out:
        _end_turn(play)
    elif state.stage == "refill":
        await _refill(play)
    elif state.stage == "action":
        await _act(play)
    elif state.stage == "substitute" and state.own.reserves and not state.own.places[state.vacated]:
        await _place(play)
    else:
        _reckon(play)


async def _set_up(play: Play) -> None:
    state, army = play.state, play.state.own
    if army.reserves and not army.conceded and not all(army.places.values()):
        await _place(play)
    elif state.active < len(state.armies):
        state.active += 1
    else:
        _begin_turn(play, next(army.seat for army in state.armies if not army.is_out))


async def _place(play: Play) -> None:
    state, army = play.state, play.state.own
    answer = await PlacePrompt(play)
    fighter = Fighter.of(play.cards.find(answer.card), answer.copy, army.seat, answer.place)
    army.places[answer.place] = fighter
    army.gaps = tuple(gap for gap in army.gaps if gap != answer.place)
    del army.reserves[0]
    if state.stage == "substitute":
        fighter.exhausted, state.stage, state.vacated = True, "reckon", ""
    play.tell(events.Placed(play.player(army.seat), fighter.name, answer.place, fighter.exhausted))
    for text in _by_hand(play, fighter):
        play.tell(Reminded(fighter.name, text))
    if state.turn:
        await Resolution(play).trigger(fighter, "enters")


def _by_hand(play: Play, fighter: Fighter) -> Iterator[str]:
    for part in GRAMMAR.read(fighter.text):
        if isinstance(part, Reminder):
            yield part.text
            continue
        # "Flying foes" reads like a race, but may mean something that only the players can see.
        for kind in sorted(part.kinds):
            if not any(is_kind(kind, card.text("race")) for card in play.cards):
                yield f"{part.text} (no card has the race “{kind.title()}”)"


def _begin_turn(play: Play, seat: int) -> None:
    state = play.state
    state.active, state.stage, state.actions_left = seat, "refill", ACTIONS_A_TURN
    state.vacated = state.rested = ""
    state.turn += 1
    play.tell(TurnBegan(state.turn, seat, play.player(seat)))


async def _refill(play: Play) -> None:
    state, army = play.state, play.state.own
    if army.gaps and army.reserves:
        await _place(play)
        return
    state.stage = "reckon"
    resolution = Resolution(play)
    for fighter in army.fighters:
        if fighter.effects("turn"):
            await resolution.trigger(fighter, "turn")
    was_offered, state.draw_offered = state.draw_offered, is_deadlocked(play)
    if state.draw_offered and not was_offered:
        play.tell(events.DrawOffered())


async def _act(play: Play) -> None:
    state, army = play.state, play.state.own
    action = await ActionPrompt(play)
    if isinstance(action, AcceptDraw):
        play.agree_draw()
        return
    if isinstance(action, End):
        play.tell(events.EndedEarly(play.player(army.seat)))
        _end_turn(play)
        return
    fighter = army.places[action.place]
    assert fighter is not None
    fighter.exhausted, state.stage = True, "reckon"
    state.actions_left -= 1
    match action:
        case Attack() | Ability():
            await Resolution(play).carry_out(fighter, action)
        case Move():
            Resolution(play).move(fighter, action.to)
        case Substitute():
            # With no Reserve this was waived, so there is a card that the count had missed.
            army.reserves = [*(army.reserves or [None]), fighter.card]
            state.stage, state.vacated = "substitute", army.remove(fighter)
            play.tell(events.Withdrawn(fighter.name, action.place))
        case Exhaust():
            state.rested = action.place
            play.tell(events.TokenChanged(fighter.name, True))


def _reckon(play: Play) -> None:
    """After each action, and at the start of a turn: is the round over, and is the turn?"""
    state, fighters = play.state, play.state.own.fighters
    rested = state.own.places[state.rested] if state.rested and state.actions_left else None
    state.stage, state.rested, state.vacated = "action", "", ""
    ready = [fighter for fighter in fighters if not fighter.exhausted]
    if fighters and not ready:
        few = len(fighters) <= 2
        freed = fighters if few else state.everyone()
        for fighter in freed:
            fighter.exhausted = fighter is rested
        state.expire("round", among=freed)
        play.tell(
            events.RoundEnded(state.round, play.player(state.active) if few else None, rested.name if rested else None)
        )
        state.round += 1
        ready = [fighter for fighter in fighters if fighter is not rested]
    if not (state.actions_left and ready):
        _end_turn(play)


def _end_turn(play: Play) -> None:
    state = play.state
    if left := [seat for seat in play.seats_after(state.active) if not state.army(seat).is_out]:
        pass_turn(play, left[0])


def pass_turn(play: Play, to: int) -> None:
    state = play.state
    if play.is_on("wounds_heal") and (wounded := [fighter for fighter in state.everyone() if fighter.wounds > 0]):
        for fighter in wounded:
            fighter.wounds = 0
        play.tell(events.WoundsHealed(tuple(fighter.name for fighter in wounded)))
    state.expire("turn")
    for seat in play.seats_after(state.active):
        if seat == to or state.army(seat).is_out:
            state.expire("next_turn", seat)
        if seat == to:
            break
    _begin_turn(play, to)


def outcome(play: Play) -> Outcome | None:
    left = tuple([army.seat for army in play.state.armies if not army.is_out])
    return Outcome(left) if len(left) <= 1 else None


def concede(play: Play, seat: int) -> None:
    state = play.state
    if state.army(seat).is_out:
        raise Unreadable(f"{play.player(seat)} is out already.")
    state.army(seat).conceded = True
    if state.clash and seat in (state.clash.attacker[0], state.clash.target[0]):
        state.clash = None
