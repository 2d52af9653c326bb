"""Cards that are named as they come into sight: the board, Heroes, Portals and Skills (V2, V3, V5, V9)."""

from collections.abc import Iterator
from functools import cached_property

from companion.engine.errors import Refusal
from companion.engine.prompts import CardPrompt

from . import changes, events, stock
from .answers import Show
from .decks import SECTIONS, SHIELD_LIFE
from .names import BOARD, PORTAL, SKILL
from .profiles import Profile
from .state import Side, Skill, Stack
from .survey import Survey


class ShowPrompt(CardPrompt[Show]):
    takes = (Show,)
    opens_step = True

    def __init__(self, survey: Survey, seat: int, kind: str, rule: str, text: str, cell: str = "") -> None:
        self.survey, self.seat, self.kind, self.key, self.rule = survey, seat, kind, kind.lower(), rule
        self._text, self.cell, self._of_its_kind = text, cell, survey.cards.of_kind(kind)

    @property
    def text(self) -> str:
        return self._text

    @cached_property
    def _fitting(self) -> list[Profile]:
        return [card for card in self._of_its_kind if not any(self._misfits(card))]

    def options(self) -> list[Show]:
        return [Show(self.kind, name) for name in self.cards()]

    def cards(self) -> list[str]:
        return [card.name for card in self._fitting or self._of_its_kind]

    def objections(self, answer: Show) -> Iterator[Refusal]:
        card = self.survey.cards[answer.card]
        if answer.kind != self.kind:
            yield self.not_now()
        elif card.kind != self.kind or card.lacks:
            yield Refusal(
                self.rule, f"{card.name} has no {card.lacks} yet." if card.lacks else f"{card.name} is no {self.kind}."
            )
        elif self._fitting:
            # With an illegal deck no card may fit, and the game must still go on.
            yield from self._misfits(card)

    def _misfits(self, card: Profile) -> Iterator[Refusal]:
        if self.kind != BOARD:
            yield from stock.objections(self.survey, self.seat, card)
        if self.kind == PORTAL:
            shown = [self.survey.cards[name] for name in self.survey.state.side(self.seat).portals]
            total, hidden = sum(each.faces[0].life for each in (*shown, card)), SECTIONS[PORTAL] - len(shown) - 1
            if hidden >= 0 and (total + hidden > SHIELD_LIFE or (not hidden and total != SHIELD_LIFE)):
                least = f"at least {total + hidden}" if hidden else total
                yield Refusal("V2", f"With {card.name}, the Portals add up to {least}, not {SHIELD_LIFE}.", True)

    def describe(self, answer: Show) -> str:
        return f"{self.kind} {answer.card}"


async def show_portal(survey: Survey, stack: Stack) -> None:
    land = survey.ground.land[stack.cell]
    prompt = ShowPrompt(survey, stack.seat, PORTAL, "V3", f"Show the top Portal of land {land}", stack.cell)
    name, overflow = (await prompt).card, stack.damage
    stack.name, stack.damage = name, 0
    survey.state.side(stack.seat).portals.append(name)
    survey.play.tell(events.PortalShown(land, name, survey.left(stack), stack.left))
    changes.remind(survey, name, survey.front(stack))
    if overflow:
        # It was tallied with the blow that it is the rest of.
        survey.play.tell(events.Overflowed(name, survey.left(stack), overflow))
        stack.damage = overflow


async def show_skill(survey: Survey, side: Side, face_down: Skill | None) -> None:
    text = "Turn up your face-down Skill" if face_down else f"Level Up: show Skill {side.level + 1}"
    card = survey.cards[(await ShowPrompt(survey, side.seat, SKILL, "V5" if face_down else "V9", text)).card]
    if face_down:
        face_down.name = card.name
    else:
        side.holder.append(Skill(card.name))
        side.skill_deck -= 1
        survey.state.skills_due -= 1
    survey.play.tell(
        events.SkillShown(survey.play.player(side.seat), card.name, card.colour, side.level, bool(face_down))
    )
