"""Turns touches and scans into lines.

What is held starts with one of the words below. A spot is a hex, `side p1`, `hand 1`, `menu` or `back`.
"""

from typing import Any

from companion.engine.pointing import SIDES, Gesture, Held, Pointer, Scan
from companion.engine.prompts import Prompt

from . import blocking, moments
from .acting import MainPrompt
from .answers import Assign, Attack, Block, Choose, Mulligan, PlaySpell, Shift, Show, Use
from .fighting import AssignPrompt
from .names import HERO, PORTAL, SKILL, SPELLS, SPIL
from .opening import MulliganPrompt
from .paying import Coin, PayPrompt, payment
from .picks import ChoicePrompt
from .profiles import Profile
from .showing import ShowPrompt
from .state import Play, Unit
from .survey import Survey

SELECTED, HEX, CARD, HAND, BLOCKER, SKILLS, SIDE = "selected", "hex", "card", "hand", "blocker", "skills", "side"
MENU = "menu"


def _say(*answers: object) -> Gesture:
    return Gesture(tuple(map(str, answers)))


def point(play: Play, prompt: Prompt[Any], held: Held, pointer: Pointer) -> Gesture:
    if isinstance(pointer, Scan):
        return _scan(play, prompt, held, pointer)
    spot = pointer.spot
    if spot in Survey(play).ground.steps:
        return _hex(play, prompt, held, spot)
    if spot in SIDES:
        return Gesture(held=() if held == (SIDE, spot) else (SIDE, spot))
    if spot in (f"{HAND} 1", f"{HAND} 2", MENU):
        return Gesture(held=tuple(spot.split()))
    return Gesture()


def _hex(play: Play, prompt: Prompt[Any], held: Held, cell: str) -> Gesture:
    later, question = moments.following(play, prompt)
    chosen = later.state.units.get(held[1]) if held[:1] == (SELECTED,) else None
    if held == (SELECTED, cell) or held == (BLOCKER, cell):
        return Gesture()
    if held[:1] == (CARD,) and not Survey(play).at(cell):
        return stand(play, prompt, held, cell)
    window = moments.blockable(prompt)
    if chosen and chosen.seat == later.state.active and isinstance(question, MainPrompt):
        if (there := later.at(cell)) is None:
            return _say(Shift(chosen.cell, cell))
        # A Spil that was only being read must not turn a block into a refused attack.
        is_a_block = window and cell in window.blockers and question.why_not(Attack(chosen.cell, cell))
        if there.seat != chosen.seat and not is_a_block:
            return _say(Attack(chosen.cell, cell))
    if window and window.assault and cell in window.blockers:
        if held[:1] != (BLOCKER,) and blocking.fewest(window.survey, window.assault) > 1:
            return Gesture(held=(BLOCKER, cell))
        return _say(Block(tuple(sorted((cell, *held[1:]) if held[:1] == (BLOCKER,) else (cell,)))))
    if isinstance(question, AssignPrompt) and cell in question.most:
        return _say(Assign(cell, question.most[cell]))
    if isinstance(question, ChoicePrompt) and question.need.sort != "card":
        return _say(Choose(cell))
    if later.at(cell) or Survey(play).at(cell):
        return Gesture(held=(SELECTED, cell))
    return stand(play, prompt, held, cell) if summoner(play, prompt, cell) else Gesture()


def summoner(play: Play, prompt: Prompt[Any], cell: str) -> int:
    """The owner of the hex, if they could play a card now."""
    owner = Survey(play).ground.owner(cell)
    return owner if any(seat == owner for _, seat, _ in moments.chances(prompt)) else 0


def stand(play: Play, prompt: Prompt[Any], held: Held, cell: str) -> Gesture:
    """A hex for a Spil that is being summoned: with its card, or else to be held until that is shown."""
    if held[:1] != (CARD,):
        return Gesture(held=(HEX, cell))
    _, seat, name, copy = held
    owner = summoner(play, prompt, cell) if Survey(play).cards[name].is_fast else 0
    player = owner or int(seat)
    return _say(PlaySpell(name, player * (player != play.state.active), cell, int(copy) or None))


def _scan(play: Play, prompt: Prompt[Any], held: Held, scan: Scan) -> Gesture:
    later, question = moments.following(play, prompt)
    card = later.cards[scan.card]
    if isinstance(question, ShowPrompt) and (card.kind == question.kind or (question is prompt and card.kind != SPIL)):
        return _say(Show(question.kind, card.name))
    if isinstance(question, ChoicePrompt) and question.need.sort == "card" and held[:1] != (HAND,):
        is_an_answer = question is not prompt and card.name not in question.choices
        if not is_an_answer:
            return _say(Choose(card.name, True))
    if card.kind == SKILL:
        return _scan_skill(later, question, held, card)
    is_standing = scan.copy and any((it.name, it.copy) == (card.name, scan.copy) for it in later.state.units.values())
    if card.kind in (HERO, PORTAL) or is_standing or (card.kind == SPIL and held[:1] not in ((HAND,), (HEX,))):
        cells = _likeliest(play, prompt, held, _bearers(later, scan) or _bearers(Survey(play), scan))
        if len(cells) == 1:
            return _hex(play, prompt, held, cells[0])
        if cells:
            return Gesture(held=held, remark=f"More than one {card.name} is on the board. Touch the one that you mean.")
    if card.kind not in SPELLS:
        return Gesture(held=held, remark=f"{card.name} is not in play, and is not what is asked for.")
    return _play(play, prompt, held, card, scan.copy)


def _play(play: Play, prompt: Prompt[Any], held: Held, card: Profile, copy: int | None) -> Gesture:
    if not any(moments.chances(prompt)):
        return Gesture(held=held, remark=prompt.not_now().message)
    seat = int(held[1]) if held[:1] == (HAND,) else moments.likely_owner(play, prompt, card)
    if card.kind != SPIL:
        return _say(PlaySpell(card.name, seat * (seat != play.state.active)))
    in_hand = (CARD, str(seat), card.name, str(copy or 0))
    if held[:1] == (HEX,):
        return stand(play, prompt, in_hand, held[1])
    # Its hex is still taken, so that the refusal can be waived.
    return Gesture(held=in_hand, remark=next((each.message for each in moments.hindrances(prompt, seat, card)), ""))


def _bearers(survey: Survey, scan: Scan) -> list[str]:
    """The hexes on which this very card may be. Another tagged copy of a Spil comes from the hand."""
    named: list[Unit] = [unit for unit in survey.state.units.values() if unit.name == scan.card]
    same = [unit for unit in named if scan.copy and unit.copy == scan.copy]
    units = same or [unit for unit in named if not (unit.copy and scan.copy)]
    return [unit.cell for unit in units] + [
        cell for cell, each in survey.state.stacks.items() if each.name == scan.card
    ]


def _likeliest(play: Play, prompt: Prompt[Any], held: Held, cells: list[str]) -> list[str]:
    """Of cards with one name, those that would make a legal answer."""
    if len(cells) < 2:
        return cells
    question, window = moments.following(play, prompt)[1], moments.blockable(prompt)
    wanted = list(window.blockers) if window else []
    if isinstance(question, MainPrompt):
        attacks = [each for each in question.options() if isinstance(each, Attack)]
        targets = [each.target for each in attacks if held == (SELECTED, each.start)]
        wanted = targets or wanted + [each.start for each in attacks]
    elif isinstance(question, ChoicePrompt | AssignPrompt):
        wanted += question.choices if isinstance(question, ChoicePrompt) else question.most
    return [cell for cell in cells if cell in wanted] or cells


def ways_with(prompt: PayPrompt, scanned: Held) -> list[tuple[Coin, ...]]:
    """The payments that turn Skills like the scanned ones."""
    cards = (prompt.survey.cards[name] for name in scanned)
    looks = [(card.colour, card.name if card.text.ability else "") for card in cards]
    return [
        way
        for way in prompt.ways
        if all([(coin.colour, coin.special) for coin in way].count(look) >= looks.count(look) for look in looks)
    ]


def _scan_skill(survey: Survey, question: Prompt[Any] | None, held: Held, card: Profile) -> Gesture:
    state = survey.state
    if isinstance(question, MulliganPrompt):
        # The first Skill says that whoever has not redrawn keeps their hand.
        return _say(*(Mulligan(0) for side in state.sides if not side.has_kept), Show(SKILL, card.name))
    if isinstance(question, PayPrompt):
        scanned = (*(held[1:] if held[:1] == (SKILLS,) else ()), card.name)
        if not (ways := ways_with(question, scanned)):
            return Gesture(held=held, remark=f"{card.name} is not needed to pay {question.cost}.")
        return _say(payment(ways[0])) if len(ways) == 1 else Gesture(held=(SKILLS, *scanned))
    places = [(each.synced, place) for place, each in enumerate(state.own.holder, 1) if each.name == card.name]
    if isinstance(question, MainPrompt) and places and card.text.ability:
        return _say(Use(place=min(places)[1]))
    advice = "If the turn is over, touch End turn first." if isinstance(question, MainPrompt) else ""
    return Gesture(held=held, remark=f"No Skill is being asked for. {advice}".strip())
