"""Carries out the verbs of printed texts, and the tools of the step at which players apply one by hand."""

from collections.abc import Sequence

from companion.engine.abilities.bonuses import key_of
from companion.engine.abilities.choices import ChoicePrompt, Choose
from companion.engine.abilities.events import EffectNoted
from companion.engine.abilities.performing import agrees
from companion.engine.abilities.records import Happening, Text, Thing
from companion.engine.abilities.selecting import Scope
from companion.engine.abilities.table import Deed
from companion.engine.language.meaning import PIECE
from companion.engine.language.plain import Plain
from companion.engine.words import count

from .. import events
from ..rules import changes, paying
from ..rules.costs import Cost
from ..rules.position import Position
from ..state import Act, Play, Skill, Stack, Unit
from .sorts import IN_ABYSS, IN_BANISH
from .table import Table, hexes
from .traits import UNMOVABLE

_PILES = {IN_ABYSS: "the Abyss", IN_BANISH: "Banish"}


class Deeds(Table):
    """It outlasts its questions, during which players may edit anything, so it looks at the board afresh each time."""

    def __init__(self, play: Play) -> None:
        super().__init__(Position(play))

    @property
    def position(self) -> Position:
        return Position(self.play)

    def texts(self) -> Sequence[Text]:
        return Table(self.position).texts()

    async def settle_next(self) -> None:
        """One ability or passage, and then the clearing away of what it has finished."""
        due = self.records.due.pop(0)
        abilities = () if due.by_hand else self.reading(due.text).abilities[due.number : due.number + 1]
        for ability in abilities if due.part == "steps" else ():
            if not Scope(self, due.text, due.happening or self.fight()).holds(ability.conditions):
                condition = Plain(self.language.lexicon).conditions(ability.conditions)
                self.play.tell(events.Fizzled(due.text.card, f"it applies only {condition}"))
                return
        await self._carry_out(due, None)
        # A Spil that brings itself back, and drops again at once, must not do so for ever.
        self.play.causes = (*due.causes, *(key_of(due.text, ability) for ability in abilities))
        changes.clear_away(position := self.position, position.fallen())
        self.play.causes = ()

    def _note(self, deed: Deed, words: str) -> None:
        self.play.tell(EffectNoted(deed.name, words))

    def _cause(self, deed: Deed) -> Happening:
        return Happening("", deed.text.this or self.player(deed.text.seat), tags=self.tags_of(deed.text))

    def _spil(self, thing: Thing | None) -> Unit | None:
        return card if thing and thing.sort == PIECE and isinstance(card := self.card_of(thing), Unit) else None

    # Damage and healing

    def do_damage(self, deed: Deed) -> bool:
        if card := self.card_of(deed.thing):
            changes.strike(self.position, card, deed.amount, deed.text.seat, deed.name, self._cause(deed))
        return card is not None

    def do_fight(self, deed: Deed) -> bool:
        one, two = self._spil(deed.thing), self._spil(deed.whom)
        if one is None or two is None:
            return False
        for striker, victim, power in [(a, b, self.position.power(a)) for a, b in ((one, two), (two, one))]:
            cause = Happening("", self.thing_of(striker), tags=self.tags_of(deed.text))
            changes.strike(self.position, victim, power, striker.seat, striker.name, cause)
        return True

    def do_lose_life(self, deed: Deed) -> None:
        if hero := self.card_of(deed.thing):
            self.play.tell(events.LifeLost(hero.name, deed.name, self.position.left(hero), deed.amount))
            hero.damage += deed.amount
            self.state.damaged_on = self.state.turn

    def do_gain_life(self, deed: Deed) -> None:
        if card := self.card_of(deed.thing):
            changes.heal(self.position, card, deed.amount)

    def do_heal(self, deed: Deed) -> bool:
        card = self.card_of(deed.thing)
        return card is not None and changes.heal(self.position, card, min(deed.amount, card.damage))

    def do_heal_fully(self, deed: Deed) -> bool:
        card = self.card_of(deed.thing)
        return card is not None and changes.heal(self.position, card, card.damage)

    do_restore_life = do_restore_power = do_repair = do_heal
    do_gain_shield = do_gain_life

    # Coming and going

    def _take_off(self, deed: Deed, to: str) -> bool:
        if (unit := self._spil(deed.thing)) is None:
            return False
        unit.last_blow = self._cause(deed)
        changes.remove(self.position, unit, to)
        return True

    def _take_out(self, thing: Thing, to: str) -> bool:
        """Of a pile, to "hand", "deck", "banish" or a hex."""
        side = self.state.side(thing.seat)
        if thing.name not in (pile := getattr(side, thing.sort)):
            return False
        pile.remove(thing.name)
        side.hand, side.deck = side.hand + (to == "hand"), side.deck + (to == "deck")
        if to == "banish":
            side.banish.append(thing.name)
        where = {"hand": "the hand", "deck": "the deck", "banish": "Banish"}.get(to, to)
        self.play.tell(events.Fetched(thing.name, _PILES[thing.sort], where))
        return True

    def _send(self, deed: Deed, to: str) -> bool:
        return self._take_out(deed.thing, to) if deed.thing.sort in _PILES else self._take_off(deed, to)

    def do_defeat(self, deed: Deed) -> bool:
        card = self.card_of(deed.thing)
        if isinstance(card, Stack):
            card.damage, card.last_blow = self.position.front(card).life, self._cause(deed)
            changes.clear_away(self.position, [card])
        elif card and card.is_hero:
            self._note(deed, f"{card.name} is a Hero, and never leaves play (V3)")
        return isinstance(card, Stack) or self._take_off(deed, "abyss")

    def do_give_up(self, deed: Deed) -> bool:
        return self._take_off(deed, "abyss")

    async def do_forfeit(self, deed: Deed) -> bool:
        own = [thing for thing in self.things(PIECE) if thing.seat == deed.thing.seat]
        chosen = await self.choose(deed.thing.seat, f"Give up a Spil for {deed.name}", own)
        return chosen is not None and self._take_off(deed._replace(thing=chosen), "abyss")

    def do_banish(self, deed: Deed) -> bool:
        return self._send(deed, "banish")

    def do_to_hand(self, deed: Deed) -> bool:
        return self._send(deed, "hand")

    def do_to_deck(self, deed: Deed) -> bool:
        return self._send(deed, "deck")

    async def do_revive(self, deed: Deed) -> bool:
        thing = deed.thing
        cells = self.position.free(self.position.ground.own[thing.seat])
        cell = await self._hex(deed, f"Where is {thing.name} summoned?", cells)
        if not (cell and self._take_out(thing, cell)):
            return False
        changes.arrive(self.position, self.state.new_unit(thing.seat, thing.name, cell))
        return True

    def _of_the_fallen(self, deed: Deed) -> Deed:
        assert deed.happening and deed.happening.target
        fallen = deed.happening.target
        return deed._replace(thing=Thing("", fallen.name, fallen.seat, sort=IN_ABYSS))

    def _expect_back(self, deed: Deed) -> None:
        """What it can do once in a game stays spent when it is next summoned."""
        this = deed.text.this
        if this and deed.happening and deed.happening.target and deed.happening.target.id == this.id:
            self.state.side(this.seat).returning[this.name] = deed.text.key or this.id

    def do_fallen_to_hand(self, deed: Deed) -> bool:
        self._expect_back(deed)
        return self.do_to_hand(self._of_the_fallen(deed))

    def do_fallen_banish(self, deed: Deed) -> bool:
        return self.do_banish(self._of_the_fallen(deed))

    async def do_fallen_revive(self, deed: Deed) -> bool:
        self._expect_back(deed)
        return await self.do_revive(self._of_the_fallen(deed))

    # Turning cards

    def do_exhaust(self, deed: Deed) -> bool:
        if (card := self.turnable(deed.thing)) is None or card.synced:
            return False
        card.synced = True
        self.play.tell(events.Turned(card.name, synced=True))
        self.happened("sync", target=deed.thing)
        return True

    def do_ready(self, deed: Deed) -> bool:
        if (card := self.turnable(deed.thing)) is None or not card.synced:
            return False
        card.synced = False
        self.play.tell(events.Turned(card.name, synced=False))
        return True

    def do_flip(self, deed: Deed) -> None:
        if isinstance(skill := self.turnable(deed.thing), Skill):
            self._note(deed, f"turn {skill.name} face down")
            skill.name, skill.flipped = "", skill.name

    async def do_pay(self, deed: Deed) -> bool:
        act = Act(deed.thing.seat, deed.name)
        if not (ways := paying.PayPrompt(self.position, act, Cost(plain=deed.amount)).ways):
            return False
        labels = {str(number): paying.in_words(way) for number, way in enumerate(ways, 1)}
        question = f"Pay {deed.amount} VAZ for {deed.name}"
        answer = await ChoicePrompt(act.seat, "V12", question, labels) if ways[1:] else None
        way = ways[int(answer.choice) - 1 if isinstance(answer, Choose) else 0]
        paying.turn_skills(self.position, act, paying.payment(way).places)
        return True

    def do_v_sync(self, deed: Deed) -> bool:
        if not isinstance(hero := self.card_of(deed.thing), Unit) or hero.evolved:
            return False
        changes.evolve(self.position, hero)
        return True

    # Moving

    async def _hex(self, deed: Deed, question: str, cells: Sequence[str], *, may_skip: bool = False) -> str:
        chosen = await self.choose(deed.text.seat, question, hexes(cells), may_skip=may_skip)
        return chosen.spot if chosen and not self.position.why_taken(chosen.spot) else ""

    def _movable(self, deed: Deed, thing: Thing | None) -> Unit | None:
        if thing and (ban := self.reason_for(thing, UNMOVABLE)):
            self._note(deed, f"{ban} keeps {thing.name} where it is")
            return None
        return self._spil(thing)

    def _put(self, thing: Thing, cell: str) -> bool:
        if not (cell and isinstance(unit := self.card_of(thing), Unit)) or cell == unit.cell:
            return False
        changes.shift(self.position, unit, cell)
        return True

    def do_place(self, deed: Deed) -> bool:
        return deed.whom is not None and self._put(deed.thing, deed.whom.spot)

    async def _offer(self, deed: Deed, cells: Sequence[str], *, may_skip: bool = False) -> bool:
        if self._movable(deed, deed.thing) is None:
            return False
        question = f"Where does {deed.name} shift {deed.thing.name}?"
        return self._put(deed.thing, await self._hex(deed, question, self.position.free([*cells]), may_skip=may_skip))

    async def do_move(self, deed: Deed) -> bool:
        position, reached = self.position, {deed.thing.spot}
        free = set(position.free(position.ground.open))
        for _ in range(min(deed.amount, len(free))):
            reached |= {near for cell in reached for near in position.ground.beside[cell] if near in free}
        return await self._offer(deed, sorted(reached & free), may_skip=True)

    async def do_send(self, deed: Deed) -> bool:
        return await self._offer(deed, self.position.ground.open)

    async def do_send_home(self, deed: Deed) -> bool:
        return await self._offer(deed, self.position.ground.own[deed.text.seat])

    async def do_send_within(self, deed: Deed) -> bool:
        ground = self.position.ground
        return await self._offer(
            deed, [it for it in ground.open if ground.land[it] == ground.land.get(deed.thing.spot)]
        )

    async def _drive(self, deed: Deed, way: int) -> bool:
        """A step at a time, further from the card or nearer to it. Its owner chooses where two hexes would do."""
        if deed.text.this is None or self._movable(deed, deed.thing) is None:
            return False
        ground, cell = self.position.ground, deed.thing.spot
        steps = ground.steps[(self.find(deed.text.this) or deed.text.this).spot]
        for _ in range(deed.amount):
            onward = [near for near in ground.beside[cell] if near in ground.open and steps[near] == steps[cell] + way]
            question = f"Which way does {deed.thing.name} go?"
            if not (chosen := await self._hex(deed, question, self.position.free(onward))):
                break
            cell = chosen
        return not self.position.why_taken(cell) and self._put(deed.thing, cell)

    async def do_push(self, deed: Deed) -> bool:
        return await self._drive(deed, 1)

    async def do_pull(self, deed: Deed) -> bool:
        return await self._drive(deed, -1)

    def do_swap(self, deed: Deed) -> bool:
        one, two = self._movable(deed, deed.thing), self._movable(deed, deed.whom)
        if one is None or two is None:
            return False
        one.cell, two.cell = two.cell, one.cell
        self.state.units |= {one.cell: one, two.cell: two}
        for unit, start in ((one, two.cell), (two, one.cell)):
            self.play.tell(events.Shifted(unit.name, start, unit.cell))
            self.happened("move", self.thing_of(unit))
        return True

    # Hands and decks

    def do_draw(self, deed: Deed) -> None:
        changes.draw(self.position, self.state.side(deed.thing.seat), deed.amount)

    def do_discard(self, deed: Deed, how: str = "") -> bool:
        side = self.state.side(deed.thing.seat)
        cards = min(deed.amount, side.hand)
        side.hand -= cards
        self.play.tell(events.Discarded(deed.thing.name, cards, side.hand, how))
        return cards > 0

    def do_discard_at_random(self, deed: Deed) -> bool:
        return self.do_discard(deed, "at random")

    def do_look_at_hand(self, deed: Deed) -> None:
        self._ask(deed, f"{deed.thing.name} shows the hand to {self.play.player(deed.text.seat)}")

    def _ask(self, deed: Deed, words: str) -> None:
        self.play.tell(events.Triggered(deed.name, words))

    def _take_from_deck(self, deed: Deed, words: str) -> bool:
        side = self.state.side(deed.thing.seat)
        if not (cards := min(deed.amount, side.deck)):
            self._note(deed, "the deck is empty")
            return False
        side.deck, side.hand = side.deck - cards, side.hand + cards
        self._ask(deed, f"{deed.thing.name} takes {words}, and holds {side.hand}")
        return True

    def do_search(self, deed: Deed) -> bool:
        return self._take_from_deck(deed, f"{deed.what} from the deck")

    def do_dig(self, deed: Deed) -> bool:
        return self._take_from_deck(deed, f"{deed.amount} of those cards, puts the rest at the bottom")

    def do_shuffle(self, deed: Deed) -> None:
        self._ask(deed, f"{deed.thing.name} shuffles the deck")

    def do_peek(self, deed: Deed) -> None:
        self._ask(deed, f"{deed.thing.name} looks at the top {count(deed.amount, 'card')} of the deck")

    def do_reorder(self, deed: Deed) -> None:
        self._ask(deed, f"{deed.thing.name} puts those cards back in any order")

    def do_bury(self, deed: Deed) -> None:
        self._ask(deed, f"{deed.thing.name} puts what was seen at the bottom of the deck")

    # Answers

    def do_cancel(self, deed: Deed) -> None:
        changes.cancel(self.position, deed.name)

    async def do_toll(self, deed: Deed) -> None:
        owner = self.player(deed.thing.seat)
        question = f"Pay {deed.amount} VAZ, so that {deed.name} does not cancel {deed.thing.name}?"
        if self.can_pay("pay", owner, deed.amount) and await agrees(self, owner.seat, question):
            await self.do_pay(deed._replace(thing=owner))
        else:
            self.do_cancel(deed)

    def do_call_off(self, deed: Deed) -> bool:
        if assault := self.state.assault:
            assault.ended_by = deed.name
        return assault is not None
