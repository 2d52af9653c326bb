"""The prompt for an action, with every rule that can forbid one (Z3, Z4, Z6 to Z9, Z16)."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from companion.engine.effects import Effect
from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt
from companion.engine.words import count

from .answers import Ability, AcceptDraw, Action, Attack, End, Exhaust, Move, Substitute
from .odds import chance_to_defeat
from .reach import aim_objections, behind, chosen_by, in_front_line, within_aim
from .resolution import ability_name, target_of, target_seat
from .state import PLACES, Fighter, Play, steps_between
from .sums import Standing

_NUMERALS = ("No", "One", "Two", "Three")


@lru_cache(maxsize=256)
def _moves(place: str, speed: int, diagonal: bool) -> tuple[Move, ...]:
    return tuple(Move(place, to) for to in PLACES if 0 < steps_between(place, to, diagonal) <= speed)


class ActionPrompt(Prompt[Action]):
    key, rule = "action", "Z4"
    takes = (Attack, Ability, Move, Substitute, Exhaust, End, AcceptDraw)
    opens_step = True

    def __init__(self, play: Play) -> None:
        self.play, self.army, self.seat = play, play.state.own, play.state.active

    @property
    def text(self) -> str:
        left = self.play.state.actions_left
        return f"{_NUMERALS[left] if left < len(_NUMERALS) else left} action{'' if left == 1 else 's'} left"

    def options(self) -> list[Action]:
        play, standing, diagonal = self.play, Standing(self.play), self.play.is_on("diagonal_moves")
        ready = [fighter for fighter in self.army.places.values() if fighter and not fighter.exhausted]
        options: list[Action] = [AcceptDraw()] if play.state.draw_offered else []
        options += self._aimed(ready)
        for fighter in ready:
            options += _moves(fighter.place, standing.speed(fighter), diagonal)
        if self.army.reserves:
            options += [Substitute(fighter.place) for fighter in ready]
        return [*options, *[Exhaust(fighter.place) for fighter in ready], End()]

    def _aimed(self, ready: list[Fighter]) -> list[Attack | Ability]:
        play, foes = self.play, self.play.state.foes_of(self.seat)
        several = len(foes) > 1
        targets = [fighter for army in foes for fighter in army.places.values() if fighter]
        in_front = [target for target in targets if in_front_line(play, target)]
        aimed: list[Attack | Ability] = [
            Attack(fighter.place, target.place, target.seat * several)
            for fighter in ready
            for target in (targets if fighter.ranged else in_front if in_front_line(play, fighter) else ())
        ]
        for fighter in ready:
            for number, ability in enumerate(fighter.abilities(), 1):
                if isinstance(ability, Effect) and (wanted := chosen_by(ability)):
                    marked = several and wanted.id == "foe"
                    reached = within_aim(play, fighter, ability, wanted)
                    aimed += [Ability(fighter.place, number, each.place, each.seat * marked) for each in reached]
                else:
                    aimed.append(Ability(fighter.place, number))
        return aimed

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
        steps = steps_between(fighter.place, to, self.play.is_on("diagonal_moves"))
        speed = Standing(self.play).speed(fighter)
        if steps == 0:
            yield Refusal("Z6", f"{fighter.name} is on {to} already.")
        elif steps > speed:
            how = "" if self.play.is_on("diagonal_moves") else ", never diagonally"
            yield Refusal(
                "Z6",
                f"{fighter.name} moves {count(speed, 'place')}{how}; {fighter.place} to {to} is {steps}.",
                True,
            )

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
