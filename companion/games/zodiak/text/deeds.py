"""All of the shared language's verbs, and what its texts do to the turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine.abilities.records import Due, Lasting, Marks, Text
from companion.engine.abilities.table import Deed

from .. import events
from ..rules import changes
from ..rules.position import Position
from ..state import ACTION_1, ACTION_2, ACTIVATIONS, COMBAT, HAND_LIMIT, MOVES, Unit, other
from . import effects, standing
from .card_deeds import CardDeeds
from .in_play import Source
from .playable import CANCELS, LATER


class Deeds(CardDeeds):
    def _in_own_turn(self, deed: Deed, remark: str) -> bool:
        if is_own := deed.thing.seat == self.state.active:
            self.play.tell(events.Noted(f"{deed.name} {remark}"))
        return is_own

    def do_more_moves(self, deed: Deed) -> None:
        if self._in_own_turn(deed, f"leaves {deed.thing.name} with {self.state.moves + deed.amount} to move"):
            self.state.moves += deed.amount

    def do_more_activations(self, deed: Deed) -> None:
        if self._in_own_turn(deed, f"leaves {deed.thing.name} with {self.state.activations + deed.amount} to activate"):
            self.state.activations += deed.amount

    def do_move_again(self, deed: Deed) -> None:
        unit = self._standing_unit(deed.thing)
        if unit and unit.moved_on == self.state.turn and self._in_own_turn(deed, f"lets {unit.name} move again"):
            # Its first move stays spent (K35), and it is still one of the three Units that move (K8).
            unit.moved_on = -1
            self.state.moves += 1

    def do_more_combat(self, deed: Deed) -> None:
        """Before the first Combat, each Unit has a second attack instead, which comes to the same."""
        if self.state.phase == ACTION_1 and self._in_own_turn(deed, f"lets {deed.thing.name}'s Units attack twice"):
            for unit in self.state.army(self.state.active):
                marks = self.records.marks.setdefault(str(unit.id), Marks([]))
                marks.boosts.append(Lasting("more attacks", 1, deed.name, "turn", unit.seat))
        elif self._in_own_turn(deed, f"gives {deed.thing.name} another Combat"):
            self.state.phase = ACTION_1
            for unit in self.state.army(self.state.active):
                unit.attacked_on = 0
                if self.play.setup.edition >= 4:
                    self.records.uses.get("turn", {}).pop(f"{unit.id} attacks", None)

    def do_forgo_combat(self, deed: Deed) -> None:
        if self._in_own_turn(deed, f"leaves {deed.thing.name} with no Combat this turn"):
            self.state.phase = ACTION_2

    def do_spend_move(self, deed: Deed) -> None:
        left = max(0, self.state.moves - deed.amount)
        if self._in_own_turn(deed, f"leaves {deed.thing.name} with {left} to move"):
            self.state.moves = left

    def do_end_combat(self, deed: Deed) -> None:
        if self.state.phase == COMBAT:
            self.state.close_combat()
            self.play.tell(events.Announced(f"{deed.name} ends Combat"))
        if self.state.attack:
            changes.cancel(self.play, deed.name, self.state.attack)

    def _cancel(self, deed: Deed, kinds: Sequence[str]) -> bool:
        links = [link for link in self.state.chain.links if link.kind in kinds]
        if deed.what:
            links = [link for link in links[-1:] if self.cards[link.name].kind == deed.what]
        for link in links[-1:]:
            changes.cancel(self.play, deed.name, link)
        return bool(links)

    def withdraw(self, text: Text) -> None:
        links = [link for link in self.state.chain.links if (link.seat, link.name) == (text.seat, text.card)]
        for link in links[-1:]:
            link.cancelled = True

    def do_cancel_attack(self, deed: Deed) -> bool:
        return self._cancel(deed, CANCELS["cancel_attack"])

    def do_cancel_card(self, deed: Deed) -> bool:
        return self._cancel(deed, CANCELS["cancel_card"])

    def do_cancel_ability(self, deed: Deed) -> bool:
        return self._cancel(deed, CANCELS["cancel_ability"])

    def do_cancel_either(self, deed: Deed) -> bool:
        return self._cancel(deed, CANCELS["cancel_either"])

    def do_cancel(self, deed: Deed) -> bool:
        return deed.happening is not None and self._cancel(deed, (deed.happening.event,))

    async def settle_attack(self) -> None:
        """The attack's own effect comes before the fallen are taken off, and all that it sets off after."""
        records = self.records
        while own := [due for due in records.due if due.text.role == "attack" or self._is_on_its_hit(due)]:
            records.due.remove(own[0])
            await self._carry_out(own[0], None)

    def _is_on_its_hit(self, due: Due) -> bool:
        """What a Unit's ability or Equipment does on a hit comes as early, though it earns no level."""
        hit, this = due.happening, due.text.this
        if self.play.setup.edition < 4 or not (hit and hit.actor and this):
            return False
        return hit.event in ("hit", "wound") and this.id == hit.actor.id

    def begin_turn(self, seat: int) -> None:
        super().begin_turn(seat)
        for marks in self.records.marks.values():
            marks.boosts = [
                replace(each, until="turn")
                if (each.until, each.seat) in (("your next turn", seat), (LATER, seat))
                else each
                for each in marks.boosts
            ]
        self._wound(self.state.army(seat), "wound at its start")
        position = Position(self.play)
        for unit in self.state.army(seat) if "regeneration" in position.granted else ():
            for grant in self.grants(self.thing(unit), "regeneration"):
                changes.heal(position, grant.reason, unit, grant.amount)
        if card := position.on_player(other(seat), "open hand"):
            self.play.tell(events.Announced(f"{card} keeps {self.play.player(other(seat))}'s hand shown"))
        self.hand_out_plays()

    def hand_out_plays(self) -> None:
        """The moves and activations that texts add to each turn, as far as this one has not had them."""
        state, player = self.state, self.player(self.state.active)
        for counter, usual in (("moves", MOVES), ("activations", ACTIVATIONS)):
            if self.position.granted.isdisjoint((f"more {counter}", f"most {counter}")):
                continue
            caps = (grant.amount for grant in self.grants(player, f"most {counter}"))
            change = min([usual + self.total(player, f"more {counter}"), *caps]) - usual
            had = standing.this_turn(self.play, f"more {counter}")
            standing.note(self.play, f"more {counter}", change)
            setattr(state, counter, max(0, getattr(state, counter) + change - had))

    def reach_end_phase(self) -> None:
        self.happened("turn end", self.player(self.state.active))
        self._wound(self.state.army(self.state.active), "wound at its end")
        self._wound(list(self.state.units.values()), "wound at each end")
        for unit in list(self.state.units.values()) if "doomed" in self.position.granted else ():
            if card := unit.cell and self.has(unit, "doomed"):
                source = Source(other(unit.seat), card, tags=("effect",))
                if not (self.play.setup.edition >= 4 and changes.withstands(Position(self.play), source, unit)):
                    effects.destroy(self.play, unit)

    def _wound(self, units: Sequence[Unit], trait: str) -> None:
        for unit in units if self.records.marks else ():
            for grant in self.grants(self.thing(unit), trait):
                source, position = Source(other(unit.seat), grant.reason, tags=("effect",)), Position(self.play)
                changes.harm(
                    position, source, unit, grant.amount, changes.protection(position, source, unit, grant.amount)
                )

    def hand_limit(self, seat: int) -> int:
        player = self.player(seat)
        if self.reason_for(player, "no hand limit"):
            return self.state.side(seat).hand
        limits = [grant.amount for grant in self.grants(player, "hand limit")] or [HAND_LIMIT]
        return max(0, limits[-1] + self.total(player, "more cards kept"))

    def end_turn(self) -> None:
        active = self.state.active
        for id in (self.player(active).id, *(str(unit.id) for unit in self.state.army(active))):
            if marks := self.records.marks.get(id):
                marks.boosts = [_a_turn_older(each) for each in marks.boosts]
        self.expire("turn")


def _a_turn_older(boost: Lasting) -> Lasting:
    if not boost.until.startswith("turns "):
        return boost
    left = int(boost.until.removeprefix("turns ")) - 1
    return replace(boost, until=f"turns {left}" if left else "turn")
