"""Before the first turn: the map, and the teams (M1 to M3)."""

from collections.abc import Iterator

from companion.engine.cards import Card
from companion.engine.chance import Chance, one_of
from companion.engine.errors import Refusal
from companion.engine.events import Reminded
from companion.engine.prompts import CardPrompt, Prompt
from companion.engine.words import count, first_few, fold

from . import events
from .answers import ChooseMap, Ready, Recruit
from .cards import is_map, leads, maps_among, stand_in
from .growth import Growth, no_xp, read_growth
from .maps import ground_of
from .state import Figure, Play, Team, Unit

TEAM_SIZE = 3
_LISTED, _TRIES = 24, 20


class MapPrompt(Prompt[ChooseMap]):
    key, rule = "map", "M1"
    takes = (ChooseMap,)
    opens_step = True

    def __init__(self, play: Play) -> None:
        self.seat = next(team.seat for team in play.state.teams if not team.conceded)
        self.teams = len(play.state.teams)
        self.maps = {card.name: card.text("map") for card in maps_among(play.cards)}

    @property
    def text(self) -> str:
        return "Choose a map"

    def candidates(self) -> Iterator[ChooseMap]:
        return map(ChooseMap, self.maps)

    def objections(self, answer: ChooseMap) -> Iterator[Refusal]:
        if (areas := len(ground_of(self.maps[answer.name]).areas)) < self.teams:
            yield Refusal("M1", f"{answer.name} has {areas} start areas, and there are {self.teams} teams.")

    def describe(self, answer: ChooseMap) -> str:
        return f"The map {answer.name}"


def card_called(play: Play, name: str) -> Card:
    if card := play.cards.get(name):
        return card
    stand_ins = (stand_in(team.seat) for team in play.state.teams)
    return next((card for card in stand_ins if card.key == fold(name)), None) or play.cards.find(name)


def recruit_of(play: Play, card: Card) -> Recruit:
    """With the past that the roster had for it."""
    carried = play.setup.carried.get(card.key)
    past = read_growth(carried.split()) if carried else Growth()
    # The card's rank may have been changed since this game began.
    return Recruit(card.name, past.plus(card, -past.xp * leads(card)) if carried else past)


class TeamPrompt(CardPrompt[Recruit | Ready]):
    key, rule = "team", "M1"
    takes = (Recruit, Ready)
    opens_step = True

    def __init__(self, play: Play, seat: int) -> None:
        state = play.state
        self.play, self.seat, self.team = play, seat, state.units_of(seat)
        self.leader = next((unit for unit in self.team if unit.leads), None)
        self._fielded = {unit.card.key: unit for unit in state.units}
        self._room = len(state.ground.xy) // len(state.teams) - sum(each.seat == seat for each in state.figures)

    @property
    def text(self) -> str:
        if self.leader is None:
            return "Show your Leader"
        return f"Show up to {count(TEAM_SIZE - len(self.team), 'more card')}"

    def cards(self) -> list[str]:
        names = (answer.card for answer in self.options() if isinstance(answer, Recruit))
        return [name for name in names if self.play.cards.get(name)]

    def outline(self) -> list[str]:
        names = self.cards()
        return [
            "Scan the card, or type recruit NAME, or deal for one at random" + ", or ready" * bool(self.leader),
            *[f"With no Leader left: recruit {stand_in(self.seat).name}"] * self.needs_stand_in(),
            *[f"Cards: {first_few(names, _LISTED)}"] * bool(names),
        ]

    def needs_stand_in(self) -> bool:
        leaders = (card for card in self.play.cards if leads(card))
        return self.leader is None and all(next(self._against_card(card), None) for card in leaders)

    def candidates(self) -> Iterator[Recruit | Ready]:
        cards = sorted((card for card in self.play.cards if not is_map(card)), key=leads, reverse=True)
        if self.needs_stand_in():
            cards.insert(0, card_called(self.play, stand_in(self.seat).name))
        yield from (recruit_of(self.play, card) for card in cards)
        yield Ready()

    def sample(self, chance: Chance) -> Recruit | Ready:
        """A full team, where there are the cards for one."""
        cards = list(self.play.cards)
        for _ in range(_TRIES if cards else 0):
            card = one_of(chance, cards)
            if leads(card) == (self.leader is None) and not next(self._against_card(card), None):
                return recruit_of(self.play, card)
        return super().sample(chance)

    def objections(self, answer: Recruit | Ready) -> Iterator[Refusal]:
        if isinstance(answer, Ready):
            if self.leader is None:
                yield Refusal("M1", "A team needs a Leader.", bool(self.team))
            return
        card = card_called(self.play, answer.card)
        yield from self._against_card(card)
        if not self.play.cards.get(card.name) and (card != stand_in(self.seat) or not self.needs_stand_in()):
            yield Refusal("M1", f"{card.name} is only for its own seat, and only if no Leader is left to choose.")
        if answer.growth.xp and (refusal := no_xp(card)):
            yield refusal
        elif (points := answer.growth.points(card)) < 0:
            spent = len(answer.growth.raised)
            yield Refusal("M3", f"With that XP, {card.name} has {count(spent + points, 'point')}, not {spent}.")

    def _against_card(self, card: Card) -> Iterator[Refusal]:
        if is_map(card):
            yield Refusal("M1", f"{card.name} is a map.")
        elif unit := self._fielded.get(card.key):
            advice = " For a second one, copy it under a new name in the roster." * (unit.seat != self.seat)
            yield Refusal("M1", f"{card.name} plays for {self.play.player(unit.seat)} already.{advice}")
        elif card.number("figures") > self._room - (self.leader is None and not leads(card)):
            yield Refusal("M1", f"This map has no room for {count(card.number('figures'), 'more figure')} in one team.")
        elif leads(card) and self.leader:
            yield Refusal("M1", f"A team has one Leader, and this one has {self.leader.name}.", True)
        elif not leads(card) and self.leader is None and len(self.team) == TEAM_SIZE - 1:
            yield Refusal("M1", "A team has two cards at most besides its Leader.", True)

    def describe(self, answer: Recruit | Ready) -> str:
        player = self.play.player(self.seat)
        return f"{player} recruits {answer.card}" if isinstance(answer, Recruit) else f"{player} is ready"


async def choose_map(play: Play) -> None:
    prompt = MapPrompt(play)
    name = (await prompt).name
    play.state.map_name, play.state.map = name, prompt.maps[name]
    play.tell(events.MapChosen(name))


async def muster(play: Play, team: Team) -> None:
    state, answer = play.state, await TeamPrompt(play, team.seat)
    if isinstance(answer, Recruit):
        _enlist(play, team.seat, card_called(play, answer.card), answer.growth)
    units = state.units_of(team.seat)
    if isinstance(answer, Ready) or (len(units) >= TEAM_SIZE and any(unit.leads for unit in units)):
        team.ready = True
        play.tell(events.TeamReady(play.player(team.seat), state.area(team.seat)))


def _enlist(play: Play, seat: int, card: Card, growth: Growth) -> None:
    state, figures = play.state, card.number("figures")
    unit = Unit(len(state.units), seat, card, growth, growth.stats(card), growth.points(card) > 0)
    state.units.append(unit)
    for number in range(1, figures + 1):
        name = f"{card.name} {number}" if figures > 1 else card.name
        state.figures.append(Figure(len(state.figures), unit.index, seat, name, unit.stats["life"]))
    play.tell(events.Recruited(play.player(seat), card.name, growth))
    remind(play, unit)


def remind(play: Play, unit: Unit) -> None:
    for reminder in unit.kit.powers.reminders:
        play.tell(Reminded(unit.name, reminder.text))
