"""Carries out the verbs of printed texts, and the tools of the step at which players apply one by hand."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.abilities.choices import ChoicePrompt, Choose
from companion.engine.abilities.performing import agrees
from companion.engine.abilities.records import Happening, Text, Thing
from companion.engine.abilities.selecting import Scope
from companion.engine.abilities.table import Deed
from companion.engine.language.meaning import PIECE, Ability, Who

from .. import events
from ..rules import changes, paying
from ..rules.costs import vaz_in_words
from ..state import Act, Skill, Stack, Unit
from .dealing import Dealing
from .moving import Moving
from .sorts import ANY, FROM_DECK, FROM_HAND, IN_ABYSS, IN_BANISH, UNSEEN
from .table import hexes
from .triggers import LOSES_LIFE
from .verbs import cost_of

_PILES = {IN_ABYSS: "the Abyss", IN_BANISH: "Banish"}
_SENT_TO = {"banish": "banish", "to_hand": "hand", "to_deck": "deck", "to_top": "top", "to_bottom": "bottom"}


class Deeds(Moving, Dealing):
    at_once = ("damage", "defeat", "give_up", "forfeit", "blink", "imprison", *_SENT_TO)

    async def do_together(self, verb: str, deeds: Sequence[Deed]) -> bool:
        match verb:
            case "damage":
                return self._damage(deeds)
            case "defeat":
                return self._defeat(deeds)
            case "give_up":
                return bool(self._take_off(deeds, "abyss", is_given=True))
            case "forfeit":
                return await self._forfeit(deeds)
            case "blink":
                return await self._blink(deeds)
            case "imprison":
                return self._imprison(deeds)
        return self._send(deeds, _SENT_TO[verb])

    # Damage and healing

    def _strike(self, harms: Sequence[changes.Harm]) -> None:
        """Earlier editions deal each before they work out the next."""
        for together in [harms] if self.play.setup.edition >= 5 else [[harm] for harm in harms]:
            changes.strike_together(self.position, together)

    def _damage(self, deeds: Sequence[Deed]) -> bool:
        harms = [
            changes.Harm(card, deed.amount, deed.text.seat, deed.name, self._cause(deed))
            for deed in deeds
            if (card := self.card_of(deed.thing))
        ]
        self._strike(harms)
        return bool(harms)

    def do_damage(self, deed: Deed) -> bool:
        return self._damage([deed])

    def _blow_by(self, striker: Unit, victim: Unit | Stack, deed: Deed) -> changes.Harm:
        cause = Happening("", self.thing_of(striker), tags=self.tags_of(deed.text))
        return changes.Harm(victim, self.position.power(striker), striker.seat, striker.name, cause)

    def do_fight(self, deed: Deed) -> bool:
        one, two = self._spil(deed.thing), self._spil(deed.whom)
        if one is None or two is None:
            return False
        self._strike([self._blow_by(one, two, deed), self._blow_by(two, one, deed)])
        return True

    def do_strike(self, deed: Deed) -> bool:
        striker, victim = self.card_of(deed.thing), deed.whom and self.card_of(deed.whom)
        if not isinstance(striker, Unit) or not victim:
            return False
        self._strike([self._blow_by(striker, victim, deed)])
        return True

    async def do_split(self, deed: Deed) -> bool:
        """All of it is given out before any is dealt, so that less damage taken counts once."""
        shares, who = Counter[Thing](), Who("some", ANY if deed.what == "any targets" else PIECE)
        who = replace(who, side="foe" if deed.what.startswith("enemy") else "")
        for left in range(deed.amount, 0, -1):
            things = self.candidates(Scope(self, deed.text), Ability(), who)
            if chosen := await self.choose(deed.text.seat, f"{deed.name} has {left} damage left: give out 1", things):
                shares[chosen] += 1
        self._damage([deed._replace(thing=thing, amount=share) for thing, share in shares.items()])
        return bool(shares)

    def do_lose_life(self, deed: Deed) -> None:
        if hero := self.card_of(deed.thing):
            self.play.tell(events.LifeLost(hero.name, deed.name, self.position.left(hero), deed.amount))
            hero.damage += deed.amount
            self.state.damaged_on = self.state.turn
            self.happened(LOSES_LIFE, target=self.thing_of(hero), amount=deed.amount)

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

    def _doomed(self, deeds: Sequence[Deed], to: str, *, is_given: bool = False) -> list[Unit]:
        """The Spils that have to go. Nothing protects one that its owner gives up."""
        units = []
        for deed in deeds:
            unit = self._spil(deed.thing)
            if unit and (is_given or not changes.resists(self.position, unit, to, self._cause(deed))):
                unit.last_blow = self._cause(deed)
                units.append(unit)
        return units

    def _take_off(self, deeds: Sequence[Deed], to: str, *, is_given: bool = False) -> list[Unit]:
        units = self._doomed(deeds, to, is_given=is_given)
        changes.take_off(self.position, units, to)
        return units

    def _take_out(self, thing: Thing, to: str) -> bool:
        """Of a pile, to "hand", "deck", "banish" or a hex."""
        side = self.state.side(thing.seat)
        if thing.name not in (pile := getattr(side, thing.sort)):
            return False
        pile.remove(thing.name)
        side.hand, side.deck = side.hand + (to == "hand"), side.deck + (to in ("deck", "top", "bottom"))
        if to == "banish":
            side.banish.append(thing.name)
        where = {"hand": "the hand", "deck": "the deck", "banish": "Banish"}.get(to, to)
        where = f"the {to} of the deck" if to in ("top", "bottom") else where
        self.play.tell(events.Fetched(thing.name, _PILES[thing.sort], where))
        return True

    def _send(self, deeds: Sequence[Deed], to: str) -> bool:
        taken_out = [self._take_out(deed.thing, to) for deed in deeds if deed.thing.sort in _PILES]
        return bool(self._take_off(deeds, to)) or any(taken_out)

    def _defeat(self, deeds: Sequence[Deed]) -> bool:
        doomed: list[Unit | Stack] = [*self._doomed(deeds, "abyss")]
        for deed in deeds:
            card = self.card_of(deed.thing)
            if isinstance(card, Stack):
                doomed.append(card)
            elif card and card.is_hero:
                self._note(deed, f"{card.name} is a Hero, and never leaves play (V3)")
        portals = [card for card in doomed if isinstance(card, Stack)]
        as_they_were = [replace(portal) for portal in portals]
        for portal in portals:
            portal.damage, portal.last_blow = self.position.front(portal).life, self._cause(deeds[0])
        changes.take_off(self.position, doomed, "abyss")
        # One that damage breaks is not cleared away before the text ends, and protects for as long.
        if self.play.setup.edition >= 5:
            self.state.breaking += as_they_were
        return bool(doomed)

    def do_defeat(self, deed: Deed) -> bool:
        return self._defeat([deed])

    def do_give_up(self, deed: Deed) -> bool:
        return bool(self._take_off([deed], "abyss", is_given=True))

    async def _forfeit(self, deeds: Sequence[Deed]) -> bool:
        given = []
        for deed in deeds:
            own = [thing for thing in self.things(PIECE) if thing.seat == deed.thing.seat]
            if chosen := await self.choose(deed.thing.seat, f"Give up a Spil for {deed.name}", own):
                given.append(deed._replace(thing=chosen))
        return bool(self._take_off(given, "abyss", is_given=True))

    async def do_forfeit(self, deed: Deed) -> bool:
        return await self._forfeit([deed])

    def do_banish(self, deed: Deed) -> bool:
        return self._send([deed], "banish")

    def do_to_hand(self, deed: Deed) -> bool:
        return self._send([deed], "hand")

    def do_to_deck(self, deed: Deed) -> bool:
        return self._send([deed], "deck")

    def do_to_top(self, deed: Deed) -> bool:
        return self._send([deed], "top")

    def do_to_bottom(self, deed: Deed) -> bool:
        return self._send([deed], "bottom")

    async def do_revive(self, deed: Deed) -> bool:
        thing = deed.thing
        cells = hexes(self.position.free(self.position.ground.own[thing.seat]))
        spot = deed.whom or await self.choose(thing.seat, f"Where is {thing.name} summoned?", cells)
        if spot is None or self.position.why_taken(spot.spot):
            return False
        if thing.sort in UNSEEN:
            side = self.state.side(thing.seat)
            side.hand, side.deck = side.hand - (thing.sort == FROM_HAND), side.deck - (thing.sort == FROM_DECK)
            self.play.tell(events.Fetched(thing.name, thing.sort.replace("from", "the"), spot.spot))
        elif not self._take_out(thing, spot.spot):
            return False
        self._bring(thing.seat, thing.name, spot.spot)
        return True

    def _bring(self, seat: int, name: str, cell: str) -> None:
        unit = self.state.new_unit(seat, name, cell)
        self.state.brought.append(unit.id)
        changes.arrive(self.position, unit)

    def do_token(self, deed: Deed) -> bool:
        if self.position.why_taken(cell := deed.thing.spot):
            return False
        self._note(deed, f"{deed.what} is summoned onto {cell}")
        self._bring(deed.text.seat, deed.what, cell)
        return True

    def do_token_here(self, deed: Deed) -> bool:
        """Where the Spil stood that has just dropped."""
        assert deed.happening and deed.happening.target
        return self.do_token(deed._replace(thing=deed.happening.target))

    async def _blink(self, deeds: Sequence[Deed]) -> bool:
        units = self._take_off(deeds, "banish")
        banished = [Thing("", unit.name, unit.owner or unit.seat, sort=IN_BANISH) for unit in units]
        returned = [await self.do_revive(deeds[0]._replace(thing=thing)) for thing in banished]
        return any(returned)

    async def do_blink(self, deed: Deed) -> bool:
        return await self._blink([deed])

    def _imprison(self, deeds: Sequence[Deed]) -> bool:
        keeper = deeds[0].text.this
        if keeper is None or not self.find(keeper):
            return False
        units = self._take_off(deeds, "banish")
        for unit in units:
            if not self.position.cards[unit.name].is_token:
                self.state.captives.setdefault(keeper.id, []).append((unit.owner or unit.seat, unit.name))
        return bool(units)

    def do_imprison(self, deed: Deed) -> bool:
        return self._imprison([deed])

    async def do_release(self, deed: Deed) -> None:
        assert deed.text.this is not None
        for seat, name in self.state.captives.pop(deed.text.this.id, []):
            await self.do_revive(deed._replace(thing=Thing("", name, seat, sort=IN_BANISH)))

    def do_control(self, deed: Deed) -> bool:
        if (unit := self._spil(deed.thing)) is None or unit.seat == deed.text.seat:
            return False
        changes.hand_over(self.position, unit, deed.text.seat, deed.name)
        return True

    def do_borrow(self, deed: Deed) -> bool:
        if (unit := self._spil(deed.thing)) is None or not self.do_control(deed):
            return False
        unit.goes_back_to = deed.thing.seat
        return True

    def _owner_of(self, fallen: Thing) -> int:
        return self.state.owners.get(fallen.id, fallen.seat)

    def _of_the_fallen(self, deed: Deed) -> Deed:
        assert deed.happening and deed.happening.target
        fallen = deed.happening.target
        return deed._replace(thing=Thing("", fallen.name, self._owner_of(fallen), sort=IN_ABYSS))

    def _expect_back(self, deed: Deed) -> None:
        """What it can do once in a game stays spent when it is next summoned."""
        this = deed.text.this
        if this and deed.happening and deed.happening.target and deed.happening.target.id == this.id:
            self.state.side(self._owner_of(this)).returning[this.name] = deed.text.key or this.id

    def do_fallen_to_hand(self, deed: Deed) -> bool:
        self._expect_back(deed)
        return self.do_to_hand(self._of_the_fallen(deed))

    def do_fallen_to_deck(self, deed: Deed) -> bool:
        return self.do_to_deck(self._of_the_fallen(deed))

    def do_fallen_banish(self, deed: Deed) -> bool:
        return self.do_banish(self._of_the_fallen(deed))

    async def do_fallen_revive(self, deed: Deed) -> bool:
        self._expect_back(deed)
        return await self.do_revive(self._of_the_fallen(deed))

    # Turning cards

    def do_exhaust(self, deed: Deed) -> bool:
        if (card := self.turnable(deed.thing)) is None or card.synced:
            return False
        is_anothers = deed.text.this is None or deed.text.this.id != deed.thing.id
        if isinstance(card, Unit) and is_anothers and changes.resists(self.position, card, "sync", self._cause(deed)):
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
        self.happened("unsync", target=deed.thing)
        return True

    def do_flip(self, deed: Deed) -> None:
        if isinstance(skill := self.turnable(deed.thing), Skill):
            self._note(deed, f"turn {skill.name} face down")
            skill.name, skill.flipped = "", skill.name

    def do_gain_vaz(self, deed: Deed) -> None:
        added = [deed.what.removesuffix("colourless")] * deed.amount
        self.state.side(deed.thing.seat).spare_vaz += added
        self._note(deed, f"{deed.thing.name} has {vaz_in_words(added)} VAZ more to spend this turn")

    def method_for(self, verb: str) -> Any:
        return partial(self.do_pay, verb=verb) if verb.startswith("pay ") else super().method_for(verb)

    async def do_pay(self, deed: Deed, verb: str = "pay") -> bool:
        act, cost = Act(deed.thing.seat, deed.name), cost_of(verb, deed.amount)
        rest = cost.after(self.state.side(act.seat).spare_vaz, self.position.at_hand(act.seat))[0]
        if not (ways := paying.PayPrompt(self.position, act, rest).ways):
            return False
        labels = {str(number): paying.in_words(way) for number, way in enumerate(ways, 1)}
        question = f"Pay {deed.amount} VAZ for {deed.name}"
        answer = await ChoicePrompt(act.seat, "V12", question, labels) if ways[1:] else None
        way = ways[int(answer.choice) - 1 if isinstance(answer, Choose) else 0]
        paying.spend_spare(self.position, act, cost)
        paying.turn_skills(self.position, act, paying.payment(way).places)
        return True

    def do_be_summoned(self, deed: Deed) -> None:
        """Only its cost and its conditions matter. The rules bring the Spil in."""

    def do_v_sync(self, deed: Deed) -> bool:
        if not isinstance(hero := self.card_of(deed.thing), Unit) or hero.evolved:
            return False
        changes.evolve(self.position, hero)
        return True

    # Answers

    def withdraw(self, text: Text) -> None:
        acts = [link for link in self.state.chain.links if isinstance(link, Act)]
        for act in [each for each in acts if (each.seat, each.name) == (text.seat, text.card)][-1:]:
            act.cancelled = True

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
