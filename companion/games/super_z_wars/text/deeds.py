"""Carries out what card texts order: on the ledgers and on the horde."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from companion.engine.abilities.events import EffectNoted
from companion.engine.abilities.records import Due, Lasting, Marks, Text, Thing
from companion.engine.abilities.table import Deed
from companion.engine.cards import Card
from companion.engine.language.meaning import PLAYER

from .. import events
from ..cards import COMPONENT, COMPONENT_CARD, HOLDABLE, MOVE, POWER, UPGRADES, most_copies
from ..rules.bag import draw_in_mid_step
from ..rules.ledger import TakePrompt, receive
from ..rules.totals import sides
from ..state import add, cards_in
from . import measures, mechanics, outcomes, terms, verbs
from .paying import Paying
from .sides import lead_needed
from .table import discard_key
from .tools import HandDiscard, HandZombie

_CANCELLED = "cancelled"


class _Cancelled(Exception):
    """A Power Card that was played at its moment has been answered."""


class LiveCity(Paying):
    own_tools = (HandDiscard, HandZombie)

    def words_for_sum(self, change: int, *, is_target: bool) -> str:
        return f"{change:+} to the total."

    def method_for(self, verb: str) -> Any:
        return self.do_pay if verb.startswith(f"{verbs.PAY} ") else super().method_for(verb)

    def leave_mark(self, thing: Thing, stat: str, amount: int, source: str, until: str) -> None:
        self.records.marks.setdefault(thing.id, Marks([])).boosts.append(Lasting(stat, amount, source, until))

    def is_so(self, fact: str, text: Text, thing: Thing | None) -> int:
        if fact not in terms.OF_THE_TOTALS or self.bout is None:
            return super().is_so(fact, text, thing)
        attack, defence = (side.total for side in sides(self.play, self.bout))
        attacks = text.this not in self.defence
        if fact == terms.TOTAL_NOW:
            return attack if attacks else defence
        is_behind = (attack - defence >= lead_needed(self)[0]) != attacks
        return attack == defence if fact == terms.LEVEL else is_behind

    # Power Cards

    async def _settle_at_once(self, event: str, player: Thing) -> None:
        waiting, self.records.due = self.records.due, []
        self.announce(event, [(player, player)])
        await self.settle()
        self.records.due = waiting

    async def is_cancelled(self, seat: int, key: str) -> bool:
        """Tells of a card that has just left its ledger to be played, so that other cards can answer it."""
        if self.box.kinds[key] != POWER:
            return False
        measures.count_up(self.records, seat, terms.POWERS)
        self.note_discard(seat, key)
        for event in (terms.NUKES, terms.PLAYS) if self.box.plays[key].is_nuke else (terms.PLAYS,):
            await self._settle_at_once(event, self.player(seat))
            if self.records.uses["turn"].pop(_CANCELLED, 0):
                self.play.tell(EffectNoted(self.box.known[key].name, "it is cancelled"))
                return True
        return False

    def do_cancel(self, deed: Deed) -> None:
        self.records.uses.setdefault("turn", {})[_CANCELLED] = 1

    async def _carry_out(self, due: Due, result: int | None) -> int | None:
        is_spent = due.text.role == terms.REACTION and not self._holds(due.text)
        with suppress(_Cancelled):
            return result if is_spent else await super()._carry_out(due, result)
        return result

    def _holds(self, text: Text) -> bool:
        return self.box.card(text.card).key in self.state.ledger(text.seat).cards

    # The ledgers

    async def _pick_card(self, seat: int, question: str, cards: Sequence[Card]) -> Card | None:
        picked = await self.choose(seat, question, [Thing(card.key, card.name, seat, sort="card") for card in cards])
        return self.box.known[picked.id] if picked else None

    def _held(self, thing: Thing, holding: str) -> list[Card]:
        if thing.sort != PLAYER or holding == terms.TOKENS:
            return []
        held = cards_in(self.play, self.state.ledger(thing.seat).cards, *terms.HOLDINGS[holding])
        fixed, spoken_for = self.fixed_cards(thing), self.spoken_for(thing)
        return [card for card, _ in held if card.name not in fixed and card.key not in spoken_for]

    def _is_guarded(self, deed: Deed, trait: str, card: Card | None) -> bool:
        """From what another player's card does. Without a card, it is the tokens that are asked about."""
        if deed.text.role == terms.ON_ZOMBIE or deed.text.seat == deed.thing.seat:
            return False
        names = [name for name, kinds in terms.PLAIN_HOLDINGS.items() if card and self.box.kinds[card.key] in kinds]
        return any(self.grants(deed.thing, f"{trait} {name}") for name in names or [terms.TOKENS])

    def _with_room(self, seat: int, kinds: Sequence[str]) -> list[Card]:
        held, box = self.state.ledger(seat).cards, self.box
        return [box.known[key] for _, key, most in box.holdable if box.kinds[key] in kinds and held.get(key, 0) < most]

    async def do_gain(self, deed: Deed) -> bool:
        kinds, seat, gained = terms.HOLDINGS[deed.what], deed.thing.seat, False
        if deed.what == terms.TOKENS and deed.thing.sort == PLAYER:
            self.win_tokens(seat, deed.amount)
            return True
        for _ in range(deed.amount if deed.thing.sort == PLAYER else 0):
            cards = self._with_room(seat, kinds)
            if kinds == (COMPONENT,):
                cards = [card for card in cards if card.key == COMPONENT_CARD.key]
            # Power and Move Cards come off a deck, so the player shows which it was.
            if cards and (kinds == (POWER,) or (kinds == (MOVE,) and cards[1:])):
                await TakePrompt(self.play, seat, cards, f"Which {deed.what} do you draw for {deed.name}?").ask()
            elif card := await self._pick_card(seat, f"For {deed.name}, which {deed.what} do you gain?", cards):
                receive(self.play, seat, card)
            gained = gained or bool(cards)
        return gained

    async def do_draw(self, deed: Deed) -> None:
        """For the by-hand step, where any card may be drawn."""
        for _ in range(deed.amount):
            if cards := self._with_room(deed.thing.seat, HOLDABLE):
                await TakePrompt(self.play, deed.thing.seat, cards, f"Which card do you draw for {deed.name}?").ask()

    def lose(self, seat: int, card: Card) -> None:
        self.announce_loss(seat, card.key)
        self._give_up(seat, card)

    def _give_up(self, seat: int, card: Card) -> None:
        add(self.state.ledger(seat).cards, card.key, -1)
        player = self.play.player(seat)
        is_upgrade = self.box.kinds[card.key] in UPGRADES
        self.play.tell(events.Discarded(seat, player, card.name) if is_upgrade else events.GaveUp(player, card.name))

    def _lose_tokens(self, thing: Thing, amount: int) -> int:
        ledger = self.state.ledger(thing.seat)
        if lost := min(amount, ledger.tokens) if thing.sort == PLAYER else 0:
            self.play.tell(events.TokensLost(thing.name, ledger.tokens, lost))
            ledger.tokens -= lost
        return lost

    async def _take_from(self, deed: Deed, chooser: int, amount: int, *, is_theft: bool = False) -> list[Card]:
        taken: list[Card] = []
        guard = (outcomes.NO_THEFT if is_theft else outcomes.NO_BREAKING).name
        question = f"For {deed.name}, which {deed.what} does {deed.thing.name} lose?"
        for _ in range(amount):
            held = [card for card in self._held(deed.thing, deed.what) if not self._is_guarded(deed, guard, card)]
            if card := await self._pick_card(chooser, question, held):
                (self._give_up if is_theft else self.lose)(deed.thing.seat, card)
                taken.append(card)
        if len(taken) < amount:
            self._tell_of_spoken_for(deed)
        return taken

    def _tell_of_spoken_for(self, deed: Deed) -> None:
        if any(self.box.kinds[key] in terms.HOLDINGS[deed.what] for key in self.spoken_for(deed.thing)):
            self.play.tell(EffectNoted(deed.name, f"{deed.thing.name} keeps what the attack will cost"))

    async def _discard(self, deed: Deed, chooser: int, *, may_be_kept: bool) -> bool:
        if deed.what == terms.TOKENS:
            is_guarded = self._is_guarded(deed, outcomes.NO_BREAKING.name, None)
            return not is_guarded and bool(self._lose_tokens(deed.thing, deed.amount))
        amount = min(deed.amount, self.stat(deed.thing, deed.what))
        if not amount and deed.thing.sort == PLAYER:
            self.play.tell(EffectNoted(deed.name, f"{deed.thing.name}'s ledger has no {deed.what} to discard"))
        if may_be_kept and amount and set(terms.HOLDINGS[deed.what]) <= set(UPGRADES):
            amount = await self.still_owed(deed.thing, amount)
        taken = len(await self._take_from(deed, chooser, amount))
        # "If you do" asks for all of them.
        return self._discarded(deed, taken) and (taken >= deed.amount or self.play.setup.edition < 4)

    def _discarded(self, deed: Deed, cards: int) -> bool:
        """For "+2 for each card discarded"."""
        measures.set_tally(self.records, deed.text.seat, terms.JUST_DISCARDED, cards)
        return bool(cards)

    async def still_owed(self, player: Thing, upgrades: int) -> int:
        """How many of the Upgrades that a player would discard are left, once their cards have had their say."""
        await self._settle_at_once(terms.OWES, player)
        kept = self.total(player, terms.KEPT)
        self.expire(terms.KEPT)
        return max(0, upgrades - kept)

    def do_keep(self, deed: Deed) -> None:
        self.leave_mark(deed.thing, terms.KEPT, 1, deed.name, terms.KEPT)
        self.play.tell(EffectNoted(deed.name, f"{deed.thing.name} keeps an Upgrade"))

    async def do_discard(self, deed: Deed) -> bool:
        return await self._discard(deed, deed.thing.seat, may_be_kept=True)

    async def do_pay(self, deed: Deed) -> bool:
        return await self._discard(deed, deed.thing.seat, may_be_kept=False)

    async def pay_tolls(self) -> None:
        tolls = self.tolls()
        if self.play.setup.edition >= 5:
            # Else the only Weapon could go as "an Upgrade", and leave none for the toll that names it.
            tolls.sort(key=lambda toll: len(terms.HOLDINGS[toll[0]]))
        for holding, grant in tolls:
            assert grant.text is not None
            await self.do_pay(Deed(grant.text, grant.reason, self.attacker, grant.amount, holding))

    async def do_discard_too(self, deed: Deed) -> bool:
        return await self.do_discard(deed)

    async def do_break(self, deed: Deed) -> bool:
        return await self._discard(deed, deed.text.seat, may_be_kept=True)

    async def do_discard_all(self, deed: Deed) -> bool:
        amount = self.stat(deed.thing, deed.what)
        if deed.what == terms.TOKENS or not amount:
            return bool(amount and self._lose_tokens(deed.thing, amount))
        is_upgrade = set(terms.HOLDINGS[deed.what]) <= set(UPGRADES)
        if is_upgrade and (owed := await self.still_owed(deed.thing, amount)) < amount:
            return bool(await self._take_from(deed, deed.thing.seat, owed))
        held = self.state.ledger(deed.thing.seat).cards
        cards = [card for card in self._held(deed.thing, deed.what) for _ in range(held[card.key])]
        cards = [card for card in cards if not self._is_guarded(deed, outcomes.NO_BREAKING.name, card)]
        lost = 0
        for card in cards:
            if card.key not in self.spoken_for(deed.thing):
                self.lose(deed.thing.seat, card)
                lost += 1
        self._tell_of_spoken_for(deed)
        return self._discarded(deed, lost)

    async def do_discard_up_to(self, deed: Deed) -> bool:
        seat, discarded = deed.thing.seat, 0
        while discarded < deed.amount:
            held = [Thing(card.key, card.name, seat, sort="card") for card in self._held(deed.thing, deed.what)]
            picked = await self.choose(seat, f"For {deed.name}, discard a card?", held, may_skip=True)
            if picked is None:
                break
            self.lose(seat, self.box.known[picked.id])
            discarded += 1
        return self._discarded(deed, discarded)

    async def do_discard_at_random(self, deed: Deed) -> bool:
        return await self.do_discard(deed._replace(name=f"{deed.name}, picking blind"))

    async def do_discard_this(self, deed: Deed) -> bool:
        card, seat = self.box.card(deed.text.card), deed.text.seat
        if not self._holds(deed.text):
            return False
        if deed.text.role != terms.REACTION:
            self.lose(seat, card)
            return True
        self._give_up(seat, card)
        if await self.is_cancelled(seat, card.key):
            raise _Cancelled
        return True

    async def _pass(self, deed: Deed, to: Thing, chooser: int) -> bool:
        """From the deed's player to another."""
        if deed.thing.sort != PLAYER or to.sort != PLAYER or deed.thing.seat == to.seat:
            return False
        if deed.what == terms.TOKENS:
            is_guarded = self._is_guarded(deed, outcomes.NO_THEFT.name, None)
            self.win_tokens(to.seat, lost := 0 if is_guarded else self._lose_tokens(deed.thing, deed.amount))
            return bool(lost)
        taken = await self._take_from(deed, chooser, deed.amount, is_theft=True)
        self._receive(to.seat, taken)
        return bool(taken)

    def _receive(self, seat: int, cards: Sequence[Card]) -> None:
        for card in cards:
            if self.state.ledger(seat).cards.get(card.key, 0) < most_copies(card):
                receive(self.play, seat, card)

    async def do_steal(self, deed: Deed) -> bool:
        return await self._pass(deed, self.player(deed.text.seat), deed.text.seat)

    async def do_steal_at_random(self, deed: Deed) -> bool:
        return await self.do_steal(deed._replace(name=f"{deed.name}, picking blind"))

    async def do_hand_over(self, deed: Deed) -> bool:
        return await self._pass(deed, self.player(deed.text.seat), deed.thing.seat)

    async def do_give(self, deed: Deed) -> bool:
        return await self._pass(deed._replace(thing=self.player(deed.text.seat)), deed.thing, deed.text.seat)

    async def do_trade(self, deed: Deed) -> bool:
        own = deed._replace(thing=self.player(deed.text.seat))
        if own.thing == deed.thing or not self._held(own.thing, deed.what):
            return False
        if theirs := await self._take_from(deed, own.thing.seat, 1, is_theft=True):
            await self.do_give(deed)
            self._receive(own.thing.seat, theirs)
        return bool(theirs)

    async def _regain(self, deed: Deed, period: str) -> bool:
        seat, regained = deed.thing.seat, False
        for _ in range(deed.amount):
            pile = self.records.uses.get(period, {})
            cards = self._with_room(seat, terms.HOLDINGS[deed.what])
            # A card that took itself back could be played without end.
            cards = [card for card in cards if discard_key(seat, card.key) in pile and card.name != deed.text.card]
            if card := await self._pick_card(seat, f"For {deed.name}, which {deed.what} comes back?", cards):
                for each in self.records.uses.values():
                    if discard_key(seat, card.key) in each:
                        add(each, discard_key(seat, card.key), -1)
                receive(self.play, seat, card)
                regained = True
        return regained

    async def do_regain(self, deed: Deed) -> bool:
        return await self._regain(deed, "game")

    async def do_regain_today(self, deed: Deed) -> bool:
        return await self._regain(deed, "turn")

    async def do_refill(self, deed: Deed) -> bool:
        lacking = deed.amount - self.stat(deed.thing, deed.what)
        return lacking > 0 and await self.do_gain(deed._replace(amount=lacking))

    async def do_draw_and_keep(self, deed: Deed) -> bool:
        self.play.tell(EffectNoted(deed.name, f"{deed.thing.name} draws {deed.amount}, and shows the one that is kept"))
        return await self.do_gain(deed._replace(amount=1))

    async def do_steal_from_leader(self, deed: Deed) -> bool:
        most = max(self.stat(player, deed.what) for player in self.every(PLAYER))
        leaders = [each for each in self.every(PLAYER) if each != deed.thing and self.stat(each, deed.what) == most]
        leader = await self.choose(deed.text.seat, f"For {deed.name}, pick a player", leaders if most else [])
        return leader is not None and await self.do_steal(deed._replace(thing=leader))

    def win_tokens(self, seat: int, tokens: int) -> None:
        if tokens:
            ledger = self.state.ledger(seat)
            self.play.tell(events.TokensCollected(seat, self.play.player(seat), ledger.tokens, tokens))
            ledger.tokens += tokens

    # The horde

    async def do_wake(self, deed: Deed) -> None:
        for _ in range(deed.amount):
            await draw_in_mid_step(self.play, deed.text.seat)

    def _take_out(self, zombie: Thing, *, is_for_good: bool) -> None:
        self.leaves(zombie)
        add(self.state.horde, self.key_of(zombie), -1)
        if is_for_good:
            add(self.state.collected, self.key_of(zombie), 1)

    def do_remove(self, deed: Deed) -> None:
        self._take_out(deed.thing, is_for_good=True)
        self.play.tell(events.ZombieLeft(deed.thing.name, deed.name, "leaves the game"))

    def do_return(self, deed: Deed) -> None:
        self.put_back(deed.thing, deed.name)

    def put_back(self, zombie: Thing, card: str) -> None:
        self._take_out(zombie, is_for_good=False)
        self.play.tell(events.ZombieLeft(zombie.name, card, "goes back in the bag"))

    def do_defeat(self, deed: Deed) -> None:
        self.announce(terms.BEATS, [(self.player(deed.text.seat), deed.thing)])
        self.play.tell(events.ZombieLeft(deed.thing.name, deed.name, "is beaten without a fight"))
        self.collect(deed.text.seat, [deed.thing])

    def collect(self, seat: int, zombies: Sequence[Thing]) -> None:
        """S14, for tokens that may count as several."""
        worthy = [zombie for zombie in zombies if not self.total(zombie, outcomes.NO_TOKEN.name)]
        tokens = sum(self.total(zombie, mechanics.WORTH_TOKENS.name) or 1 for zombie in worthy)
        measures.count_up(self.records, seat, terms.BEATEN, len(zombies))
        for zombie in zombies:
            self.announce(terms.COLLECTS, [(self.player(seat), zombie)])
        for zombie in zombies:
            self._take_out(zombie, is_for_good=True)
        self.win_tokens(seat, tokens)
