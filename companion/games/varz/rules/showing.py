"""Cards that are named as they come into sight: the board, Heroes, Portals and Skills (V2, V3, V5, V9)."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from companion.engine.actions import CARD, Action, CardActionPrompt, Pick, explains
from companion.engine.chance import Chance
from companion.engine.dealing import draw_one
from companion.engine.errors import Refusal

from .. import events
from ..names import BOARD, HERO, PORTAL, SKILL
from ..state import Side, Skill, Stack
from ..text.facts import NEEDED, CardFacts
from . import changes, deck_lists
from .decks import SECTIONS, SHIELD_LIFE
from .position import Position


def _misfits(position: Position, seat: int, card: CardFacts) -> Iterator[Refusal]:
    if card.kind != BOARD and (why := deck_lists.why_missing(position, seat, card)):
        yield Refusal("V1", why, waivable=True)
    if card.kind == PORTAL:
        shown = [position.cards[name] for name in position.state.side(seat).portals]
        total, hidden = sum(each.faces[0].life for each in (*shown, card)), SECTIONS[PORTAL] - len(shown) - 1
        if hidden >= 0 and (total + hidden > SHIELD_LIFE or (not hidden and total != SHIELD_LIFE)):
            least = f"at least {total + hidden}" if hidden else total
            yield Refusal("V2", f"With {card.name}, the Portals add up to {least}, not {SHIELD_LIFE}.", waivable=True)


def _fitting(turn: "ShowPrompt") -> list[str]:
    """With an illegal deck no card may fit, and the game must still go on."""
    cards = turn.position.cards.of_kind(turn.kind)
    fitting = [card for card in cards if not any(_misfits(turn.position, turn.seat, card))]
    return [card.name for card in fitting or cards]


class Show(Action, frozen=True):
    reveals = True
    card: Annotated[str, Pick(CARD, _fitting, fits=lambda: True)]

    @explains("card", "V1")
    def fits(turn: "ShowPrompt", card: str) -> Iterator[Refusal]:
        facts = turn.position.cards[card]
        if facts.lacks:
            yield Refusal(turn.rule, f"{card} has no {facts.lacks} yet.")
        elif facts.kind != turn.kind:
            yield Refusal(turn.rule, f"{card} is no {turn.kind}.")
        yield from _misfits(turn.position, turn.seat, facts)

    @staticmethod
    def label(turn: "ShowPrompt", card: str) -> str:
        return f"{turn.kind} {card}"


class ShowBoard(Show, frozen=True):
    """board Stand-in Lands: the board, if you have more than one"""


class ShowHero(Show, frozen=True):
    """hero Pyrra: show your Hero; or type deal for any card that is asked for"""


class ShowPortal(Show, frozen=True):
    """portal Oak Gate: show the top Portal of a land"""


class ShowSkill(Show, frozen=True):
    """skill Ember: show a Skill as it enters the Holder"""


_SHOWS = {BOARD: ShowBoard, HERO: ShowHero, PORTAL: ShowPortal, SKILL: ShowSkill}


class ShowPrompt(CardActionPrompt):
    text, opens_step = "", True

    def __init__(self, position: Position, seat: int, kind: str, rule: str, text: str, cell: str = "") -> None:
        super().__init__(position.play, seat)
        self.position, self.kind, self.key, self.rule = position, kind, kind.lower(), rule
        self.text, self.cell, self.takes = text, cell, (_SHOWS[kind],)  # type: ignore[misc]

    def deal(self, chance: Chance) -> Show:
        """Of the copies that are left, Portals that can still add up, and Skills in the Hero's colour."""
        position, cards = self.position, [self.position.cards[name] for name in self.cards()]
        if self.kind == PORTAL:
            cards = _that_can_add_up(position, self.seat, cards) or cards
        left = _copies_left(position, self.seat, cards)
        if self.kind == SKILL and (hero := position.state.hero(self.seat)):
            suited = [card.name for card in cards if card.colour == position.cards[hero.name].colour]
            left = {name: left[name] for name in suited if left[name] > 0} or left
        return _SHOWS[self.kind](draw_one(chance, left))

    def lacks(self) -> str:
        field = NEEDED[self.kind]
        line = f"card NAME kind {self.kind} {field} {'Red' if self.kind == SKILL else 3}"
        return f"The card set has no {self.kind} with its {field} filled in. Add one with New card, or type {line}."


def _copies_left(position: Position, seat: int, cards: list[CardFacts]) -> dict[str, int]:
    """Players with no deck list share the one set."""
    state, decks = position.state, position.play.setup.decks
    shown = Counter[str]()
    for side in state.sides:
        if side.seat == seat or not (seat in decks or side.seat in decks):
            shown.update([*side.portals, *(skill.name or skill.flipped for skill in side.holder)])
            shown.update([hero.name] if (hero := state.hero(side.seat)) else [])
    listed = position.cards.copies_in(decks[seat]) if seat in decks else {}
    return {each.name: listed.get(each.name, each.card.copies) - shown[each.name] for each in cards}


def _that_can_add_up(position: Position, seat: int, cards: list[CardFacts]) -> list[CardFacts]:
    """V2. A sum is taken to be within reach if it lies between what the weakest and the strongest Portals give."""
    shown = [position.cards[name].faces[0].life for name in position.state.side(seat).portals]
    hidden, lives = SECTIONS[PORTAL] - len(shown) - 1, [card.faces[0].life for card in cards]
    wanted = SHIELD_LIFE - sum(shown)
    return [card for card in cards if hidden * min(lives) <= wanted - card.faces[0].life <= hidden * max(lives)]


async def show_portal(position: Position, stack: Stack) -> None:
    land = position.ground.land[stack.cell]
    prompt = ShowPrompt(position, stack.seat, PORTAL, "V3", f"Show the top Portal of land {land}", stack.cell)
    name, spare = (await prompt).card, stack.damage
    stack.name, stack.damage = name, 0
    position.state.side(stack.seat).portals.append(name)
    position.play.tell(events.PortalShown(land, name, position.left(stack), stack.left))
    changes.remind(position, name, position.front(stack))
    position.refresh()
    changes.overflow(position, stack, spare)
    changes.happened(position, "enter", target=stack)


async def show_skill(position: Position, side: Side, face_down: Skill | None) -> None:
    text = "Turn up your face-down Skill" if face_down else f"Level Up: show Skill {side.level + 1}"
    card = position.cards[(await ShowPrompt(position, side.seat, SKILL, "V5" if face_down else "V9", text)).card]
    if face_down:
        face_down.name = card.name
    else:
        position.state.skills_due -= not side.skills_owed
        side.holder.append(Skill(card.name, synced=bool(side.skills_owed and side.skills_owed.pop(0))))
        side.skill_deck -= 1
    position.play.tell(
        events.SkillShown(position.play.player(side.seat), card.name, card.colour, side.level, bool(face_down))
    )
    position.refresh()
    if position.table and not face_down:
        position.table.happened("enter", target=position.table.skill_at(side.seat, side.level))
