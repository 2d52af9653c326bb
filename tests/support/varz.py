"""Scenes of VARZ. Seat 1 has the lands around b3 and e2 and its Hero on c1; seat 2 those around b6 and d5, and c7."""

from msgspec.structs import replace

from companion.cards.library import starter_cards
from companion.engine.play import EDITION
from companion.engine.pointing import Scan, Touch
from companion.games.varz import GAME
from tests.support.scene import Scene

OPENING = "hero Pyrra; hero Marrow;" + "portal Moon Gate; portal Oak Gate;" * 2 + "roll 6; roll 1; first"


def card(name, **cells):
    return GAME.schema.card(name, {key: str(value) for key, value in cells.items()})


def spil(name, power=2, **cells):
    return card(name, kind="Spil", power=power, **cells)


class Table(Scene):
    """Nothing has been shown yet."""

    def __init__(self, *cards, decks=None, edition=EDITION, **rules):
        super().__init__(GAME, [*starter_cards(GAME), *cards], decks=decks, **rules)
        self.setup = replace(self.setup, edition=edition)
        self.session = self.resumed()
        self.held, self.remark = (), ""

    @property
    def asked(self):
        return self.match.prompt.seat, self.match.prompt.key

    def unit(self, cell):
        return self.view["hexes"].get(cell)

    def power(self, cell):
        return self.unit(cell)["power"]

    def life(self, seat):
        return next(
            each["hero"]["life"] for each in self.view["hexes"].values() if each["hero"] and each["seat"] == seat
        )

    def side(self, seat):
        return self.view["seats"][seat - 1]

    def level_up(self):
        said = self.said
        while self.match.prompt and self.match.prompt.key == "skill":
            said += self.play("skill Ember" if self.match.prompt.seat == 1 else "skill Ripple").said
        self.said = said
        return self

    def end(self, turns=1):
        for _ in range(turns):
            self.play("end").level_up()
        return self

    def point(self, *pointers):
        """A hex, or a spot with a space in it, is touched; a name is scanned."""
        for each in pointers:
            pointer = each if isinstance(each, Scan) else Touch(each) if each[0].islower() else Scan(each)
            gesture = GAME.point(self.match.play, self.match.prompt, self.held, pointer)
            self.play(";".join(gesture.lines))
            self.held, self.remark = gesture.held, gesture.remark
        return self

    @property
    def guide(self):
        return GAME.guide(self.match.play, self.match.prompt, self.held)


class Duel(Table):
    """The first seat's Main phase in turn 1, or in a later turn with Spils such as "c4 Cinder" standing ready."""

    def __init__(self, ours="", theirs="", *cards, turn=0, **rules):
        super().__init__(*cards, **rules)
        self.play(f"{OPENING}; keep; keep").level_up()
        for seat, army in enumerate((ours, theirs), 1):
            self.play(";".join(f"set p{seat} spil {each}" for each in army.split(",") if each))
        self.end((turn or (3 if ours or theirs else 1)) - 1)
