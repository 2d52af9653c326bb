"""Short Super Z Wars scenes. A Zombie's name gives its strength; Two is tier 1, Five tier 2 and Nine tier 3."""

from fractions import Fraction
from itertools import product

from msgspec.structs import replace

from companion.cards.library import starter_cards
from companion.engine.dice import D6
from companion.engine.match import Match
from companion.engine.notation import quote, split
from companion.engine.play import EDITION
from companion.engine.prompts import Roll
from companion.engine.session import first_entry
from companion.games.super_z_wars import GAME
from companion.games.super_z_wars.cards import ZOMBIE, kind_of

from .scene import MemoryJournal, Scene

WIN, LOSE = "roll 6 6; roll 1 1", "roll 1 1; roll 6 6"
BAG = [
    GAME.schema.card(name, {"strength": str(strength), "tier": str(tier)}, copies)
    for name, strength, tier, copies in (("Zero", 0, 1, 1), ("Two", 2, 1, 3), ("Five", 5, 2, 1), ("Nine", 9, 3, 1))
]


class City(Scene):
    def __init__(self, horde="", gains="", players=2, moves=5, cards=None, extra=(), edition=EDITION, **rules):
        """The first player has `gains`, parted by commas, and `moves` Move Cards. `extra` are lines for more cards."""
        if cards is None:
            cards = [*BAG, *(card for card in starter_cards(GAME) if kind_of(card) != ZOMBIE)]
        super().__init__(GAME, [*cards, *(GAME.schema.read(split(line)) for line in extra)], players, **rules)
        if edition != EDITION:
            self.setup = replace(self.setup, edition=edition)
            self.journal = MemoryJournal(first_entry(GAME, self.setup, self.cards))
            self.session = self.resumed()
        self.play(";".join(f"wild; zombie {name}" for name in horde.split()))
        self.play(";".join(f"gain {name}" for name in [*gains.split(","), *["move"] * moves] if name))

    def seat(self, number=1):
        return self.view["seats"][number - 1]

    @property
    def horde(self):
        return sorted(each["name"] for each in self.view["zombies"] for _ in range(each["copies"]))

    @property
    def totals(self):
        fight = self.view["fight"] or self.view["last_fight"]
        return fight["attack"]["total"], fight["defence"]["total"]

    @property
    def attacks(self):
        return [line.removeprefix("attack ") for line in self.options if line.startswith("attack ")]

    @property
    def winners(self):
        return self.match.outcome and self.match.outcome.winners


def written(text, kind="power", horde="Two", gains="", more=(), **rules):
    """A scene with one card of the players' own, called Odd. It is held, or is in play as a Zombie of strength 3."""
    line = f"Odd kind {kind} effect {quote(text)}"
    if kind == "zombie":
        return City(f"{horde} Odd", gains, extra=[f"{line} strength 3 tier 1", *more], **rules)
    return City(horde, f"{gains},Odd", extra=[line, *more], **rules)


def counted(game, *lines):
    """The share of all throws after these lines in which the attacker is not beaten."""
    start = game.match.snapshot()

    def share(throws):
        match = Match(game.game, game.setup, game.cards, start)
        for line in lines:
            match.apply(line)
        for faces in throws:
            match.answer(Roll(D6, faces))
        if not match.play.state.fight:
            return Fraction(not match.play.state.beaten)
        size = match.prompt.pool.size
        return sum(share((*throws, faces)) for faces in product(D6.sides, repeat=size)) / 6**size

    return share(())


def shown(game, line, key="chance"):
    return Fraction(*next(each for each in game.view["targets"] if each["line"] == line)[key])
