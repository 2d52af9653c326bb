"""The question during a fight: a roll, before which effects may be declared and a group may grow (S7, S11, S12)."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from companion.engine.cards import Card
from companion.engine.dice import D6, Pool
from companion.engine.errors import Refusal
from companion.engine.prompts import Answer, Roll, RollWindow
from companion.engine.words import count

from .answers import Join, Use
from .box import box_of
from .cards import clauses, is_nuke
from .odds import Prospects
from .state import Fight, Play, card_of
from .targets import Reach
from .totals import attack_side, defence_side, has_nuked
from .vocabulary import DECLARED


class FightPrompt(RollWindow):
    takes = (Roll, Use, Join)

    def __init__(self, play: Play, fight: Fight) -> None:
        self.play, self.fight = play, fight
        side = (defence_side if fight.attack_faces else attack_side)(play, fight)
        key, dice = "defence" if fight.attack_faces else "attack", count(side.dice, "die", "dice")
        purpose = f"for {side.name}" if not side.seat else "to defend" if fight.attack_faces else "to attack"
        seat = side.seat or play.state.active
        super().__init__(key, "S4", seat, Pool(D6, side.dice), f"Roll {dice} {purpose}", f"{side.name}'s roll")
        self.parties = (play.state.active, fight.defender)

    @property
    def text(self) -> str:
        return super().text + ", or first use a card" * any(isinstance(each, Use) for each in self.options())

    def options(self) -> list[Any]:
        state, fight, box = self.play.state, self.fight, box_of(self.play.cards)
        options: list[Answer] = []
        for seat in (0, fight.defender) if fight.defender else (0,):
            usable = [key for key in state.ledger(seat or state.active).cards if key in box.declarable]
            for key in sorted(usable, key=box.nukes.__contains__, reverse=True):
                if not any(self._against_use(box.known[key], seat or state.active)):
                    options.append(Use(box.known[key].name, seat))
        if not (fight.defender or fight.begun or self.thrown):
            options += [Join(box.known[key].name) for key in Reach(self.play).joiners(fight.zombies + fight.waiting)]
        return options

    def objections(self, answer: Answer) -> Iterator[Refusal]:
        if isinstance(answer, Use):
            yield from self._against_use(card_of(self.play, answer.card), answer.seat or self.play.state.active)
        elif isinstance(answer, Join):
            yield from self._against_join(answer)

    def _against_use(self, card: Card, seat: int) -> Iterator[Refusal]:
        play, fight, nuke = self.play, self.fight, is_nuke(card)
        if seat not in (play.state.active, fight.defender):
            yield Refusal("S12", f"{play.player(seat)} is not in this fight.")
        if not clauses(card, DECLARED):
            yield Refusal("S7", f"{card.name} has no effect that Tableside can declare before the dice.")
        if nuke and has_nuked(play, fight, seat):
            yield Refusal("S11", "That target is down to one die already.")
        if card.key not in play.state.ledger(seat).cards:
            yield Refusal("S11" if nuke else "S7", f"{card.name} is not in {play.player(seat)}'s ledger.", True)
        if fight.attack_faces or self.thrown:
            if nuke and fight.defender:
                yield Refusal("S12", f"Against a player, {card.name} comes before the attacker rolls.", True)
            elif not nuke or play.rules["nuke_until"] == "first_die":
                yield Refusal("S7", f"It is too late for {card.name}: a die has been rolled.", True)
            elif fight.attack_faces and self.thrown:
                yield Refusal("S7", f"It is too late for {card.name}: the defence has begun to roll.", True)

    def _against_join(self, join: Join) -> Iterator[Refusal]:
        fight = self.fight
        if fight.defender:
            yield Refusal("S12", "No Zombie can join a fight between players.")
        elif fight.begun or self.thrown:
            yield Refusal("S4", "A die has been rolled, so the target is settled.")
        else:
            yield from Reach(self.play).objections((*fight.zombies, *fight.waiting, join.zombie))

    def odds(self) -> dict[str, Fraction]:
        return {"roll": Prospects(self.play).chance(self.fight)}

    def describe(self, answer: Answer) -> str:
        if isinstance(answer, Use):
            return f"{self.play.player(answer.seat or self.play.state.active)} uses {answer.card}"
        return f"{answer.zombie} joins the group" if isinstance(answer, Join) else self._label
