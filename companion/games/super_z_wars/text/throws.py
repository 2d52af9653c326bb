"""Carries out what card texts order on the dice of a fight."""

from collections.abc import Sequence

from companion.engine.abilities.choices import ChoicePrompt, Choose
from companion.engine.abilities.events import EffectNoted
from companion.engine.abilities.records import Thing
from companion.engine.abilities.table import Deed
from companion.engine.dice import D6, Faces, Pool
from companion.engine.prompts import RollPrompt
from companion.engine.words import count

from .. import events
from . import outcomes
from .effects import MOST_DICE
from .table import City


class Throws(City):
    def _set_faces(self, thing: Thing, faces: Faces) -> None:
        assert self.bout is not None
        if thing.id == self.attacker.id:
            self.bout.attack_faces = faces
        else:
            self.bout.defence_faces = faces

    def _change(self, deed: Deed, old: Faces, new: Faces, how: str) -> None:
        kept = list(self.faces(deed.thing))
        for face in old:
            kept.remove(face)
        self._set_faces(deed.thing, (*kept, *new))
        self.play.tell(events.DiceChanged(deed.name, deed.thing.name, old, new, how))

    async def _throw(self, deed: Deed, dice: int, verb: str) -> Faces:
        text = f"{verb} {count(dice, 'die', 'dice')} for {deed.thing.name}"
        seat, pool = deed.thing.seat or self.state.active, Pool(D6, dice)
        return (await RollPrompt("reroll", "S8", seat, pool, text, f"The {verb.lower()} for {deed.name}")).faces

    def _may_reroll(self, deed: Deed) -> bool:
        side = self.defence if deed.thing in self.defence else [deed.thing]
        bans = self.on_the_side(side, outcomes.NO_REROLLS.name)
        if bans:
            self.play.tell(EffectNoted(bans[0].reason, f"{deed.thing.name}'s dice cannot be rerolled"))
        return not bans

    async def _reroll(self, deed: Deed, old: Sequence[int]) -> bool:
        if not (old and self._may_reroll(deed)):
            return False
        self._change(deed, tuple(old), await self._throw(deed, len(old), "Reroll"), "rerolled")
        return True

    async def _pick_faces(self, deed: Deed, most: int, verb: str) -> list[int]:
        left, picked = sorted(self.faces(deed.thing)), list[int]()
        while left and len(picked) < most:
            buttons = {str(face): f"{verb} the {face}" for face in left}
            question = f"For {deed.name}, pick a die of {deed.thing.name}"
            if len(buttons) == 1 and not picked:
                answer: object = Choose(str(left[0]))
            else:
                answer = await ChoicePrompt(deed.text.seat, "S8", question, buttons, may_skip=bool(picked))
            if not isinstance(answer, Choose):
                break
            picked.append(int(answer.choice))
            left.remove(picked[-1])
        return picked

    async def do_reroll(self, deed: Deed) -> bool:
        return self._may_reroll(deed) and await self._reroll(deed, await self._pick_faces(deed, deed.amount, "Reroll"))

    async def do_reroll_all(self, deed: Deed) -> bool:
        return await self._reroll(deed, self.faces(deed.thing))

    async def do_reroll_highest(self, deed: Deed) -> bool:
        return await self._reroll(deed, sorted(self.faces(deed.thing))[-1:])

    async def do_reroll_lowest(self, deed: Deed) -> bool:
        return await self._reroll(deed, sorted(self.faces(deed.thing))[:1])

    async def do_reroll_face(self, deed: Deed) -> bool:
        return await self._reroll(deed, [face for face in self.faces(deed.thing) if face == deed.amount])

    async def do_reroll_low(self, deed: Deed) -> bool:
        return await self._reroll(deed, [face for face in self.faces(deed.thing) if face <= deed.amount])

    async def do_turn_die(self, deed: Deed) -> bool:
        if old := await self._pick_faces(deed, 1, "Turn"):
            self._change(deed, tuple(old), (deed.amount,), "turned")
        return bool(old)

    def do_swap_dice(self, deed: Deed) -> bool:
        own = deed._replace(thing=self.player(deed.text.seat))
        ours, theirs = self.faces(own.thing), self.faces(deed.thing)
        if ours and theirs:
            self._change(own, ours, theirs, "swapped")
            self._change(deed, theirs, ours, "swapped")
        return bool(ours and theirs)

    def _turn(self, deed: Deed, old: Sequence[int], face: int) -> bool:
        if old:
            self._change(deed, tuple(old), (max(1, min(6, face)),) * len(old), "turned")
        return bool(old)

    def do_turn_all(self, deed: Deed) -> bool:
        return self._turn(deed, self.faces(deed.thing), deed.amount)

    def do_turn_lowest(self, deed: Deed) -> bool:
        return self._turn(deed, sorted(self.faces(deed.thing))[:1], deed.amount)

    def do_turn_highest(self, deed: Deed) -> bool:
        return self._turn(deed, sorted(self.faces(deed.thing))[-1:], deed.amount)

    def do_match_dice(self, deed: Deed) -> bool:
        faces = sorted(self.faces(deed.thing))
        return self._turn(deed, faces[:1], max(faces, default=0))

    async def do_flip_die(self, deed: Deed) -> bool:
        old = await self._pick_faces(deed, 1, "Flip")
        return self._turn(deed, old, 7 - sum(old))

    async def do_raise_die(self, deed: Deed) -> bool:
        old = await self._pick_faces(deed, 1, "Raise")
        return self._turn(deed, old, sum(old) + deed.amount)

    async def do_nudge_die(self, deed: Deed) -> bool:
        if not (old := await self._pick_faces(deed, 1, "Turn")):
            return False
        faces = [face for face in range(1, 7) if 0 < abs(face - old[0]) <= deed.amount]
        buttons = {str(face): f"Make it a {face}" for face in faces}
        answer = await ChoicePrompt(deed.text.seat, "S8", f"For {deed.name}, what does the {old[0]} become?", buttons)
        return isinstance(answer, Choose) and self._turn(deed, old, int(answer.choice))

    async def do_set_die(self, deed: Deed) -> bool:
        return await self.do_nudge_die(deed._replace(amount=5))

    async def do_swap_die(self, deed: Deed) -> bool:
        own = deed._replace(thing=self.player(deed.text.seat))
        if not (self.faces(own.thing) and self.faces(deed.thing)):
            return False
        ours, theirs = tuple(await self._pick_faces(own, 1, "Give")), tuple(await self._pick_faces(deed, 1, "Take"))
        self._change(own, ours, theirs, "swapped")
        self._change(deed, theirs, ours, "swapped")
        return True

    async def _add_dice(self, deed: Deed, dice: int) -> Faces:
        faces = self.faces(deed.thing)
        if not faces or (dice := min(dice, MOST_DICE - len(faces))) <= 0:
            return ()
        more = await self._throw(deed, dice, "Roll")
        self._set_faces(deed.thing, (*faces, *more))
        self.play.tell(EffectNoted(deed.name, f"{deed.thing.name} adds {' and '.join(map(str, more))} to the dice"))
        return more

    async def do_add_dice(self, deed: Deed) -> bool:
        return bool(await self._add_dice(deed, deed.amount))

    async def do_explode(self, deed: Deed) -> bool:
        latest = self.faces(deed.thing)
        explodes = deed.amount in latest
        while latest:
            latest = await self._add_dice(deed, latest.count(deed.amount))
        return explodes

    async def _roll_twice(self, deed: Deed, sign: int) -> bool:
        if not (first := self.faces(deed.thing)):
            return False
        second = await self._throw(deed, len(first), "Roll")
        if sign * sum(second) > sign * sum(first):
            self._change(deed, first, second, "rolled again")
        else:
            self.play.tell(EffectNoted(deed.name, f"{deed.thing.name}'s first roll stands"))
        return True

    async def do_best_of_two(self, deed: Deed) -> bool:
        return await self._roll_twice(deed, 1)

    async def do_worst_of_two(self, deed: Deed) -> bool:
        return await self._roll_twice(deed, -1)
