"""Card sets, decks and edits as odd as players' own may be."""

from contextlib import suppress

from msgspec.structs import replace

from companion.engine.cards import Deck
from companion.engine.errors import Unreadable


def altered_cards(game, cards, chance):
    """Some are missing, and some have another card's cell, an empty one or a number at its limit."""
    kept = chance.choice([0.15, 0.5, 0.9, 1])
    return [_altered(game, card, cards, chance) for card in cards if chance.random() < kept] or [cards[0]]


def _altered(game, card, cards, chance):
    if chance.random() < 0.6:
        return card
    cells = {field.key: field.write(card.values[field.key]) for field in game.schema.fields}
    field = chance.choice(game.schema.fields)
    cells[field.key] = chance.choice(["", field.write(chance.choice(cards).values[field.key])])
    if field.kind == "number":
        cells[field.key] = str(chance.choice([field.numbers[0], field.numbers[-1], cells[field.key] or 1]))
    with suppress(Unreadable):
        card = game.schema.card(card.name, cells)
    return replace(card, copies=chance.choice([0, 1, 2, 40]))


def altered_decks(game, cards, players, chance):
    """Of any size, and with cards that the set may lack."""
    if not game.deck_size or chance.random() < 0.3:
        return {}
    return {
        seat: Deck(
            f"Deck {seat}",
            {card.name: chance.choice([1, 1, 3, 60]) for card in chance.sample(cards, chance.choice([1, 3, 12, 20]))},
        )
        for seat in range(1, players + 1)
    }


def an_edit(match, chance):
    """A dial of something on the table, turned to one of its limits or anywhere between. None if there is no dial."""
    game, play = match.game, match.play
    spots = ["", *match.guide(()).marks]
    if game.layout:
        spots += ["side p1", "side p2", *(piece.cell for piece in game.layout.pieces(play) if piece.cell)]
    if not (dials := game.details(play, chance.choice(spots)).dials):
        return None
    dial = chance.choice(dials)
    if isinstance(dial.value, bool):
        return f"{dial.line} {chance.choice(['yes', 'no'])}"
    return f"{dial.line} {chance.choice([dial.least, dial.most, chance.randint(dial.least, dial.most)])}"
