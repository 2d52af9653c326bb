"""The prompt for an action, with every rule that can forbid one (Z3, Z4, Z6 to Z9, Z16)."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from companion.engine.effects import Effect
from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt
from companion.engine.words import count

from .answers import Ability, AcceptDraw, Action, Attack, End, Exhaust, Move, Substitute
from .odds import chance_to_defeat
from .reach import aim_objections, behind, chosen_by, in_front_line
from .resolution import ability_name, target_of, target_seat
from .state import PLACES, Fighter, Play, steps_between
from .sums import bonuses

_NUMERALS = ("No", "One", "Two", "Three")


class ActionPrompt(Prompt[Action]):
    key, rule = "action", "Z4"
    takes = (Attack, Ability, Move, Substitute, Exhaust, End, AcceptDraw)
    opens_step = True

    def __init__(self, play: Play) -> None:
        self.play, self.army, self.seat = play, play.state.own, play.state.active
        self._speeds: dict[str, int] = {}

    @property
    def text(self) -> str:
        left = self.play.state.actions_left
        return f"{_NUMERALS[left] if left < len(_NUMERALS) else left} action{'' if left == 1 else 's'} left"

    def candidates(self) -> Iterable[Action]:
        if self.play.state.draw_offered:
            yield AcceptDraw()
        foes = self.play.state.foes_of(self.seat)
        targets = [(fighter.place, army.seat if len(foes) > 1 else 0) for army in foes for fighter in army.fighters]
        ready = [fighter for fighter in self.army.fighters if not fighter.exhausted]
        for fighter in ready:
            if fighter.ranged or in_front_line(self.play, fighter):
                yield from (Attack(fighter.place, *target) for target in targets)
        for fighter in ready:
            for number, ability in enumerate(fighter.abilities(), 1):
                wanted = chosen_by(ability)
                friends = [(friend.place, 0) for friend in self.army.fighters]
                aims = [("", 0)] if wanted is None else targets if wanted.id == "foe" else friends
                yield from (Ability(fighter.place, number, *aim) for aim in aims)
        for fighter in ready:
            yield from (Move(fighter.place, to) for to in PLACES if to != fighter.place)
        yield from (Substitute(fighter.place) for fighter in ready if self.army.reserves)
        yield from (Exhaust(fighter.place) for fighter in ready)
        yield End()

    def objections(self, answer: Action) -> Iterator[Refusal]:
        if isinstance(answer, End | AcceptDraw):
            if isinstance(answer, AcceptDraw) and not self.play.state.draw_offered:
                yield Refusal("Z21", "No draw is on offer, as a fighter can still be defeated.", True)
            return
        fighter = self.army.places[answer.place]
        if fighter is None:
            yield Refusal("Z4", f"{self.play.player(self.seat)} has no fighter on {answer.place}.")
            return
        if fighter.exhausted:
            yield Refusal("Z4", f"{fighter.name} is exhausted until the round ends.", True)
        match answer:
            case Attack():
                yield from self._attack_objections(fighter, answer)
            case Move():
                yield from self._move_objections(fighter, answer.to)
            case Ability():
                yield from self._ability_objections(fighter, answer)
            case Substitute() if not self.army.reserves:
                yield Refusal("Z7", f"There is no Reserve to take {fighter.name}'s place.", True)

    def _attack_objections(self, attacker: Fighter, attack: Attack) -> Iterator[Refusal]:
        play, seat = self.play, target_seat(self.play, attack)
        target = play.state.at(seat, attack.target)
        if seat == self.seat or play.state.army(seat).is_out:
            yield Refusal("Z8", "An attack is on a foe that is still in the game.")
        elif target is None:
            yield Refusal("Z8", f"{play.player(seat)} has no fighter on {attack.target}.")
        elif not attacker.ranged:
            if not in_front_line(play, attacker):
                yield behind(play, attacker, "Z8", "and melee attacks come from the front line")
            if not in_front_line(play, target):
                yield behind(play, target, "Z8", f"and {attacker.name} reaches only the front line")

    def _move_objections(self, fighter: Fighter, to: str) -> Iterator[Refusal]:
        steps, speed = self._steps(fighter, to), self._speed(fighter)
        if steps == 0:
            yield Refusal("Z6", f"{fighter.name} is on {to} already.")
        elif steps > speed:
            how = "" if self.play.is_on("diagonal_moves") else ", never diagonally"
            yield Refusal(
                "Z6",
                f"{fighter.name} moves {count(speed, 'place')}{how}; {fighter.place} to {to} is {steps}.",
                True,
            )

    def _steps(self, fighter: Fighter, to: str) -> int:
        return steps_between(fighter.place, to, self.play.is_on("diagonal_moves"))

    def _speed(self, fighter: Fighter) -> int:
        if fighter.place not in self._speeds:
            self._speeds[fighter.place] = max(0, 1 + bonuses(self.play, fighter).get("move", 0))
        return self._speeds[fighter.place]

    def _ability_objections(self, fighter: Fighter, use: Ability) -> Iterator[Refusal]:
        abilities = fighter.abilities()
        if use.number > len(abilities):
            has = f"only {count(len(abilities), 'ability', 'abilities')}" if abilities else "no ability to use"
            yield Refusal("Z4", f"{fighter.name} has {has}.")
            return
        ability = abilities[use.number - 1]
        wanted = chosen_by(ability)
        if wanted is None or not isinstance(ability, Effect):
            if use.target:
                yield Refusal("Z16", f"{fighter.name}'s ability takes no target.")
        elif target := target_of(self.play, use):
            yield from aim_objections(self.play, fighter, ability, wanted, target)
        else:
            missing = f"there is none on {use.target}" if use.target else "its place goes at the end of the line"
            yield Refusal("Z16", f"{fighter.name}'s ability needs a {wanted.id}; {missing}.")

    def describe(self, answer: Action) -> str:
        if isinstance(answer, End | AcceptDraw):
            return f"{self.play.player(self.seat)} ends the turn" if isinstance(answer, End) else "the draw"
        fighter = self.army.places[answer.place]
        assert fighter is not None
        match answer:
            case Attack():
                target = target_of(self.play, answer)
                assert target is not None
                return f"{fighter.name} attacks {target.name}"
            case Ability():
                return f"{fighter.name} uses {ability_name(fighter.abilities()[answer.number - 1])}"
            case Move():
                return f"{fighter.name} moves to {answer.to}"
        return f"{fighter.name} is {'substituted' if isinstance(answer, Substitute) else 'exhausted'}"

    def odds(self) -> dict[str, Fraction]:
        aimed = (answer for answer in self.options() if isinstance(answer, Attack | Ability))
        chances = {str(answer): chance_to_defeat(self.play, answer) for answer in aimed}
        return {line: chance for line, chance in chances.items() if chance is not None}
