"""The any-time commands: `set` puts a value right, and `winner` ends the game (S1, S17)."""

from collections.abc import Sequence

from companion.engine.cards import Card
from companion.engine.errors import Refusal, Refused, Unreadable
from companion.engine.events import Corrected
from companion.engine.notation import keyword, quote, read_number, read_seat, seat_mark
from companion.engine.play import Outcome

from .cards import HOLDABLE, TIERS, ZOMBIE, clauses, kind_of, most_copies
from .events import WinnersNamed
from .ledger import give
from .notation import read_card
from .state import Ledger, Play, add, in_bag
from .turns import begin_turn, outcome
from .vocabulary import DICE

NUMBERS = {
    "tokens": ("Tokens", range(1000)),
    "tier": ("Trait tier", TIERS),
    "other": ("Other modifiers", range(-99, 100)),
}
ZOMBIE_COUNTS = range(1000)
_YES_NO = {"yes": "1", "no": "0"}


def edit(play: Play, words: Sequence[str], mid_step: bool) -> str:
    if keyword(words[0]) == "winner":
        return _name_winners(play, words[1:])
    state, words = play.state, words[1:]
    ledger = state.own
    if words and seat_mark(words[0]) is not None:
        ledger, words = state.ledger(read_seat(words[:1], play.setup.players)), words[1:]
    match list(map(keyword, words)):
        case [what, _] if what in NUMBERS:
            return _set_number(play, ledger, what, words[1])
        case ["beaten", "yes" | "no" as value]:
            play.tell(Corrected(f"{play.player(state.active)}'s defeat", "yes" if state.beaten else "no", value))
            state.beaten = value == "yes"
            return f"set beaten {value}"
        case ["turn", _, *_]:
            return _set_turn(play, read_seat(words[1:], play.setup.players))
        case ["zombie" | "bag" as where, _, _, *_]:
            return _set_zombies(play, where, read_card(play, words[1:-1]), words[-1])
        case [_, _, *_]:
            return _set_held(play, ledger, read_card(play, words[:-1]), words[-1])
    raise Unreadable(
        "That is written like set p1 armor 2 (or any card, tier, other, tokens), set zombie NAME 1, "
        "set bag NAME 2, set beaten no or set turn p2."
    )


def held_line(seat: int, card: Card) -> str:
    """Followed by a number, it sets how many of the card the seat holds."""
    return f"set p{seat} {quote(card.name)}"


def changes_dice(card: Card) -> bool:
    return any(clause.action == DICE for clause in clauses(card))


def _wait_for_the_fight(play: Play) -> None:
    if play.state.fight:
        raise Refused(Refusal("S4", "Finish or undo the fight first; only its modifiers can change during it."))


def _set_number(play: Play, ledger: Ledger, what: str, word: str) -> str:
    label, allowed = NUMBERS[what]
    value = read_number(word, allowed, label)
    play.tell(Corrected(f"{play.player(ledger.seat)}'s {label.lower()}", str(getattr(ledger, what)), str(value)))
    setattr(ledger, what, value)
    return f"set p{ledger.seat} {what} {value}"


def _set_held(play: Play, ledger: Ledger, card: Card, word: str) -> str:
    if kind_of(card) not in HOLDABLE and card.key not in ledger.cards:
        raise Refused(Refusal("S1", f"No ledger holds {card.name}."))
    wanted = read_number(_YES_NO.get(keyword(word), word), range(most_copies(card) + 1), f"The number of {card.name}")
    if changes_dice(card):
        _wait_for_the_fight(play)
    before = ledger.cards.get(card.key, 0)
    play.tell(Corrected(f"{play.player(ledger.seat)}'s {card.name}", str(before), str(wanted)))
    if wanted > before:
        give(play, ledger, card, wanted - before)
    else:
        add(ledger.cards, card.key, wanted - before)
    return f"{held_line(ledger.seat, card)} {wanted}"


def _set_zombies(play: Play, where: str, zombie: Card, word: str) -> str:
    state, key = play.state, zombie.key
    if kind_of(zombie) != ZOMBIE and key not in state.horde:
        raise Refused(Refusal("S3", f"{zombie.name} is not a Super Zombie."))
    wanted, in_play = read_number(word, ZOMBIE_COUNTS, f"The number of {zombie.name}"), state.horde.get(key, 0)
    if where == "zombie":
        _wait_for_the_fight(play)
        play.tell(Corrected(f"{zombie.name} in play", str(in_play), str(wanted)))
        add(state.horde, key, wanted - in_play)
    else:
        play.tell(Corrected(f"{zombie.name} in the bag", str(in_bag(play, zombie)), str(wanted)))
        # The bag is what is neither in play nor collected, so the difference is booked as collected.
        add(state.collected, key, zombie.copies - in_play - wanted - state.collected.get(key, 0))
    return f"set {where} {quote(zombie.name)} {wanted}"


def _still_playing(play: Play, seat: int, rule: str) -> None:
    if play.state.ledger(seat).conceded:
        raise Refused(Refusal(rule, f"{play.player(seat)} has left the game."))


def _set_turn(play: Play, seat: int) -> str:
    if play.agreed or outcome(play):
        raise Refused(Refusal("S17", "The game is over, so it is nobody's turn. Undo takes back its last move."))
    _wait_for_the_fight(play)
    _still_playing(play, seat, "S18")
    play.tell(Corrected("the turn", play.player(play.state.active), play.player(seat)))
    begin_turn(play, seat)
    return f"set turn p{seat}"


def _name_winners(play: Play, words: Sequence[str]) -> str:
    if not words:
        raise Unreadable("That is written like this: winner p2")
    several = all(seat_mark(word) is not None for word in words)
    seats = sorted(
        {read_seat(each, play.setup.players) for each in ([[word] for word in words] if several else [words])}
    )
    for seat in seats:
        _still_playing(play, seat, "S17")
    play.tell(WinnersNamed(tuple(map(play.player, seats))))
    play.agreed, play.state.fight = Outcome(tuple(seats)), None
    return "winner " + " ".join(f"p{seat}" for seat in seats)
