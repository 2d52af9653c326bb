"""Carries out the verbs for hands and decks, which are only counted."""

from companion.engine.abilities.performing import agrees
from companion.engine.abilities.table import Deed
from companion.engine.words import count

from .. import events
from ..names import SPELLS
from ..rules import changes
from .live import LiveTable
from .sorts import FROM_DECK
from .triggers import DISCARDS


class Dealing(LiveTable):
    def do_draw(self, deed: Deed) -> None:
        changes.draw(self.position, self.state.side(deed.thing.seat), deed.amount)

    def do_discard(self, deed: Deed, how: str = "") -> bool:
        side = self.state.side(deed.thing.seat)
        cards = min(deed.amount, side.hand)
        side.hand -= cards
        self.play.tell(events.Discarded(deed.thing.name, cards, side.hand, how))
        for _ in range(cards):
            self.happened(DISCARDS, self.player(side.seat))
        # "If you do" asks for all of them.
        return cards >= max(1, deed.amount if self.play.setup.edition >= 4 else 1)

    def do_discard_hand(self, deed: Deed) -> bool:
        return self.do_discard(deed._replace(amount=self.state.side(deed.thing.seat).hand))

    def do_discard_picked(self, deed: Deed) -> bool:
        return self.do_discard(deed, f"that {self.play.player(deed.text.seat)} chooses")

    def do_refill(self, deed: Deed) -> None:
        if (short := deed.amount - self.state.side(deed.thing.seat).hand) > 0:
            self.do_draw(deed._replace(amount=short))

    async def do_mill(self, deed: Deed) -> bool:
        """Each card is named as it is turned over, since texts count the Abyss and take from it."""
        seat, cards = deed.thing.seat, min(deed.amount, self.state.side(deed.thing.seat).deck)
        for _ in range(cards):
            question = f"For {deed.name}, show the card that goes from the deck to the Abyss"
            shown = await self.choose(seat, question, self.unseen(seat, FROM_DECK, *SPELLS))
            side = self.state.side(seat)
            side.deck = max(0, side.deck - 1)
            if shown:
                side.abyss.append(shown.name)
                self.play.tell(events.Fetched(shown.name, "the deck", "the Abyss"))
        return cards > 0

    def do_tuck(self, deed: Deed) -> bool:
        side = self.state.side(deed.thing.seat)
        cards = min(deed.amount, side.hand)
        side.hand, side.deck = side.hand - cards, side.deck + cards
        self._ask(deed, f"{deed.thing.name} puts {count(cards, 'card')} from the hand {deed.what}")
        return cards > 0

    def do_level_up(self, deed: Deed, *, is_synced: bool = False) -> bool:
        side = self.state.side(deed.thing.seat)
        skills = min(deed.amount, side.skill_deck - len(side.skills_owed))
        side.skills_owed += [is_synced] * skills
        if skills <= 0:
            self._note(deed, "the Skill deck is empty")
        return skills > 0

    def do_level_up_synced(self, deed: Deed) -> bool:
        return self.do_level_up(deed, is_synced=True)

    def do_discard_at_random(self, deed: Deed) -> bool:
        return self.do_discard(deed, "at random")

    def do_look_at_hand(self, deed: Deed) -> None:
        self._ask(deed, f"{deed.thing.name} shows the hand to {self.play.player(deed.text.seat)}")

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

    async def do_dig_for(self, deed: Deed) -> bool:
        """Only the player knows whether such a card was there."""
        is_there = await agrees(self, deed.thing.seat, f"For {deed.name}, do you take {deed.what} of those?")
        return is_there and self._take_from_deck(deed, f"{deed.what} of those")

    def do_take_seen(self, deed: Deed) -> bool:
        return self._take_from_deck(deed, f"{deed.amount} of those cards")

    def do_put_rest(self, deed: Deed) -> None:
        self._ask(deed, f"{deed.thing.name} puts the rest {deed.what}")

    def do_scry(self, deed: Deed) -> None:
        seen = count(deed.amount, "card")
        self._ask(deed, f"{deed.thing.name} looks at the top {seen}, and puts each on top or at the bottom")

    def do_shuffle(self, deed: Deed) -> None:
        self._ask(deed, f"{deed.thing.name} shuffles the deck")

    def do_peek(self, deed: Deed) -> None:
        self._ask(deed, f"{deed.thing.name} looks at the top {count(deed.amount, 'card')} of the deck")

    def do_reorder(self, deed: Deed) -> None:
        self._ask(deed, f"{deed.thing.name} puts those cards back in any order")

    def do_bury(self, deed: Deed) -> None:
        self._ask(deed, f"{deed.thing.name} puts what was seen at the bottom of the deck")
