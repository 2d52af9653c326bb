"""The question of a turn: which card acts, and what its figures do."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import repeat

from companion.engine.chance import Chance, one_of, weighted
from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt
from companion.engine.words import percent

from .aiming import in_sight, out_of_reach
from .answers import Action, Activate, End, Extract, Move, Strike
from .kits import Attack
from .odds import Odds, odds_of
from .order import against_acting, may_start
from .routes import Mover
from .state import Figure, Play, Unit

_FAR, _LAST = 99, 1000
_WHIMS = 0.02
"""The share of random play that is picked from all the options."""


class ActionPrompt(Prompt[Action]):
    key, rule = "action", "M8"
    takes = (Activate, Move, Strike, Extract, End)
    opens_step = True

    def __init__(self, play: Play) -> None:
        state = self.state = play.state
        self.play, self.seat, self.occupants, self.ground = play, state.active, state.occupants(), state.ground
        self.own = [figure for figure in self.occupants.values() if figure.seat == state.active]
        self.present = list({figure.unit: state.units[figure.unit] for figure in self.own}.values())
        self.acting = None if state.acting is None else state.units[state.acting]
        self.others = may_start(play, self.present)
        """The cards that could start to act."""
        self._movers: dict[int, Mover] = {}
        self._strikes: dict[int, list[Strike]] = {}

    @property
    def text(self) -> str:
        if self.acting:
            return f"{self.acting.name} acts"
        return f"{self.others[0].name} may follow" if self.has_begun else "Which card acts?"

    @property
    def has_begun(self) -> bool:
        return any(unit.used for unit in self.state.units)

    def figures(self) -> list[Figure]:
        """Those that may still do something, the acting card's first."""
        acting = [each for each in self.own if each.unit == self.state.acting and not each.attacked]
        return acting + [each for unit in self.others for each in self.own if each.unit == unit.index]

    def is_done(self, figure: Figure) -> bool:
        """For a figure of the acting card."""
        return figure.attacked or (figure.moved and not self.strikes(figure))

    def mover(self, figure: Figure) -> Mover:
        if figure.index not in self._movers:
            self._movers[figure.index] = Mover(self.play, figure, self.occupants)
        return self._movers[figure.index]

    def may_move(self, figure: Figure) -> bool:
        return figure.unit != self.state.acting or not figure.moved

    def destinations(self, figure: Figure) -> list[str]:
        return self.mover(figure).destinations

    def strikes(self, figure: Figure) -> list[Strike]:
        """The legal ones, for a figure that may act."""
        if figure.index not in self._strikes:
            self._strikes[figure.index] = [
                Strike(figure.cell, target, attack.name)
                for attack in self.state.units[figure.unit].kit.attacks
                for target in in_sight(self.ground, figure, attack, self.occupants)
                if not next(self._against_attack(figure, attack, target), None)
            ]
        return self._strikes[figure.index]

    def attack_of(self, strike: Strike) -> Attack:
        attacks = self.state.units[self.occupants[strike.origin].unit].kit.attacks
        return next(attack for attack in attacks if attack.name == strike.attack)

    def odds_of(self, strike: Strike) -> Odds:
        return odds_of(self.play, self.occupants[strike.origin], self.occupants[strike.target], self.attack_of(strike))

    def usual_strike(self, figure: Figure, target: str) -> Strike:
        """When no attack is named: the likeliest ordinary one, or else the one whose refusal says the most."""
        if legal := [strike for strike in self.strikes(figure) if strike.target == target]:
            return max(legal, key=lambda each: (not self.attack_of(each).special, self.odds_of(each)))
        far = target not in self.state.ground.beside[figure.cell]
        attack = max(self.state.units[figure.unit].kit.attacks, key=lambda each: (each.ranged == far, not each.special))
        return Strike(figure.cell, target, attack.name)

    def odds(self) -> dict[str, Fraction]:
        return {str(strike): self.odds_of(strike).wound for figure in self.figures() for strike in self.strikes(figure)}

    def options(self) -> list[Action]:
        strikes: list[Action] = []
        moves: list[Action] = []
        figures = self.figures()
        for figure in figures:
            strikes += self.strikes(figure)
            if self.may_move(figure):
                moves += map(Move, repeat(figure.cell), self.destinations(figure))
        options = strikes + moves
        if self.acting or self.has_begun:
            options.append(End())
        options += [Activate(unit.name) for unit in self.others]
        if self.play.is_on("extraction"):
            options += [out for each in figures if not any(self.objections(out := Extract(each.cell)))]
        return options

    def ranked(self) -> list[Action]:
        """Attacks come first, then the moves that end nearest to an enemy, so that the head of the list leads on."""
        walks = self._walks()

        def rank(answer: Action) -> int:
            if isinstance(answer, Move):
                return min(walk.get(answer.to, _FAR) for walk in walks)
            return -1 if isinstance(answer, Strike) else _LAST

        return sorted(self.options(), key=rank)

    def outline(self) -> list[str]:
        lines = []
        for figure in self.figures():
            if strikes := self.strikes(figure):
                lines.append(", ".join(f"{each} ({percent(self.odds_of(each).wound)})" for each in strikes))
            if self.may_move(figure) and (routes := self.mover(figure).routes()):
                cells = (cell + "!" * min(len(each.threats) for each in routes[cell]) for cell in sorted(routes))
                lines.append(f"move {figure.cell} to {' '.join(cells)}")
        lines += ["Each ! is a roll to disengage."] * any(line.startswith("move") and "!" in line for line in lines)
        rest = [str(each) for each in self.options() if not isinstance(each, Move | Strike)]
        return lines + [", ".join(rest)] * bool(rest)

    def _walks(self) -> list[dict[str, int]]:
        ground = self.ground
        return [ground.walks_to(cell) for cell, figure in self.occupants.items() if figure.seat != self.seat] or [{}]

    def sample(self, chance: Chance) -> Action:
        """Mostly an attack if there is one, or else a move toward an enemy. Now and then, anything at all."""
        if chance.random() >= 1 - _WHIMS:
            return super().sample(chance)
        unit = self.acting or one_of(chance, self.others)
        figures = [each for each in self.figures() if each.unit == unit.index]
        if strikes := [strike for figure in figures for strike in self.strikes(figure)]:
            return one_of(chance, strikes)
        for figure in filter(self.may_move, figures):
            if cells := self.destinations(figure):
                walk = min(self._walks(), key=lambda each: each.get(figure.cell, _FAR))
                return Move(figure.cell, weighted(chance, cells, [0.25 ** walk.get(cell, _FAR) for cell in cells]))
        return End() if self.acting else Activate(unit.name)

    def objections(self, answer: Action) -> Iterator[Refusal]:
        if isinstance(answer, End):
            if not (self.acting or self.has_begun):
                yield Refusal("M8", "A turn is for one card, though its figures need do nothing. Choose one.", True)
        elif isinstance(answer, Activate):
            yield from self._against_activating(answer.card)
        elif (figure := self.occupants.get(answer.origin)) is None:
            yield Refusal("M8", f"No figure stands on {answer.origin}.")
        elif figure.seat != self.seat:
            yield self._not_theirs(figure.name, figure.seat)
        else:
            yield from self._against_figure(figure, answer)

    def unit_called(self, name: str) -> Unit | None:
        return next((unit for unit in self.state.units if unit.name == name), None)

    def _not_theirs(self, name: str, seat: int) -> Refusal:
        player = self.play.player
        return Refusal("M8", f"{name} plays for {player(seat)}, and it is {player(self.seat)}'s turn.")

    def _against_activating(self, name: str) -> Iterator[Refusal]:
        unit = self.unit_called(name)
        if unit is None:
            yield Refusal("M1", f"{name} is in no team.")
        elif unit.seat != self.seat:
            yield self._not_theirs(name, unit.seat)
        elif unit not in self.present:
            yield Refusal("M8", f"{name} has no figure on the board.")
        elif unit is self.acting:
            yield Refusal("M8", f"{name} is acting already.")
        elif refusal := against_acting(self.play, unit, self.present):
            yield refusal

    def _against_figure(self, figure: Figure, answer: Move | Strike | Extract) -> Iterator[Refusal]:
        unit = self.state.units[figure.unit]
        if unit is not self.acting:
            yield from filter(None, [against_acting(self.play, unit, self.present)])
        elif figure.attacked:
            yield Refusal("M8", f"{figure.name} has attacked, which ends its part in this turn.", True)
        elif figure.moved and not isinstance(answer, Strike):
            yield Refusal("M8", f"{figure.name} has had its move, and can only attack now.", True)
        if isinstance(answer, Extract):
            yield from self._against_extracting(figure, unit)
        elif isinstance(answer, Strike):
            if (target := self.occupants.get(answer.target)) is None or target.seat == self.seat:
                yield Refusal("M20", f"No enemy stands on {answer.target}.")
            else:
                yield from self._against_attack(figure, self.attack_of(answer), answer.target)
        elif answer.to in self.occupants:
            yield Refusal("M14", f"{self.occupants[answer.to].name} stands on {answer.to}.")
        elif answer.to not in self.destinations(figure):
            yield self.mover(figure).why_not(answer.to)

    def _against_attack(self, figure: Figure, attack: Attack, target: str) -> Iterator[Refusal]:
        if attack.special and figure.unit == self.state.acting and attack.name in self.state.tried:
            yield Refusal("M23", f"{attack.name} has been tried this turn. Use another attack, or end the turn.", True)
        yield from out_of_reach(self.state, figure, attack, target, self.occupants)

    def _against_extracting(self, figure: Figure, unit: Unit) -> Iterator[Refusal]:
        area = self.state.area(self.seat)
        if not self.play.is_on("extraction"):
            yield Refusal("M12", "Extraction is a house rule, and it is off in this game.", True)
        elif figure.cell not in self.state.ground.areas[area]:
            yield Refusal("M12", f"{figure.name} is on {figure.cell}, outside start area {area}.", True)
        elif unit.leads and (other := next((each for each in self.own if each.unit != unit.index), None)):
            yield Refusal("M12", f"A Leader cannot extract while {other.name} is in play.", True)

    def describe(self, answer: Action) -> str:
        if isinstance(answer, End):
            return f"{self.play.player(self.seat)} ends the turn"
        if isinstance(answer, Activate):
            return f"{answer.card} acts"
        name = self.occupants[answer.origin].name
        if isinstance(answer, Strike):
            return f"{name} attacks {self.occupants[answer.target].name}"
        return f"{name} moves to {answer.to}" if isinstance(answer, Move) else f"{name} extracts"
