"""What the shared language's verbs do on the field."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine.abilities.performing import agrees
from companion.engine.abilities.records import Happening, Lasting, Marks, Text, Thing
from companion.engine.abilities.table import Deed
from companion.engine.language.meaning import PLAYER
from companion.engine.words import count

from .. import events
from ..names import HERO
from ..rules import changes, moving, placing
from ..rules.decks import DECK_SIZE
from ..rules.field import NEIGHBOURS, POINTS, SUMMONING_LINES, onward, toward
from ..rules.position import Position
from ..state import ACTION_1, COMBAT, HAND_LIMIT, Call, Play, Side, Unit, other
from . import effects
from .in_play import Source
from .playable import CANCELS, GRAVE, ZONE
from .table import Table


class Deeds(Table):
    """Unlike a `Table`, it looks at the field afresh each time, since it changes it."""

    def __init__(self, play: Play) -> None:
        super().__init__(Position(play))

    @property
    def position(self) -> Position:
        return Position(self.play, self)

    def texts(self) -> Sequence[Text]:
        return [*self.lying_texts(), *self.strike_texts()]

    def _standing_unit(self, thing: Thing | None) -> Unit | None:
        unit = self.unit(thing)
        return unit if unit and self.position.hp(unit) > 0 else None

    def _source(self, deed: Deed) -> Source:
        text, unit = deed.text, self.unit(deed.text.this)
        own = unit if unit and unit.seat == text.seat else None
        return Source(text.seat, deed.name, own, tags=self.tags_of(text))

    def _side(self, deed: Deed) -> Side:
        return self.state.side(deed.thing.seat)

    # HP

    def do_damage(self, deed: Deed) -> bool:
        if not (unit := self._standing_unit(deed.thing)):
            return False
        link, source = self.state.resolving, self._source(deed)
        # K30: a Cancer takes what the other Unit would have.
        victim = (
            link and link.name == deed.text.card and link.shielded == unit.id and self.state.unit(link.shield)
        ) or unit
        position = Position(self.play)
        changes.harm(position, source, victim, deed.amount, changes.protection(position, source, unit, deed.amount))
        self._fell_if_spent(deed, victim)
        return True

    def do_lose_life(self, deed: Deed) -> bool:
        if not (unit := self._standing_unit(deed.thing)):
            return False
        credit = deed.text.seat if deed.text.seat != unit.seat else 0
        self.play.tell(events.Hit(credit, deed.name, unit.name, deed.amount, (), deed.amount, self.position.hp(unit)))
        unit.damage += deed.amount
        self.state.quiet_turns = -1
        self._fell_if_spent(deed, unit)
        return True

    def do_pay(self, deed: Deed) -> bool:
        unit = self.state.hero(deed.thing.seat) if deed.thing.sort == PLAYER else self.unit(deed.thing)
        if not (unit and self.can_pay("pay", deed.thing, deed.amount)):
            return False
        self.play.tell(events.Paid(unit.name, deed.amount, self.position.hp(unit)))
        unit.damage += deed.amount
        return True

    def do_heal(self, deed: Deed) -> bool:
        if unit := self.unit(deed.thing):
            changes.heal(Position(self.play), deed.name, unit, deed.amount)
        return unit is not None

    def do_heal_fully(self, deed: Deed) -> bool:
        return (unit := self.unit(deed.thing)) is not None and self.do_heal(deed._replace(amount=unit.damage))

    def do_set_hp(self, deed: Deed) -> bool:
        if not (unit := self._standing_unit(deed.thing)):
            return False
        change = deed.amount - self.position.hp(unit)
        return (self.do_heal if change >= 0 else self.do_lose_life)(deed._replace(amount=abs(change)))

    def do_halve_hp(self, deed: Deed) -> bool:
        unit = self._standing_unit(deed.thing)
        return unit is not None and self.do_lose_life(deed._replace(amount=self.position.hp(unit) // 2))

    def do_defeat(self, deed: Deed) -> bool:
        if deed.thing.sort == ZONE:
            return self.do_clear(deed)
        if unit := self._standing_unit(deed.thing):
            self._fell(deed, unit)
        return unit is not None

    def _fell_if_spent(self, deed: Deed, unit: Unit) -> None:
        if unit.cell and self.position.hp(unit) <= 0:
            self._fell(deed, unit)

    def _fell(self, deed: Deed, unit: Unit) -> None:
        source, is_attack = self._source(deed), deed.text.role == "attack"
        actor = self.thing(source.unit) if source.unit else self.player(source.seat)
        unit.felled_by = Happening("defeat", actor, tags=(*source.tags, "attack") if is_attack else source.tags)
        effects.destroy(self.play, unit)
        if is_attack and not unit.cell and source.unit and source.unit.seat != unit.seat:
            effects.reward(self.play, source.unit)

    def do_give_up(self, deed: Deed) -> bool:
        unit = self._standing_unit(deed.thing)
        if not unit or unit.unit_class == HERO:
            return False
        changes.bury(self.play, unit, given_up=True)
        return True

    def do_level_up(self, deed: Deed) -> bool:
        unit = self._standing_unit(deed.thing)
        for _ in range(deed.amount):
            if unit:
                changes.raise_level(self.play, unit)
        return unit is not None

    def do_forgo_move(self, deed: Deed) -> None:
        if unit := self.unit(deed.thing):
            unit.moved_on, self.state.moves = self.state.turn, max(0, self.state.moves - 1)

    def do_forgo_attack(self, deed: Deed) -> None:
        if unit := self.unit(deed.thing):
            unit.attacked_on = self.state.turn

    def do_exhaust(self, deed: Deed) -> None:
        thing = deed.thing
        until, when = ("turn", "this turn") if thing.seat == self.state.active else ("its next turn", "its next turn")
        bans = [Lasting(ban, 1, deed.name, until, thing.seat) for ban in ("cannot move", "cannot attack")]
        self.records.marks.setdefault(thing.id, Marks([])).boosts += bans
        self.play.tell(events.Noted(f"{thing.name} sits {when} out"))

    # Moving

    def _movable(self, thing: Thing | None, deed: Deed) -> Unit | None:
        """What holds a Unit to its square holds it against its owner's cards too."""
        unit, position = self._standing_unit(thing), Position(self.play)
        if unit is None or effects.stands_fast(position, self._source(deed), unit):
            return None
        return None if unit.seat == deed.text.seat and moving.restraints(position, unit) else unit

    def _put(self, unit: Unit, cell: str, how: str) -> None:
        self.play.tell(events.Moved(unit.name, unit.cell, cell, how))
        self.state.stand(unit, cell)

    async def _to_one_of(self, deed: Deed, unit: Unit, cells: Sequence[str], *, may_stay: bool = False) -> bool:
        empty = self.squares([cell for cell in POINTS if cell in cells and cell not in self.state.units])
        question = f"For {deed.name}, where does {unit.name} go?"
        square = await self.choose(deed.text.seat, question, empty, may_skip=may_stay)
        # The field can be edited while the question is open.
        if not (square and unit.cell) or square.spot in self.state.units:
            return False
        self._put(unit, square.spot, "moves")
        self.happened("move", self.thing(unit))
        return True

    async def do_move(self, deed: Deed) -> bool:
        if not (unit := self._movable(deed.thing, deed)):
            return False
        reached = {unit.cell}
        for _ in range(min(deed.amount, len(POINTS))):
            reached |= {to for cell in reached for to in NEIGHBOURS[cell] if to not in self.state.units}
        return await self._to_one_of(deed, unit, list(reached), may_stay=True)

    async def do_teleport(self, deed: Deed) -> bool:
        return (unit := self._movable(deed.thing, deed)) is not None and await self._to_one_of(deed, unit, list(POINTS))

    async def do_send_home(self, deed: Deed) -> bool:
        unit = self._movable(deed.thing, deed)
        return unit is not None and await self._to_one_of(deed, unit, SUMMONING_LINES[unit.seat])

    def do_place(self, deed: Deed) -> None:
        if (unit := self.unit(deed.thing)) and deed.whom:
            self._put(unit, deed.whom.spot, "goes")

    def do_push(self, deed: Deed) -> bool:
        unit = self._standing_unit(deed.thing)
        return unit is not None and effects.push(self.play, self._source(deed), unit, deed.amount)

    def do_push_away(self, deed: Deed) -> bool:
        unit, this = self._standing_unit(deed.thing), self.unit(deed.text.this)
        return bool(
            unit
            and this
            and effects.push(self.play, self._source(deed), unit, deed.amount, onward(this.cell, unit.cell))
        )

    def do_pull(self, deed: Deed) -> bool:
        unit, this = self._standing_unit(deed.thing), self.unit(deed.text.this)
        return bool(
            unit
            and this
            and effects.push(self.play, self._source(deed), unit, deed.amount, toward(unit.cell, this.cell))
        )

    def do_swap(self, deed: Deed) -> bool:
        one, two = self._movable(deed.thing, deed), self._movable(deed.whom, deed)
        if not (one and two) or one is two:
            return False
        first, second = one.cell, two.cell
        self.state.stand(two, "")
        self._put(one, second, "goes")
        self.state.stand(two, first)
        self.play.tell(events.Moved(two.name, second, first, "goes"))
        return True

    # The Bench, the Grave and the Zone

    async def do_call(self, deed: Deed, *, from_grave: bool = False) -> bool:
        call = Call(deed.thing.seat, "K25", deed.what.removesuffix("Unit").strip().lower(), from_grave)
        self.called = []
        while len(self.called) < deed.amount and (unit := await placing.call_now(self.play, call)):
            self.called.append(unit)
        return bool(self.called)

    async def do_revive(self, deed: Deed) -> bool:
        return await self.do_call(deed, from_grave=True)

    def do_bench(self, deed: Deed) -> bool:
        side = self._side(deed)
        buried = [unit for unit in side.grave if str(unit.id) == deed.thing.id]
        unit = next(iter(buried), None) if deed.thing.sort == GRAVE else self._standing_unit(deed.thing)
        if not unit or unit.unit_class == HERO:
            return False
        self.play.tell(events.Announced(f"{unit.name} goes from {unit.cell or 'the Grave'} to the Bench"))
        if unit.cell:
            changes.leave_field(self.play, unit)
        else:
            side.grave.remove(unit)
        side.bench += 1
        return True

    def do_clear(self, deed: Deed) -> bool:
        if card := self.zone_card(deed.thing):
            changes.leave_zone(self.play, self._side(deed), card, f"{deed.name} destroys it")
        return card is not None

    def do_strip(self, deed: Deed) -> bool:
        worn = [(side, card) for side in self.state.sides for card in side.zone if str(card.bearer) == deed.thing.id]
        for side, card in worn:
            changes.leave_zone(self.play, side, card, f"{deed.name} destroys it")
        return bool(worn)

    def do_take_back(self, deed: Deed) -> bool:
        if card := self.zone_card(deed.thing):
            changes.leave_zone(self.play, self._side(deed), card, "it goes back to the hand")
            self._side(deed).hand += 1
            if self._side(deed).shown.get(card.name):
                self._side(deed).shown[card.name] -= 1
        return card is not None

    def do_leave(self, deed: Deed) -> bool:
        if card := self.zone_card(Thing(deed.text.key, deed.text.card, deed.text.seat)):
            changes.leave_zone(self.play, self.state.side(deed.text.seat), card, "its text says so")
        return card is not None

    # Players

    def do_draw(self, deed: Deed) -> bool:
        return changes.draw(self.play, self._side(deed), deed.amount, deed.name) > 0

    def do_draw_up(self, deed: Deed) -> bool:
        short = deed.amount - self._side(deed).hand
        return short > 0 and self.do_draw(deed._replace(amount=short))

    def do_search(self, deed: Deed) -> bool:
        side = self._side(deed)
        found = min(deed.amount, side.deck)
        side.deck -= found
        return self._takes(deed, found, "their deck, and shuffles")

    def do_recover(self, deed: Deed) -> bool:
        side = self._side(deed)
        discarded = max(0, DECK_SIZE - side.deck - side.hand - len(side.zone))
        # The card that is being played may lie on that pile already, and does not bring itself back.
        return self._takes(deed, min(deed.amount, max(0, discarded - (deed.text.role == "spent"))), "the discard pile")

    def _takes(self, deed: Deed, cards: int, pile: str) -> bool:
        side = self._side(deed)
        side.hand += cards
        self.play.tell(
            events.Announced(f"{deed.thing.name} takes {count(cards, deed.what)} from {pile}, and holds {side.hand}")
        )
        return cards > 0

    def do_peek(self, deed: Deed) -> None:
        cards = count(min(deed.amount, self._side(deed).deck), "card")
        self.play.tell(
            events.Announced(f"For {deed.name}, {deed.thing.name} looks at {cards} from the top of their deck")
        )

    def do_mill(self, deed: Deed) -> bool:
        side = self._side(deed)
        lost = min(deed.amount, side.deck)
        side.deck -= lost
        self.play.tell(events.Announced(f"{deed.thing.name} discards {count(lost, 'card')} from the top of their deck"))
        return lost > 0

    def do_discard(self, deed: Deed, how: str = "") -> bool:
        had = self._side(deed).hand
        changes.discard(self.play, self._side(deed), deed.amount, f"{how}for {deed.name}")
        return had >= deed.amount

    async def do_buy_off(self, deed: Deed) -> bool:
        question = f"Discard {count(deed.amount, 'card')} to be spared {deed.name}?"
        can_pay = self._side(deed).hand >= deed.amount
        return can_pay and await agrees(self, deed.thing.seat, question) and self.do_discard(deed)

    def do_discard_at_random(self, deed: Deed) -> bool:
        return self.do_discard(deed, "at random ")

    def do_discard_hand(self, deed: Deed) -> bool:
        return self.do_discard(deed._replace(amount=self._side(deed).hand))

    def do_look_at_hand(self, deed: Deed) -> None:
        self.play.tell(
            events.Announced(f"{deed.thing.name} shows {self.play.player(other(deed.thing.seat))} their hand")
        )

    # The turn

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
        while own := [due for due in records.due if due.text.role == "attack"]:
            records.due.remove(own[0])
            await self._carry_out(own[0], None)

    def begin_turn(self, seat: int) -> None:
        super().begin_turn(seat)
        for marks in self.records.marks.values():
            marks.boosts = [
                replace(each, until="turn") if (each.until, each.seat) == ("your next turn", seat) else each
                for each in marks.boosts
            ]
        self._wound(self.state.army(seat), "wound at its start")
        self.hand_out_plays()

    def hand_out_plays(self) -> None:
        """The moves and activations that texts add to each turn, as far as this one has not had them."""
        state, player = self.state, self.player(self.state.active)
        for trait, counter in (("more moves", "moves"), ("more activations", "activations")):
            had = self.records.uses.get("turn", {}).get(trait, 0)
            if trait in self.position.granted and (more := self.total(player, trait) - had) > 0:
                self.records.uses.setdefault("turn", {})[trait] = had + more
                setattr(state, counter, getattr(state, counter) + more)

    def reach_end_phase(self) -> None:
        self.happened("turn end", self.player(self.state.active))
        self._wound(self.state.army(self.state.active), "wound at its end")
        self._wound(list(self.state.units.values()), "wound at each end")

    def _wound(self, units: Sequence[Unit], trait: str) -> None:
        for unit in units if self.records.marks else ():
            for grant in self.grants(self.thing(unit), trait):
                source, position = Source(other(unit.seat), grant.reason, tags=("effect",)), Position(self.play)
                changes.harm(
                    position, source, unit, grant.amount, changes.protection(position, source, unit, grant.amount)
                )

    def hand_limit(self, seat: int) -> int:
        player = self.player(seat)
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
