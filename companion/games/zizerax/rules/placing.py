"""A card enters play: at set-up, into a gap, or as a substitute (Z1, Z2, Z5, Z7)."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated

from companion.engine.actions import COPY, Action, CardActionPrompt, Pick, check, explains
from companion.engine.actions.slots import CardName
from companion.engine.chance import Chance, one_of
from companion.engine.dealing import draw_one
from companion.engine.effects import Reminder, is_kind
from companion.engine.errors import Refusal
from companion.engine.events import Reminded
from companion.engine.notation import spell
from companion.engine.words import key_of, listing

from .. import events
from ..state import PLACES, Army, Copy, Fighter, Play
from ..text.lexicon import LANGUAGE
from ..text.table import Battlefield, text_of
from ..text.terms import FIGHTER
from ..text.vocabulary import GRAMMAR
from . import permits
from .enlisting import enlisted
from .resolution import Resolution
from .slots import OWN_PLACE


class _Name(CardName):
    """No seat can stand where it does, so a name such as “P2 Droid” needs no quotes."""

    def write(self, value: str) -> str:
        return spell(value)


class Place(Action, frozen=True):
    """place f1 Knight: put a card in a place: f1 f2 f3 in front, r1 r2 r3 behind; @2 after it names a tagged copy"""

    reveals = any_order = True
    place: Annotated[str, Pick(OWN_PLACE, lambda turn: turn.places)]
    card: Annotated[str, Pick(_Name(), lambda turn: turn.cards())]
    copy: Annotated[int | None, Pick(COPY)] = None

    @explains("place", "Z2")
    def is_open(turn: "PlacePrompt", place: str) -> str | Refusal:
        if occupant := turn.army.places[place]:
            return f"{occupant.name} already stands on {place}."
        return Refusal(turn.rule, f"This Reserve goes to {listing(turn.places, 'or')}, not {place}.")

    @check("Z2", waivable=True)
    def is_nowhere_else(play: Play, card: str, copy: int | None) -> str | None:
        elsewhere = copy and _whereabouts(play, Copy(card, copy))
        return f"This very copy of {card} {elsewhere}." if elsewhere else None

    @explains("card", "Z1", waivable=True)
    def could_be_on_top(play: Play, turn: "PlacePrompt", card: str) -> str | Refusal | None:
        if not (top := turn.known_top):
            return f"The deck “{play.setup.decks[turn.seat].name}” has no {card} left to turn up."
        message = f"{top.name} went under the pile and is now its top card, not {card}."
        return None if top.has_name(card) else Refusal("Z7", message, waivable=True)

    @staticmethod
    def label(place: str, card: str) -> str:
        return f"{card} on {place}"

    @staticmethod
    async def do(play: Play, place: str, card: str, copy: int | None) -> None:
        state, army = play.state, play.state.own
        fighter = enlisted(play, play.cards.find(card), copy, army.seat, place, army.reserves[0])
        army.enter(fighter)
        del army.reserves[0]
        is_substitute = state.stage == "substitute"
        if is_substitute:  # Z7
            fighter.exhausted = not permits.reason_for(play, fighter, "enters ready")
            state.stage, state.vacated = "reckon", ""
        play.tell(events.Placed(play.player(army.seat), fighter.name, place, fighter.exhausted))
        for text in _by_hand(play, fighter):
            play.tell(Reminded(fighter.name, text))
        if state.turn:
            await Resolution(play).welcome(fighter, is_substitute=is_substitute)


class PlacePrompt(CardActionPrompt):
    takes = (Place,)
    opens_step = True

    def __init__(self, play: Play) -> None:
        state = play.state
        super().__init__(play, state.active)
        self.army, self.key = state.own, state.stage
        self.known_top = self.army.reserves[0] if self.army.reserves else None
        if state.stage == "set-up":
            self.rule, self.places = "Z1", tuple([place for place in PLACES if not self.army.places[place]])
        else:
            self.rule, self.places = ("Z5", self.army.gaps) if state.stage == "refill" else ("Z7", (state.vacated,))

    @property
    def owner_picks(self) -> bool:
        """Whether it matters which of the places the next card takes (Z5)."""
        return self.key == "refill" and len(self.places) > len(self.army.reserves)

    @property
    def text(self) -> str:
        if self.key == "set-up":
            return f"Lay out your army: {len(self.places)} to go"
        return f"Turn up your top Reserve for {listing(self.places, 'or')}"

    def lacks(self) -> str:
        return "This game has no fighter card to place. Add one with the card command or New card."

    def cards(self) -> list[str]:
        if self.known_top:
            return [self.known_top.name]
        left = self._left_in_deck()
        # Edits can put more cards in the pile than the deck has left; then any card may be the next.
        names = [card.name for card in self.play.cards]
        return [name for name in names if left[key_of(name)] > 0] if left else names

    def sample(self, chance: Chance) -> Place:
        """A dealt army has no name twice if that can be helped, so that a scan can mean only one fighter."""
        names, fielded = self.cards(), {fighter.name for fighter in self.army.fighters}
        fresh = [name for name in names if name not in fielded]
        return Place(one_of(chance, self.places), one_of(chance, fresh or names))

    def deal(self, chance: Chance) -> Place:
        """An army is built, with archers behind the others. A Reserve is whatever comes up."""
        left = self._copies_left()
        if self.key == "set-up":
            place = self.places[0]
            suited = {name: copies for name, copies in left.items() if copies > 0 and self._suits(name, place)}
            return Place(place, draw_one(chance, suited or left))
        name = draw_one(chance, left)
        return Place(max(self.places, key=lambda place: self._suits(name, place)), name)

    def _suits(self, name: str, place: str) -> bool:
        return bool(self.play.cards.find(name).values["ranged"]) == place.startswith("r")

    def _copies_left(self) -> dict[str, int]:
        """Players with no deck list share the one set."""
        play, cards = self.play, [self.play.cards.find(name) for name in self.cards()]
        if in_deck := self._left_in_deck():
            return {card.name: in_deck[card.key] for card in cards}
        shown = sum((_shown(army) for army in play.state.armies if army.seat not in play.setup.decks), Counter[str]())
        return {card.name: card.copies - shown[card.key] for card in cards}

    def _left_in_deck(self) -> Counter[str]:
        deck, army = self.play.setup.decks.get(self.seat), self.army
        if deck is None:
            return Counter()
        held = Counter({key_of(name): copies for name, copies in deck.counts.items() if self.play.cards.get(name)})
        return held - _shown(army)


def _shown(army: Army) -> Counter[str]:
    cards = [*(fighter.card for fighter in army.fighters), *army.defeated, *filter(None, army.reserves)]
    return Counter(key_of(card.name) for card in cards)


def _whereabouts(play: Play, copy: Copy) -> str:
    for army in play.state.armies:
        owner = play.player(army.seat)
        for fighter in army.fighters:
            if copy.is_same(fighter.card):
                return f"already stands on {owner}'s {fighter.place}"
        if any(map(copy.is_same, army.defeated)):
            return f"lies among {owner}'s defeated"
        deeper = army.reserves[1:] if army is play.state.own else army.reserves
        if any(card and copy.is_same(card) for card in deeper):
            return f"lies deeper in {owner}'s Reserves"
    return ""


def _by_hand(play: Play, fighter: Fighter) -> Iterator[str]:
    if fighter.printed is not None:
        # Once the game is under way, a passage with no trigger of its own gets a step as its card enters.
        passages = Battlefield(play).reading(text_of(fighter)).by_hand
        yield from (each.text for each in passages if not each.is_quiet and (each.triggers or not play.state.turn))
        explanation = LANGUAGE.in_edition(play.setup.edition).explain(fighter.printed, fighter.name, FIGHTER)
        yield from _unknown_races(play, fighter.text, explanation.kinds)
        return
    for part in GRAMMAR.read(fighter.text):
        if isinstance(part, Reminder):
            yield part.text
        else:
            yield from _unknown_races(play, part.text, part.kinds)


def _unknown_races(play: Play, text: str, kinds: Iterable[str]) -> Iterator[str]:
    """A word as in "flying foes" reads like a race, but may mean something that only the players can see."""
    for kind in sorted(kinds):
        if not any(is_kind(kind, card.text("race")) for card in play.cards):
            yield f"{text} (no card has the race “{kind.title()}”)"
