"""Short ZARM scenes, on an open map of 8 × 8 with a start area of three spaces in each corner."""

import random

from msgspec.structs import replace

from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.match import Match
from companion.engine.notation import quote, split
from companion.engine.play import EDITION
from companion.engine.session import first_entry
from companion.games.zarm import GAME
from companion.games.zarm.rules.growth import Growth
from companion.games.zarm.rules.maps import MAP_FORMAT

from .scene import MemoryJournal, Scene

AREAS = "a1:A a2:A* b1:A* a8:B a7:B* b8:B* h8:C h7:C* g8:C* h1:D h2:D* g1:D*"
CARDS = [
    GAME.schema.read(split(line))
    for line in (
        "King rank leader",
        "Queen rank lord",
        "Duke rank leader",
        "Hydra rank leader figures 2",
        "Hero rank champion life 3 attack 3",
        "Pawn",
        "Foe",
        "Ogre life 5",
        "Twins figures 2 life 2",
        "Bird wings yes movement 3",
        "Fish element water life 3",
        "Imp element fire life 3",
        "Mole element earth life 5",
        'Archer range 4 attacks "Range Bow"',
        'Mage attacks "Zap (special): +2 attack per Special Attack; Hex (special)"',
        "Ghost reborn yes life 2 defense 2",
        "Bones reborn yes figures 2",
    )
]
NO_EVASION = "roll 20"
KILL = f"{NO_EVASION}; roll 1 hit; roll 0 blocks; roll 10"
"""The rolls by which one hit kills a figure with 1 Life."""


def map_card(ground="", text=""):
    marks = {}
    for cell, _, mark in (each.partition(":") for each in f"{AREAS} {ground}".split()):
        marks[cell] = marks.get(cell, "") + mark
    return GAME.schema.card(
        "Yard", {"effect": text, "map": MAP_FORMAT.write(MAP_FORMAT.blank().resized(8, 8).marked(marks))}
    )


class Skirmish(Scene):
    def __init__(self, *teams, ground="", extra=(), players=2, edition=EDITION, map_text="", **rules):
        """A team is written as "King a1, Twins c3 c4", and `ground` as "c3:W d3:2". Cards have their printed stats."""
        cards = [*CARDS, map_card(ground, map_text), *(GAME.schema.read(split(line)) for line in extra)]
        super().__init__(GAME, cards, len(teams) or players, **rules)
        self.setup = replace(self.setup, edition=edition)
        self.journal = MemoryJournal(first_entry(GAME, self.setup, self.cards))
        self.session = self.resumed()
        self.play("map Yard")
        for team in teams:
            members = [(self.cards.find(name), cells) for name, *cells in map(str.split, team.split(","))]
            for card, _ in members:
                self.play(f"recruit {card.name} xp 0{' special' * Growth().points(card)}; set {card.name} special 1")
            self.play("ready" * (len(members) < 3))
            for cell in (cell for _, cells in members for cell in cells):
                self.place(cell)

    def place(self, cell):
        self.play(f"place {cell}") if f"place {cell}" in self.options else self.allow(f"place {cell}")

    def allow(self, line):
        assert self.match.prompt.why_not(self.match.read(split(line))).waivable
        self.session.refused = line
        return self.play("allow")

    def card(self, name):
        return next(card for seat in self.view["seats"] for card in seat["cards"] if card["name"] == name)

    def cells(self, name):
        return [figure["cell"] for figure in self.card(name)["figures"]]

    def life(self, name):
        return self.card(name)["figures"][0]["life"]

    def xp(self, name):
        return self.card(name)["level"], self.card(name)["xp"]

    def reach(self, cell):
        return {line.split()[2] for line in self.options if line.startswith(f"move {cell} ")}

    def targets(self, cell):
        return {line.split()[2] for line in self.options if line.startswith(f"attack {cell} ")}

    @property
    def asked(self):
        return self.match.prompt.text

    @property
    def seat(self):
        return self.match.prompt.seat

    @property
    def winners(self):
        return self.match.outcome and self.match.outcome.winners


def with_text(effect="", attacks="", theirs="Ogre c4", ours="King a1, Test c3", more="", **others):
    """The card Test has Life 4, Range 2 and this text."""
    card = f"Test life 4 range 2 attacks {quote(attacks)} effect {quote(effect)} {more}"
    return Skirmish(ours, f"Queen h8, {theirs}", extra=[card], **others)


def turns_of_a_random_game(seed):
    """With the starter set and any house rules. It must end, and every turn must have had a card to play."""
    chance = random.Random(seed)
    rules = {switch.name: chance.choice(switch.values) for switch in GAME.switches}
    match = Match(GAME, GAME.set_up([""] * (2 + seed % 3), rules), Catalog(starter_cards(GAME)))
    state, asked = match.play.state, set()
    for _ in range(20_000):
        if (prompt := match.prompt) is None:
            break
        answer = prompt.sample(chance)
        assert prompt.why_not(answer) is None, seed
        if prompt.key == "action":
            asked.add(state.turn)
        match.answer(answer)
    assert match.outcome is not None, seed
    assert asked == set(range(1, state.turn + 1)), seed
    return state.turn
