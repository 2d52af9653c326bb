"""Short Zodiak scenes from a prepared field. A Unit's name is its class, after its sign or element if it has one."""

from msgspec.structs import replace

from companion.cards.library import starter_cards
from companion.engine.notation import split
from companion.engine.play import EDITION
from companion.games.zodiak import GAME
from companion.games.zodiak.facts import kind_of
from companion.games.zodiak.game import Zodiak
from companion.games.zodiak.names import CLASSES, ELEMENTS, SIGNS, UNIT
from companion.games.zodiak.state import Unit

from .scene import Scene

NUMBERS = (
    "hp 100 hp2 120 hp3 140 agility 3 agility2 4 agility3 5 range 2 range3 3 "
    "attack1 Jab attack1_damage 30 attack2 Cut attack2_damage 50 attack3 Rend attack3_damage 70"
)
HOME, AWAY = "Hero d1, Guard a1", "Hero d12, Guard h12"


def card(line):
    return GAME.schema.read(split(line))


def unit(name, unit_class="Guard", more=""):
    return card(f'"{name}" class {unit_class} {NUMBERS} {more}')


PLAIN_UNITS = [
    *(unit(each, each) for each in CLASSES),
    *(unit(f"{sign} {each}", each, f"sign {sign}") for sign in SIGNS for each in CLASSES),
    *(unit(f"{element} {each}", each, f"element {element}") for element in ELEMENTS for each in CLASSES),
]
NOT_UNITS = [each for each in starter_cards(GAME) if kind_of(each) != UNIT]


class Prepared(Zodiak):
    """Zodiak, beginning with its first turn and these armies: for each, names and squares parted by commas."""

    def __init__(self, armies, cards, mat=""):
        self._armies, self._mat = armies, mat
        self._classes = {each.name: each.text("class") for each in cards}

    def start(self, setup):
        state = super().start(setup)
        state.stage, state.mat = "play", self._mat
        for seat, army in enumerate(self._armies, 1):
            for name, _, cell in (each.strip().rpartition(" ") for each in army.split(",")):
                state.stand(Unit(state.new_id(), seat, name, self._classes[name], ""), cell)
        return state


class Duel(Scene):
    def __init__(self, first=HOME, second=AWAY, extra=(), mat="", decks=None, edition=EDITION, **rules):
        cards = [*PLAIN_UNITS, *NOT_UNITS, *extra]
        super().__init__(Prepared((first, second), cards, mat), cards, 2, decks, **rules)
        if edition != EDITION:
            self.setup = replace(self.setup, edition=edition)
            self.session = self.resumed()

    def settle(self, script):
        """Plays the lines, and then passes a window if one is open."""
        said = self.play(script).said
        if self.asked == "window":
            said += self.play("pass").said
        self.said = said
        return self

    @property
    def asked(self):
        return self.match.prompt and self.match.prompt.key

    def at(self, cell):
        return self.view["field"].get(cell)

    def hp(self, cell):
        return self.at(cell)["hp"]

    def seat(self, number=1):
        return self.view["seats"][number - 1]

    def zone(self, number=1):
        return [each["name"] for each in self.seat(number)["zone"]]

    def reach(self, cell, verb="move"):
        return {line.split()[2] for line in self.options if line.startswith(f"{verb} {cell} ")}

    @property
    def winners(self):
        return self.match.outcome and self.match.outcome.winners


class FirstEdition(Duel):
    def __init__(self, *armies, **more):
        super().__init__(*armies, edition=1, **more)


FACING = "Hero d1, It d5, Fire Monk c5", "Hero d12, Guard d6, Water Monk e6"


def with_texts(**cells):
    """A Guard called It faces a Guard on d6. Each side has a Monk beside its Guard, and a Hero at home."""
    own = {key: unit("It").text(key) for key in ("class", *NUMBERS.split()[::2])}
    return Duel(*FACING, [GAME.schema.card("It", own | {"element": "Fire"} | cells)])


def with_spell(kind, text, level=3, **cells):
    """The same field with a plain Guard, and an Enchantment called It."""
    spell = GAME.schema.card("It", {"type": kind, "level": str(level), "effect": text, **cells})
    return Duel(FACING[0].replace("It", "Guard"), FACING[1], [spell])
