"""What the shared language's verbs do to Benches, Graves, Zones, hands and decks."""

from collections.abc import Sequence

from companion.engine.abilities.performing import agrees
from companion.engine.abilities.records import Thing
from companion.engine.abilities.table import Deed
from companion.engine.words import count

from .. import events
from ..names import HERO
from ..rules import changes, placing
from ..rules.decks import DECK_SIZE
from ..rules.field import NEIGHBOURS, POINTS, SUMMONING_LINES, half_owner
from ..state import Call, Unit, other
from . import standing
from .playable import GRAVE, ZONE
from .unit_deeds import UnitDeeds


class CardDeeds(UnitDeeds):
    # The Bench, the Grave and the Zone

    async def do_call(self, deed: Deed, *, from_grave: bool = False, squares: Sequence[str] = ()) -> bool:
        call = Call(deed.thing.seat, "K25", deed.what.removesuffix("Unit").strip().lower(), from_grave, tuple(squares))
        self.called = []
        while len(self.called) < deed.amount and (unit := await placing.call_now(self.play, call)):
            self.called.append(unit)
        return bool(self.called)

    async def do_call_beside(self, deed: Deed) -> bool:
        return deed.whom is not None and await self.do_call(deed, squares=NEIGHBOURS[deed.whom.spot])

    async def do_call_in_place(self, deed: Deed) -> bool:
        return bool(square := self._square_left(deed)) and await self.do_call(deed, squares=[square])

    async def do_call_in_half(self, deed: Deed) -> bool:
        return await self.do_call(deed, squares=[cell for cell in POINTS if half_owner(cell) == deed.thing.seat])

    def _fallen(self, deed: Deed) -> Unit | None:
        """The Unit whose fall set the text off, if it still lies in the Grave."""
        id = deed.happening.target.id if deed.happening and deed.happening.target else ""
        graves = (unit for side in self.state.sides for unit in side.grave)
        return next((unit for unit in graves if str(unit.id) == id and unit.unit_class != HERO), None)

    def do_bench_fallen(self, deed: Deed) -> bool:
        if unit := self._fallen(deed):
            changes.send_to_bench(self.play, unit)
        return unit is not None

    async def do_raise_fallen(self, deed: Deed) -> bool:
        self.called, free = [], [cell for cell in SUMMONING_LINES[deed.thing.seat] if cell not in self.state.units]
        unit = self._fallen(deed)
        square = unit and await self.choose(unit.seat, deed.where_to(unit.name), self.squares(free))
        # The field can be edited while the question is open.
        if not (unit and square and self._fallen(deed)) or square.spot in self.state.units:
            return False
        place = placing.Place(square.spot, unit.name, unit.copy)
        self.called = [placing.arrive(self.play, Call(unit.seat, "K25", from_grave=True), place)]
        return True

    async def do_revive(self, deed: Deed) -> bool:
        return await self.do_call(deed, from_grave=True)

    def do_bench(self, deed: Deed) -> bool:
        side = self._side(deed)
        buried = [unit for unit in side.grave if str(unit.id) == deed.thing.id]
        unit = next(iter(buried), None) if deed.thing.sort == GRAVE else self._standing_unit(deed.thing)
        if not unit or unit.unit_class == HERO:
            return False
        changes.send_to_bench(self.play, unit)
        return True

    def do_defeat(self, deed: Deed) -> bool:
        return self.do_clear(deed) if deed.thing.sort == ZONE else super().do_defeat(deed)

    def do_clear(self, deed: Deed) -> bool:
        card = self.zone_card(deed.thing)
        return card is not None and changes.shatter(self.play, self._side(deed), card, deed.name)

    def do_strip(self, deed: Deed) -> bool:
        worn = [(side, card) for side in self.state.sides for card in side.zone if str(card.bearer) == deed.thing.id]
        gone = [changes.shatter(self.play, side, card, deed.name) for side, card in worn]
        return any(gone)

    def do_look_at_card(self, deed: Deed) -> None:
        self.play.tell(events.Announced(f"For {deed.name}, {self.play.player(deed.text.seat)} sees: {deed.thing.name}"))

    def do_prolong(self, deed: Deed) -> bool:
        card = self.zone_card(deed.thing)
        if not (card and card.turns):
            return False
        card.turns += deed.amount
        self.play.tell(events.Announced(f"{card.name} has {count(card.turns, 'turn')} left"))
        return True

    def do_own_to_hand(self, deed: Deed) -> None:
        """From the Zone, or from the discard pile if it has just gone there."""
        side = self._side(deed)
        if not self.do_take_back(deed._replace(thing=Thing(deed.text.key, deed.text.card, side.seat))):
            side.hand += 1
            side.shown[deed.text.card] = max(0, side.shown.get(deed.text.card, 0) - 1)
            self.play.tell(events.Announced(f"{deed.text.card} goes back to {deed.thing.name}'s hand"))

    def do_take_back(self, deed: Deed) -> bool:
        if card := self.zone_card(deed.thing):
            changes.leave_zone(self.play, self._side(deed), card, "it goes back to the hand", "taken")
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
        return self._takes(deed, min(deed.amount, self._discarded(deed)), "the discard pile")

    def _discarded(self, deed: Deed) -> int:
        """The card that is being played may lie on that pile already, and does not bring itself back."""
        side = self._side(deed)
        return max(0, DECK_SIZE - side.deck - side.hand - len(side.zone) - (deed.text.role == "spent"))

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
        standing.note(self.play, f"{deed.thing.id} hand given up", self._side(deed).hand)
        return self.do_discard(deed._replace(amount=self._side(deed).hand))

    def do_discard_down(self, deed: Deed) -> bool:
        return self.do_discard(deed._replace(amount=max(0, self._side(deed).hand - deed.amount)))

    async def do_surrender(self, deed: Deed) -> bool:
        seat, given = deed.thing.seat, False
        for _ in range(deed.amount):
            army = [self.thing(unit) for unit in self.state.army(seat) if unit.unit_class != HERO]
            if thing := await self.choose(seat, f"For {deed.name}, which Unit is given up?", army):
                given = self.do_give_up(deed._replace(thing=thing)) or given
        return given

    def do_discard_chosen(self, deed: Deed) -> bool:
        return self.do_discard(deed, f"as {self.play.player(deed.text.seat)} chooses, ")

    def do_shuffle_hand(self, deed: Deed) -> bool:
        standing.note(self.play, f"{deed.thing.id} hand given up", self._side(deed).hand)
        return self.do_put_back(deed._replace(amount=self._side(deed).hand))

    def do_draw_as_many(self, deed: Deed, more: int = 0) -> bool:
        return self.do_draw(
            deed._replace(amount=standing.this_turn(self.play, f"{deed.thing.id} hand given up") + more)
        )

    def do_draw_more(self, deed: Deed) -> bool:
        return self.do_draw_as_many(deed, deed.amount)

    def do_put_back(self, deed: Deed) -> bool:
        side = self._side(deed)
        cards = min(deed.amount, side.hand)
        side.hand, side.deck, side.drawn = side.hand - cards, side.deck + cards, min(side.drawn, side.hand - cards)
        self._announce(deed, f"puts {count(cards, 'card')} into their deck, and holds {side.hand}")
        return cards == deed.amount

    def do_recycle(self, deed: Deed) -> bool:
        cards = min(deed.amount, self._discarded(deed))
        self._side(deed).deck += cards
        self._announce(deed, f"shuffles {count(cards, 'card')} from the discard pile into their deck")
        return cards > 0

    def do_dig(self, deed: Deed) -> bool:
        side = self._side(deed)
        seen = min(deed.amount, side.deck)
        side.deck -= bool(seen)
        return self._takes(deed._replace(what="card"), min(seen, 1), f"the top {seen} of their deck")

    def do_spy(self, deed: Deed) -> None:
        cards = min(deed.amount, self.state.side(other(deed.thing.seat)).deck)
        self._announce(deed, f"looks at {count(cards, 'card')} from the top of the other deck")

    def do_shuffle(self, deed: Deed) -> None:
        self._announce(deed, "shuffles their deck")

    def do_show_hand(self, deed: Deed) -> None:
        self.do_look_at_hand(deed)

    def _announce(self, deed: Deed, words: str) -> None:
        self.play.tell(events.Announced(f"For {deed.name}, {deed.thing.name} {words}"))

    def do_look_at_hand(self, deed: Deed) -> None:
        self.play.tell(
            events.Announced(f"{deed.thing.name} shows {self.play.player(other(deed.thing.seat))} their hand")
        )
