"""Carries out what card texts order: on the ledgers, on the horde and on the dice."""

from collections.abc import Sequence
from typing import Any

from companion.engine.abilities.choices import ChoicePrompt, Choose
from companion.engine.abilities.events import EffectNoted
from companion.engine.abilities.records import Lasting, Marks, Thing
from companion.engine.abilities.table import Deed
from companion.engine.cards import Card
from companion.engine.dice import D6, Faces, Pool
from companion.engine.language.meaning import PLAYER
from companion.engine.prompts import RollPrompt
from companion.engine.words import count

from .. import events
from ..cards import HOLDABLE, MOVE, POWER, UPGRADES, most_copies
from ..rules.bag import draw_in_mid_step
from ..rules.ledger import TakePrompt, receive
from ..state import add, cards_in
from . import mechanics, terms
from .table import City
from .tools import HandDiscard, HandZombie


class LiveCity(City):
    own_tools = (HandDiscard, HandZombie)

    def words_for_sum(self, change: int, *, is_target: bool) -> str:
        return f"{change:+} to the total."

    def method_for(self, verb: str) -> Any:
        return self.do_pay if verb.startswith(f"{mechanics.PAY} ") else super().method_for(verb)

    def leave_mark(self, thing: Thing, stat: str, amount: int, source: str, until: str) -> None:
        self.records.marks.setdefault(thing.id, Marks([])).boosts.append(Lasting(stat, amount, source, until))

    # The ledgers

    async def _pick_card(self, seat: int, question: str, cards: Sequence[Card]) -> Card | None:
        picked = await self.choose(seat, question, [Thing(card.key, card.name, seat, sort="card") for card in cards])
        return self.box.known[picked.id] if picked else None

    def _held(self, thing: Thing, holding: str) -> list[Card]:
        if thing.sort != PLAYER or holding == terms.TOKENS:
            return []
        return [card for card, _ in cards_in(self.play, self.state.ledger(thing.seat).cards, *terms.HOLDINGS[holding])]

    def _with_room(self, seat: int, kinds: Sequence[str]) -> list[Card]:
        held, box = self.state.ledger(seat).cards, self.box
        return [box.known[key] for _, key, most in box.holdable if box.kinds[key] in kinds and held.get(key, 0) < most]

    async def do_gain(self, deed: Deed) -> bool:
        kinds, seat, gained = terms.HOLDINGS[deed.what], deed.thing.seat, False
        for _ in range(deed.amount if deed.thing.sort == PLAYER else 0):
            cards = self._with_room(seat, kinds)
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

    async def _take_from(self, deed: Deed, chooser: int, amount: int) -> list[Card]:
        taken: list[Card] = []
        for _ in range(amount):
            question = f"For {deed.name}, which {deed.what} does {deed.thing.name} lose?"
            if card := await self._pick_card(chooser, question, self._held(deed.thing, deed.what)):
                self.lose(deed.thing.seat, card)
                taken.append(card)
        return taken

    async def _discard(self, deed: Deed, chooser: int, *, may_be_kept: bool) -> bool:
        if deed.what == terms.TOKENS:
            return bool(self._lose_tokens(deed.thing, deed.amount))
        amount = min(deed.amount, self.stat(deed.thing, deed.what))
        if may_be_kept and amount and set(terms.HOLDINGS[deed.what]) <= set(UPGRADES):
            amount = await self.still_owed(deed.thing, amount)
        return bool(await self._take_from(deed, chooser, amount))

    async def still_owed(self, player: Thing, upgrades: int) -> int:
        """How many of the Upgrades that a player would discard are left, once their cards have had their say."""
        waiting, self.records.due = self.records.due, []
        self.announce(terms.OWES, [(player, player)])
        await self.settle()
        self.records.due = waiting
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

    async def do_break(self, deed: Deed) -> bool:
        return await self._discard(deed, deed.text.seat, may_be_kept=True)

    async def do_discard_all(self, deed: Deed) -> bool:
        amount = self.stat(deed.thing, deed.what)
        if deed.what == terms.TOKENS or not amount:
            return bool(amount and self._lose_tokens(deed.thing, amount))
        is_upgrade = set(terms.HOLDINGS[deed.what]) <= set(UPGRADES)
        if is_upgrade and (owed := await self.still_owed(deed.thing, amount)) < amount:
            return bool(await self._take_from(deed, deed.thing.seat, owed))
        while held := self._held(deed.thing, deed.what):
            self.lose(deed.thing.seat, held[0])
        return True

    def do_discard_this(self, deed: Deed) -> None:
        card, seat = self.box.card(deed.text.card), deed.text.seat
        if card.key in self.state.ledger(seat).cards:
            self.lose(seat, card)

    async def do_steal(self, deed: Deed) -> bool:
        seat = deed.text.seat
        if deed.thing.sort != PLAYER or deed.thing.seat == seat:
            return False
        if deed.what == terms.TOKENS:
            self.win_tokens(seat, lost := self._lose_tokens(deed.thing, deed.amount))
            return bool(lost)
        taken = await self._take_from(deed, seat, deed.amount)
        for card in taken:
            if self.state.ledger(seat).cards.get(card.key, 0) < most_copies(card):
                receive(self.play, seat, card)
        return bool(taken)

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
        self._take_out(deed.thing, is_for_good=False)
        self.play.tell(events.ZombieLeft(deed.thing.name, deed.name, "goes back in the bag"))

    def do_defeat(self, deed: Deed) -> None:
        self.announce(terms.BEATS, [(self.player(deed.text.seat), deed.thing)])
        self.play.tell(events.ZombieLeft(deed.thing.name, deed.name, "is beaten without a fight"))
        self.collect(deed.text.seat, [deed.thing])

    def collect(self, seat: int, zombies: Sequence[Thing]) -> None:
        """S14, for tokens that may count as several."""
        tokens = sum(self.total(zombie, mechanics.WORTH_TOKENS.name) or 1 for zombie in zombies)
        for zombie in zombies:
            self.announce(terms.COLLECTS, [(self.player(seat), zombie)])
        for zombie in zombies:
            self._take_out(zombie, is_for_good=True)
        self.win_tokens(seat, tokens)

    # The dice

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

    async def _reroll(self, deed: Deed, old: Sequence[int]) -> bool:
        if old:
            text = f"Reroll {count(len(old), 'die', 'dice')} for {deed.thing.name}"
            seat = deed.thing.seat or self.state.active
            roll = await RollPrompt("reroll", "S8", seat, Pool(D6, len(old)), text, f"The reroll for {deed.name}")
            self._change(deed, tuple(old), roll.faces, "rerolled")
        return bool(old)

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
        return await self._reroll(deed, await self._pick_faces(deed, deed.amount, "Reroll"))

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
