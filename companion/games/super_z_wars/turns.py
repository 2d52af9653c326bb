"""The course of a game: turns, Wild purchases and the end (S3, S15, S17, S18)."""

from companion.engine.errors import Unreadable
from companion.engine.events import Reminded, TurnBegan
from companion.engine.play import Outcome, Setup

from . import events, fights
from .acting import ActionPrompt, DiscardPrompt, DrawPrompt
from .answers import Attack, End, Finish, Gain, Wild
from .cards import TRAIT, UPGRADES, kind_of, reminders
from .ledger import give
from .state import Ledger, Play, State, add, bag_size, card_of, count_of, zombies_ran_out


def start(setup: Setup) -> State:
    return State([Ledger(seat) for seat in range(1, len(setup.players) + 1)])


async def step(play: Play) -> None:
    state = play.state
    if not state.turn:
        begin_turn(play, state.active)
    elif state.discarding:
        await _discard(play)
    elif state.own.conceded:
        _pass_turn(play)
    elif state.drawing:
        await _draw(play)
    else:
        await _act(play)


def begin_turn(play: Play, seat: int) -> None:
    state = play.state
    state.active, state.turn = seat, state.turn + 1
    state.beaten = state.drawing = False
    state.last_fight = None
    play.tell(TurnBegan(state.turn, seat, play.player(seat)))


def _pass_turn(play: Play) -> None:
    state = play.state
    begin_turn(play, next(seat for seat in play.seats_after(state.active) if not state.ledger(seat).conceded))


async def _act(play: Play) -> None:
    state, player = play.state, play.player(play.state.active)
    match action := await ActionPrompt(play):
        case Gain():
            card = card_of(play, action.card)
            tier = card.number("tier") if kind_of(card) == TRAIT else 0
            play.tell(events.Gained(player, card.name, state.own.cards.get(card.key, 0), tier))
            give(play, state.own, card)
        case Wild():
            state.drawing = True
            play.tell(events.WildUsed(player))
        case Attack():
            await fights.carry_out(play, action)
        case End():
            _pass_turn(play)
        case Finish():
            play.agreed = _most_tokens(play)


async def _draw(play: Play) -> None:
    if bag_size(play):
        zombie = card_of(play, (await DrawPrompt(play)).zombie)
        add(play.state.horde, zombie.key, 1)
        play.tell(events.ZombieEntered(zombie.name, zombie.number("strength"), zombie.number("tier")))
        for reminder in reminders(zombie):
            play.tell(Reminded(zombie.name, reminder))
    else:
        play.tell(events.BagEmpty())
    play.state.drawing = False


async def _discard(play: Play) -> None:
    ledger = play.state.ledger(play.state.discarding)
    # An edit may have taken the last Upgrade since the defeat.
    if count_of(play, ledger, *UPGRADES) and not ledger.conceded:
        card = card_of(play, (await DiscardPrompt(play)).card)
        add(ledger.cards, card.key, -1)
        play.tell(events.Discarded(ledger.seat, play.player(ledger.seat), card.name))
    play.state.discarding = 0


def goal(play: Play) -> int | None:
    wanted = play.rules["tokens_to_win"]
    return None if wanted == "none" else int(wanted)


def _most_tokens(play: Play) -> Outcome:
    playing = play.state.playing()
    most = max(ledger.tokens for ledger in playing)
    return Outcome(tuple(ledger.seat for ledger in playing if ledger.tokens == most))


def outcome(play: Play) -> Outcome | None:
    playing, wanted = play.state.playing(), goal(play)
    reached = wanted and (any(ledger.tokens >= wanted for ledger in playing) or zombies_ran_out(play))
    return _most_tokens(play) if reached or len(playing) == 1 else None


def concede(play: Play, seat: int) -> None:
    ledger = play.state.ledger(seat)
    if ledger.conceded:
        raise Unreadable(f"{play.player(seat)} has left the game already.")
    ledger.conceded, fight = True, play.state.fight
    if fight and (seat in (play.state.active, fight.defender) or outcome(play)):
        play.state.fight = None
