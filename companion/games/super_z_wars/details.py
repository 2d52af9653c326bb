"""The edits as dials and buttons for a touchscreen: one player's ledger, or the table as a whole."""

from companion.engine.cards import Card
from companion.engine.notation import quote, seat_mark
from companion.engine.pointing import Details, Dial, Shortcut
from companion.engine.words import signed

from .answers import Gain
from .cards import HOLDABLE, STANDARD_BY_KEY, TRAIT, kind_of, most_copies, row_text
from .edits import NUMBERS, ZOMBIE_COUNTS, changes_dice, held_line
from .state import Ledger, Play, cards_in, in_bag, known_cards, zombies
from .targets import table_rows
from .totals import player_side

SCOPE = "Tableside referees the fights. Moving and buying are up to the players."


def details(play: Play, spot: str) -> Details:
    seat = seat_mark(spot)
    return _ledger(play, play.state.ledger(seat)) if seat else _table(play)


def one_more(play: Play, ledger: Ledger, card: Card) -> str:
    """The line that gives the card: a move for the player who is acting, and a correction for any other."""
    state = play.state
    if ledger is state.own and not (state.fight or state.drawing or state.discarding):
        return str(Gain(card.name))
    return f"{held_line(ledger.seat, card)} {ledger.cards.get(card.key, 0) + 1}"


def untiled(play: Play) -> list[Card]:
    """The cards that a ledger can hold, and that the board has no tile for."""
    cards = (card for card in known_cards(play) if kind_of(card) in HOLDABLE)
    return [card for card in cards if card.key not in STANDARD_BY_KEY or kind_of(card) == TRAIT]


def _ledger(play: Play, ledger: Ledger) -> Details:
    cards = [card for card in known_cards(play) if kind_of(card) in HOLDABLE]
    cards = [card for card in cards if not (play.state.fight and changes_dice(card))]
    rare = [card for card in untiled(play) if card in cards]
    dials = [
        Dial(label, getattr(ledger, what), f"set p{ledger.seat} {what}", allowed[0], allowed[-1])
        for what, (label, allowed) in NUMBERS.items()
    ]
    dials += [
        Dial(card.name, ledger.cards.get(card.key, 0), held_line(ledger.seat, card), 0, most_copies(card))
        for card in cards
        if card.key in ledger.cards or card not in rare
    ]
    bonus = player_side(play, ledger.seat, "attack", {"zombie"}).bonus
    notes = [f"{card.name}: {text}" for card, _ in cards_in(play, ledger.cards) if (text := card.text("effect"))]
    gifts = [
        Shortcut(f"Gain {card.name}", one_more(play, ledger, card))
        for card in rare
        if ledger.cards.get(card.key, 0) < most_copies(card)
    ]
    return Details(f"{play.player(ledger.seat)}'s ledger: {signed(bonus)}", tuple(notes), tuple(dials), tuple(gifts))


def _table(play: Play) -> Details:
    state, most = play.state, ZOMBIE_COUNTS[-1]
    notes = (SCOPE, *map(row_text, table_rows(play)))
    dials = [Dial(f"{play.player(state.active)} has lost a fight this turn", state.beaten, "set beaten")]
    if state.fight:
        return Details("The table", notes, tuple(dials))
    for card in zombies(play):
        name = quote(card.name)
        dials.append(Dial(f"{card.name} in play", state.horde.get(card.key, 0), f"set zombie {name}", 0, most))
        dials.append(Dial(f"{card.name} in the bag", in_bag(play, card), f"set bag {name}", 0, most))
    others = [each.seat for each in state.playing() if each is not state.own]
    turns = (Shortcut(f"{play.player(seat)}'s turn", f"set turn p{seat}") for seat in others)
    return Details("The table", notes, tuple(dials), tuple(turns))


def menu(play: Play) -> dict[str, list[Shortcut]]:
    return {
        "Name the winner": [Shortcut(play.player(each.seat), f"winner p{each.seat}") for each in play.state.playing()]
    }
