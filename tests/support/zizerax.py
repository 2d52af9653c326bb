"""Short Zizerax scenes. Both armies are Pawns (attack 5, health 10) wherever a scene names no other card."""

from msgspec.structs import replace

from companion.engine.notation import split
from companion.engine.play import EDITION
from companion.games.zizerax import GAME
from companion.games.zizerax.state import PLACES

from .scene import Scene

BLANK = "roll 0 0 0 0"


def card(words):
    return GAME.schema.read(split(words))


CARDS = [
    card(words)
    for words in (
        "Pawn attack 5 health 10 race Human",
        "Bow attack 5 health 10 ranged yes race Elf",
        "Titan attack 30 health 10 ranged yes race Giant",
        "Hound attack 5 health 10 race Beast",
        "Wall attack 0 health 99",
    )
]


class Battle(Scene):
    def __init__(self, ours="", theirs="", players=2, text="", decks=None, lay_out=True, edition=EDITION, **rules):
        """An army is like "f1 Bow r2 Hero". Hero is a Human Pawn with `text` as its effect."""
        hero = GAME.schema.card("Hero", {"attack": "5", "health": "10", "race": "Human", "effect": text})
        super().__init__(GAME, [*CARDS, hero], players, decks, **rules)
        if edition != EDITION:
            self.setup = replace(self.setup, edition=edition)
            self.session = self.resumed()
        for army in [ours, theirs, "", ""][: players * lay_out]:
            named = dict(zip(army.split()[::2], army.split()[1::2], strict=True))
            self.play(";".join(f"place {place} {named.get(place, 'Pawn')}" for place in PLACES))

    def hit(self, line):
        """An attack, or an ability that makes one, with blank dice on both sides."""
        return self.play(f"{line}; {BLANK}; {BLANK}")

    def seat(self, number):
        return self.view["seats"][number - 1]

    def at(self, seat, place):
        return self.seat(seat)["army"][place]

    def health(self, seat, place):
        return self.at(seat, place)["health"]

    def tired(self, seat):
        return " ".join(place for place, each in self.seat(seat)["army"].items() if each and each["exhausted"])

    def reduce(self, seat, keep):
        """Leaves the seat these places, and no Reserves."""
        gone = (f"set p{seat} {place} defeated" for place in PLACES if place not in keep.split())
        return self.play(f"set p{seat} reserves 0;" + ";".join(gone))
