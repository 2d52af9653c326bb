"""Before the first turn: the map, and the teams (M1 to M3)."""

from collections.abc import Sequence
from typing import Annotated, Any

from companion.engine.actions import Action, ActionPrompt, CardActionPrompt, Kind, Pick, check, checks, derives
from companion.engine.actions.slots import ANY_NUMBER_OF_WORDS, CardName
from companion.engine.cards import Card, Catalog
from companion.engine.chance import Chance, one_of
from companion.engine.dealing import draw_one
from companion.engine.errors import Refusal, Unreadable
from companion.engine.events import GUEST as GUEST
from companion.engine.notation import keyword, quote, spell
from companion.engine.words import count, did_you_mean, first_few, fold, shorten

from .. import events
from ..cards import is_map, leads, maps_among, rank_of, stand_in
from ..state import Figure, Play, Unit
from ..text.kits import kit_of
from ..text.legends import legend_of
from ..text.powers import remind
from .growth import Growth, no_xp, read_growth
from .maps import ground_of

TEAM_SIZE = 3
_LISTED = 24


class _MapName(CardName):
    def read(self, play: Play, words: Sequence[str]) -> str:
        name, maps = " ".join(words), Catalog(maps_among(play.cards))
        if card := maps.get(name):
            return card.name
        names = [each.name for each in maps]
        raise Unreadable(f"There is no map “{shorten(name)}”.{did_you_mean(name, names) or f' Try {names[0]}.'}")

    def write(self, value: str) -> str:
        return spell(value)


class ChooseMap(Action, frozen=True):
    """map Heron Ford: choose the map"""

    name: Annotated[str, Pick(_MapName(), lambda turn: list(turn.maps))]

    @check("M1")
    def has_an_area_for_each_team(play: Play, turn: "MapPrompt", name: str) -> str | None:
        areas, teams = len(ground_of(turn.maps[name]).areas), len(play.state.teams)
        return f"{name} has {areas} start areas, and there are {teams} teams." if areas < teams else None

    @staticmethod
    def label(name: str) -> str:
        return f"The map {name}"

    @staticmethod
    def do(play: Play, turn: "MapPrompt", name: str) -> None:
        play.state.map_name, play.state.map = name, turn.maps[name]
        play.tell(events.MapChosen(name))
        if play.setup.edition >= 2:
            state, legend = play.state, legend_of(turn.texts[name])
            painted = state.ground.terrain
            state.set_terrain({cell: legend.kinds[mark] for cell, mark in painted.items() if mark in legend.kinds})
            state.map_rules, state.has_texts = legend.rules, bool(legend.rules)


class MapPrompt(ActionPrompt):
    key, rule, text = "map", "M1", "Choose a map"
    takes = (ChooseMap,)
    opens_step = True

    def __init__(self, play: Play) -> None:
        super().__init__(play, next(team.seat for team in play.state.teams if not team.conceded))
        cards = maps_among(play.cards)
        self.maps = {card.name: card.text("map") for card in cards}
        self.texts = {card.name: card.text("effect") for card in cards}


def card_called(play: Play, name: str) -> Card:
    if card := play.cards.get(name):
        return card
    stand_ins = (stand_in(team.seat) for team in play.state.teams)
    return next((card for card in stand_ins if card.key == fold(name)), None) or play.cards.find(name)


def past_of(play: Play, card: Card) -> Growth:
    """What the roster had for it (M6)."""
    if not (carried := play.setup.carried.get(card.key)):
        return Growth()
    past = read_growth(carried.split())
    # The card's rank may have been changed since this game began.
    return past.plus(card, -past.xp if leads(card) else 0)


def _pasts(play: Play, turn: "TeamPrompt", character: Card) -> list[Growth]:
    """The computer's characters are guests, and a guest plays as it is printed."""
    return [Growth() if turn.seat in play.setup.computers else past_of(play, character)]


class _CharacterName(CardName):
    def read(self, play: Play, words: Sequence[str]) -> str:
        return card_called(play, " ".join(words)).name

    def write(self, value: str) -> str:
        return quote(value) if {"xp", GUEST} & set(value.casefold().split()) else spell(value)


class _Past(Kind):
    words = ANY_NUMBER_OF_WORDS

    def looks_like(self, words: Sequence[str]) -> bool:
        return keyword(words[0]) == "xp"

    def read(self, play: Play, words: Sequence[str]) -> Growth:
        return read_growth(words)


class _Role(Kind):
    def looks_like(self, words: Sequence[str]) -> bool:
        return keyword(words[0]) == GUEST

    def read(self, play: Play, words: Sequence[str]) -> str:
        return GUEST


class Recruit(Action, frozen=True):
    """recruit Moss Troll: add a card to your team, as the roster has it; guest after it leaves the roster out

    The line carries the character's past, so that a game's moves can be played again without its roster.
    """

    card: Annotated[str, Pick(_CharacterName(), lambda turn: turn.names_on_offer(), fits=lambda: True)]
    growth: Annotated[Growth | None, Pick(_Past(), _pasts, pointed=False)] = None
    role: Annotated[str, Pick(_Role(), lambda: [""], pointed=False)] = ""

    def settled(self, play: Play) -> "Recruit":
        if self.growth:
            return self
        return Recruit(self.card, Growth() if self.role else past_of(play, card_called(play, self.card)), self.role)

    @derives
    def character(play: Play, card: str) -> Card:
        return card_called(play, card)

    @checks
    def may_join(turn: "TeamPrompt", character: Card) -> list[Refusal]:
        return [refusal] if (refusal := turn.against_joining(character)) else []

    @check("M1")
    def stands_in_only_at_need(play: Play, turn: "TeamPrompt", character: Card) -> str | None:
        if play.cards.get(character.name) or (character == stand_in(turn.seat) and turn.needs_stand_in()):
            return None
        return f"{character.name} is only for its own seat, and only if no Leader is left to choose."

    @check("M5")
    def may_have_xp(character: Card, growth: Growth) -> Refusal | None:
        return no_xp(character) if growth.xp else None

    @check("M3")
    def has_the_points(character: Card, growth: Growth) -> str | None:
        left, spent = growth.points(character), len(growth.raised)
        return f"With that XP, {character.name} has {count(spent + left, 'point')}, not {spent}." if left < 0 else None

    @staticmethod
    def label(play: Play, turn: "TeamPrompt", card: str) -> str:
        return f"{play.player(turn.seat)} recruits {card}"

    @staticmethod
    def do(play: Play, turn: "TeamPrompt", character: Card, growth: Growth, role: str = "") -> None:
        state, seat, figures = play.state, turn.seat, character.number("figures")
        has_texts = kit_of(character.text("attacks"), character.text("effect"), play.setup.edition).has_words
        stats, edition = growth.stats(character), play.setup.edition if has_texts else 1
        unit = Unit(len(state.units), seat, character, growth, stats, growth.points(character) > 0, edition=edition)
        unit.is_guest = role == GUEST or seat in play.setup.computers
        state.has_texts = state.has_texts or has_texts
        state.units.append(unit)
        for number in range(1, figures + 1):
            name = f"{unit.name} {number}" if figures > 1 else unit.name
            state.figures.append(Figure(len(state.figures), unit.index, seat, name, unit.stats["life"]))
        play.tell((events.Borrowed if unit.is_guest else events.Recruited)(play.player(seat), unit.name, growth))
        remind(play, unit)
        if len(state.units_of(seat)) >= TEAM_SIZE and (turn.leader or unit.leads):
            Ready.do(play, turn)


class Ready(Action, frozen=True):
    """ready: play with fewer than three cards"""

    @check("M1")
    def has_a_leader(turn: "TeamPrompt") -> Refusal | None:
        return None if turn.leader else Refusal("M1", "A team needs a Leader.", waivable=bool(turn.team))

    @staticmethod
    def label(play: Play, turn: "TeamPrompt") -> str:
        return f"{play.player(turn.seat)} is ready"

    @staticmethod
    def do(play: Play, turn: "TeamPrompt") -> None:
        play.state.teams[turn.seat - 1].ready = True
        play.tell(events.TeamReady(play.player(turn.seat), play.state.area(turn.seat)))


class TeamPrompt(CardActionPrompt):
    key, rule = "team", "M1"
    takes = (Recruit, Ready)
    opens_step = True

    def __init__(self, play: Play, seat: int) -> None:
        super().__init__(play, seat)
        state = play.state
        self.team = state.units_of(seat)
        self.leader = next((unit for unit in self.team if unit.leads), None)
        self._fielded = {unit.card.key: unit for unit in state.units}
        self._room = len(state.ground.xy) // len(state.teams) - sum(each.seat == seat for each in state.figures)

    @property
    def text(self) -> str:
        if self.leader is None:
            return "Show your Leader"
        return f"Show up to {count(TEAM_SIZE - len(self.team), 'more card')}"

    def needs_stand_in(self) -> bool:
        return self.leader is None and all(map(self.against_joining, filter(leads, self.play.cards)))

    def names_on_offer(self) -> list[str]:
        names = [card.name for card in sorted(self.play.cards, key=leads, reverse=True)]
        return [card_called(self.play, stand_in(self.seat).name).name, *names] if self.needs_stand_in() else names

    def against_joining(self, card: Card) -> Refusal | None:
        if is_map(card):
            return Refusal("M1", f"{card.name} is a map.")
        if unit := self._fielded.get(card.key):
            advice = "" if unit.seat == self.seat else " For a second one, copy it under a new name in the roster."
            return Refusal("M1", f"{card.name} plays for {self.play.player(unit.seat)} already.{advice}")
        awaits_leader, figures = self.leader is None and not leads(card), card.number("figures")
        if figures > (self._room - 1 if awaits_leader else self._room):
            return Refusal("M1", f"This map has no room for {count(figures, 'more figure')} in one team.")
        if self.leader and leads(card):
            return Refusal("M1", f"A team has one Leader, and this one has {self.leader.name}.", waivable=True)
        if awaits_leader and len(self.team) == TEAM_SIZE - 1:
            return Refusal("M1", "A team has two cards at most besides its Leader.", waivable=True)
        return None

    def cards(self) -> list[str]:
        return [name for name in super().cards() if self.play.cards.get(name)]

    def likeliest(self) -> list[str]:
        return [] if self.leader else [card.name for card in self.play.cards if leads(card)]

    def outline(self) -> list[str]:
        or_ready = ", or ready" if self.leader else ""
        lines = [f"Scan the card, or type recruit NAME, or deal for one at random{or_ready}"]
        if self.needs_stand_in():
            lines.append(f"With no Leader left: recruit {stand_in(self.seat).name}")
        if names := self.cards():
            lines.append(f"Cards: {first_few(names, _LISTED)}")
        return lines

    def sample(self, chance: Chance) -> Any:
        """The Leader and then a full team, where there are the cards for one."""
        wanted = [card for card in self.play.cards if leads(card) == (self.leader is None)]
        if wanted := [card for card in wanted if not self.against_joining(card)]:
            return Recruit(one_of(chance, wanted).name).settled(self.play)
        return super().sample(chance)

    def deal(self, chance: Chance) -> Any:
        """A Leader, a Champion and a Unit, as guests. The roster's own characters come only if no other is left."""
        free = [card for card in self.play.cards if not self.against_joining(card)]
        free = [card for card in free if leads(card) == (self.leader is None)]
        if not free:
            return Ready() if self.leader else Recruit(stand_in(self.seat).name, Growth(), GUEST)
        free = [card for card in free if card.key not in self.play.setup.carried] or free
        ranks = {rank_of(unit.card) for unit in self.team}
        free = [card for card in free if rank_of(card) not in ranks] or free
        return Recruit(draw_one(chance, {card.name: card.copies for card in free}), Growth(), GUEST)
