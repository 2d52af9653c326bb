"""The panel between the players: the chosen card in words, what its attacks would do, or what waits for an answer."""

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.engine.words import count
from companion.games.varz.names import KEYWORDS

from ...drawing import Box, Drawn, fill, measure, write
from ...gauges import keep_sums_whole
from ...theme import GOLD, INK, MUTED, PANEL, SEATS, Colour, px
from .tokens import mark, symbols

Lines = tuple[tuple[str, Colour], ...]


def _notes(card: View) -> Lines:
    by_hand = [f"{BY_HAND_MARK} Has text to apply by hand"] if "by_hand" in card else []
    return tuple((note, MUTED) for note in (*by_hand, *card.get("effects", ())))


def stakes_of(view: View, focus: str) -> Lines:
    coming = view["unanswered"] or view
    if unit := coming["hexes"].get(focus) or view["hexes"].get(focus):
        facts = f"{unit['name']}, Power {unit['power']}" + (", Synced" if unit["synced"] else "")
        words = "  ".join(f"{symbol} {label}" for symbol, label in zip(symbols(unit), unit["keywords"], strict=True))
        attacks = [each for each in view["attacks"] if each["from"] == focus]
        sums = [
            (f"{each['to']}: {', '.join(each['unblocked']) or 'no damage'} {mark(each)}".rstrip(), GOLD)
            for each in attacks
        ]
        is_partial = any(map(mark, attacks))
        heading = f"If unblocked, without the {BY_HAND_MARK} text:" if is_partial else "If unblocked:"
        return (
            (facts, SEATS[unit["seat"] - 1]),
            (words, INK),
            *_notes(unit),
            (heading if sums else "", MUTED),
            *sums,
        )
    if stack := view["portals"].get(focus):
        top = f"{stack['name']}, Shield Life {stack['shield']}" if stack["name"] else ""
        return (
            (f"Land {stack['land']}: {count(stack['left'], 'Portal')}", SEATS[stack["seat"] - 1]),
            (top, INK),
            *_notes(stack),
        )
    if view["chain"]:
        waiting = [(link["text"], SEATS[link["seat"] - 1]) for link in reversed(view["chain"])]
        events = [(text, GOLD) for text in coming.get("events", ())]
        return *waiting, ("If nobody answers:" if events else "", MUTED), *events
    seen = {label.split()[0] for unit in view["hexes"].values() for label in unit["keywords"]}
    legend = "   ".join(f"{symbol}\u00a0{word.title()}" for word, symbol in KEYWORDS.items() if word.title() in seen)
    return (f"Turn {view['turn']}, {view['phase']} phase" if view["turn"] else "Setting up", MUTED), (legend, INK)


class Stakes(Drawn):
    def __init__(self) -> None:
        super().__init__()
        self.lines: Lines = ()

    def paint(self, box: Box) -> None:
        fill(box, PANEL)
        room, lines = box.inset(7, 4), [(keep_sums_whole(text), shade) for text, shade in self.lines if text]

        def heights(size: int) -> list[int]:
            return [measure(text, size, width=room.width)[1] for text, _ in lines]

        size = next((size for size in (15, 14, 13, 12) if sum(heights(size)) <= room.height), 11)
        for (text, shade), height in zip(lines, heights(size), strict=True):
            if height > room.height + px(2):
                break
            write(text, room, size, shade, lines=0, top=True)
            room = room._replace(height=room.height - height)
