"""The any-time commands: `set` puts a value right, and `winner` ends the game (S1, S17)."""

from collections.abc import Sequence

from companion.engine.cards import Card
from companion.engine.errors import Refusal, Refused, Unreadable
from companion.engine.events import Corrected
from companion.engine.notation import keyword, quote, read_seat, seat_mark
from companion.engine.play import Outcome
from companion.engine.values import Editable, Value

from ..cards import HOLDABLE, TIERS, ZOMBIE, kind_of, most_copies, rules_text
from ..events import WinnersNamed
from ..rules.bag import in_bag
from ..rules.ledger import give
from ..rules.slots import read_card
from ..rules.turns import begin_turn
from ..rules.victory import outcome
from ..state import Ledger, Play, State, active_player, add
from ..text.lexicon import LANGUAGE
from ..text.mechanics import POOL_TRAITS
from ..text.playing import playing
from ..text.table import City
from ..text.terms import HELD
from ..text.vocabulary import DICE

NOTATION = (
    ("winner p2", "end the game at any time; winner p1 p3 for a shared win"),
    ("set p1 armor 2", "edit how many of a card a player holds; also tier, other and tokens"),
    ("set zombie Neon Howler 1", "edit how many are in play; also set bag Neon Howler 2, set beaten no, set turn p2"),
)
ZOMBIE_COUNTS = range(1000)
_YES_NO = {"yes": "1", "no": "0"}


class _Number(Value[Ledger]):
    def show(self, value: int) -> str:
        """As it is typed, with a hyphen for a minus."""
        return str(value)


LEDGER_VALUES = (
    _Number("tokens", "Tokens", range(1000)),
    _Number("tier", "Trait tier", TIERS),
    _Number("other", "Other modifiers", range(-99, 100)),
)


def numbers(play: Play, ledger: Ledger) -> Editable[Ledger]:
    return Editable(ledger, LEDGER_VALUES, f"p{ledger.seat}", play.player(ledger.seat))


def holding(play: Play, ledger: Ledger, card: Card) -> Editable[Card]:
    """A count of cards has no word of its own, since the card's name ends its spot."""
    copies = Value[Card](
        "",
        card.name,
        range(most_copies(card) + 1),
        noun=card.name,
        get=lambda _, card: ledger.cards.get(card.key, 0),
        put=lambda play, card, wanted: _put_held(play, ledger, card, wanted),
    )
    return Editable(card, (copies,), f"p{ledger.seat} {quote(card.name)}", play.player(ledger.seat))


def zombie_count(word: str, zombie: Card) -> Editable[Card]:
    """`word` is `zombie` for those in play, or `bag`."""
    place, get, put = ("in the bag", in_bag, _put_in_bag) if word == "bag" else ("in play", _in_play, _put_in_play)
    label = f"{zombie.name} {place}"
    copies = Value("", label, ZOMBIE_COUNTS, logged_as=label, get=get, put=put)
    return Editable(zombie, (copies,), f"{word} {quote(zombie.name)}")


def defeat(play: Play) -> Editable[State]:
    beaten = Value[State]("beaten", f"{active_player(play)} has lost a fight this turn", noun="defeat")
    return Editable(play.state, (beaten,), name=active_player(play))


def edit(play: Play, words: Sequence[str], mid_step: bool) -> str:
    if keyword(words[0]) == "winner":
        return _name_winners(play, words[1:])
    ledger, words = play.state.own, words[1:]
    if words and seat_mark(words[0]) is not None:
        ledger, words = play.state.ledger(read_seat(words[:1], play.setup.players)), words[1:]
    if line := numbers(play, ledger).set(play, words) or defeat(play).set(play, words):
        return line
    match list(map(keyword, words)):
        case ["turn", _, *_]:
            return _set_turn(play, read_seat(words[1:], play.setup.players))
        case ["zombie" | "bag" as word, _, _, *_]:
            zombie = read_card(play, words[1:-1])
            if kind_of(zombie) != ZOMBIE and zombie.key not in play.state.horde:
                raise Refused(Refusal("S3", f"{zombie.name} is not a Super Zombie."))
            line = zombie_count(word, zombie).set(play, ("", words[-1]))
        case [_, *_, last]:
            card = read_card(play, words[:-1])
            if kind_of(card) not in HOLDABLE and card.key not in ledger.cards:
                raise Refused(Refusal("S1", f"No ledger holds {card.name}."))
            line = holding(play, ledger, card).set(play, ("", _YES_NO.get(last, words[-1])))
    if line:
        return line
    raise Unreadable(
        "That is written like set p1 armor 2 (or any card, tier, other, tokens), set zombie NAME 1, "
        "set bag NAME 2, set beaten no or set turn p2."
    )


def held_line(seat: int, card: Card) -> str:
    """Followed by a number, it sets how many of the card the seat holds."""
    return f"set p{seat} {quote(card.name)}"


def changes_dice(card: Card, edition: int = 1) -> bool:
    how = playing(card, edition)
    reader = LANGUAGE.in_edition(edition)
    abilities = reader.read(rules_text(card), card.name, HELD).abilities if how.role == HELD else ()
    in_words = any(step.what == trait.name for each in abilities for step in each.steps for trait in POOL_TRAITS)
    return in_words or any(clause.action == DICE for clause in how.standing)


def _wait_for_the_fight(play: Play) -> None:
    if play.state.fight:
        raise Refused(Refusal("S4", "Finish or undo the fight first; only its modifiers can change during it."))


def _put_held(play: Play, ledger: Ledger, card: Card, wanted: int) -> None:
    if changes_dice(card, play.setup.edition):
        _wait_for_the_fight(play)
    more = wanted - ledger.cards.get(card.key, 0)
    if more > 0:
        give(play, ledger, card, more)
    else:
        add(ledger.cards, card.key, more)


def _in_play(play: Play, zombie: Card) -> int:
    return play.state.horde.get(zombie.key, 0)


def _put_in_play(play: Play, zombie: Card, wanted: int) -> None:
    _wait_for_the_fight(play)
    city = City(play)
    for older in range(_in_play(play, zombie) - wanted):
        city.forget(city.zombie(zombie.key, older))
    add(play.state.horde, zombie.key, wanted - _in_play(play, zombie))


def _put_in_bag(play: Play, zombie: Card, wanted: int) -> None:
    """The bag is what is neither in play nor collected, so the difference is booked as collected."""
    collected = play.state.collected
    add(collected, zombie.key, zombie.copies - _in_play(play, zombie) - wanted - collected.get(zombie.key, 0))


def _still_playing(play: Play, seat: int, rule: str) -> None:
    if play.state.ledger(seat).conceded:
        raise Refused(Refusal(rule, f"{play.player(seat)} has left the game."))


def _set_turn(play: Play, seat: int) -> str:
    if play.agreed or outcome(play):
        raise Refused(Refusal("S17", "The game is over, so it is nobody's turn. Undo takes back its last move."))
    _wait_for_the_fight(play)
    _still_playing(play, seat, "S18")
    play.tell(Corrected("the turn", active_player(play), play.player(seat)))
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
