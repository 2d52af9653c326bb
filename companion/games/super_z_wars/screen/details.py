"""The edits as dials and buttons for a touchscreen: one player's ledger, or the table as a whole."""

from collections.abc import Iterator

from companion.engine.cards import Card
from companion.engine.notation import seat_mark
from companion.engine.pointing import Details, Shortcut
from companion.engine.words import signed

from ..cards import STANDARD_BY_KEY, TRAIT, kind_of, most_copies
from ..rules.bag import zombies
from ..rules.ledger import Gain
from ..rules.totals import ledger_bonus
from ..state import Ledger, Pile, Play, box_for, cards_in
from .edits import changes_dice, defeat, held_line, holding, numbers, zombie_count
from .faces import row_text
from .marks import is_by_hand, lasting_on_player, lasting_on_zombie, marked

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


def _holdable(play: Play) -> list[Card]:
    box = box_for(play)
    return [box.known[key] for _, key, _ in box.holdable]


def untiled(play: Play) -> list[Card]:
    """The cards that a ledger can hold, and that the board has no tile for."""
    return [card for card in _holdable(play) if card.key not in STANDARD_BY_KEY or kind_of(card) == TRAIT]


def _ledger(play: Play, ledger: Ledger) -> Details:
    cards = [card for card in _holdable(play) if not (play.state.fight and changes_dice(card, play.setup.edition))]
    rare = [card for card in untiled(play) if card in cards]
    dials = numbers(play, ledger).dials(play)
    for card in cards:
        if card.key in ledger.cards or card not in rare:
            dials += holding(play, ledger, card).dials(play)
    bonus = ledger_bonus(play, ledger.seat)
    notes = [*_texts(play, ledger.cards), *lasting_on_player(play, ledger.seat)]
    gifts = [
        Shortcut(f"Gain {card.name}", one_more(play, ledger, card))
        for card in rare
        if ledger.cards.get(card.key, 0) < most_copies(card)
    ]
    return Details(f"{play.player(ledger.seat)}'s ledger: {signed(bonus)}", tuple(notes), dials, tuple(gifts))


def _texts(play: Play, pile: Pile) -> list[str]:
    cards = (card for card, _ in cards_in(play, pile) if card.text("effect"))
    return [f"{marked(card.name, is_by_hand(play, card.key))}: {card.text('effect')}" for card in cards]


def _horde(play: Play) -> Iterator[str]:
    yield from _texts(play, play.state.horde)
    for card, _ in cards_in(play, play.state.horde):
        yield from (f"{card.name}. {note}" for note in lasting_on_zombie(play, card.key))


def _table(play: Play) -> Details:
    state, dials = play.state, defeat(play).dials(play)
    notes = (SCOPE, *map(row_text, box_for(play).table(state.own.tier)), *_horde(play))
    if state.fight:
        return Details("The table", notes, dials)
    for card in zombies(play):
        dials += zombie_count("zombie", card).dials(play) + zombie_count("bag", card).dials(play)
    others = [each.seat for each in state.playing() if each is not state.own]
    turns = (Shortcut(f"{play.player(seat)}'s turn", f"set turn p{seat}") for seat in others)
    return Details("The table", notes, dials, tuple(turns))


def menu(play: Play) -> dict[str, list[Shortcut]]:
    seats = (each.seat for each in play.state.playing())
    return {"Name the winner": [Shortcut(play.player(seat), f"winner p{seat}", ends_game=True) for seat in seats]}
