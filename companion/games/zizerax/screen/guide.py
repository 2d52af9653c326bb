"""The hints, and the lights and buttons that are particular to Zizerax."""

from typing import Any

from msgspec.structs import replace

from companion.engine.actions import CHOSEN
from companion.engine.effects import Effect
from companion.engine.explaining import BY_HAND_MARK
from companion.engine.language.meaning import Ability
from companion.engine.pointing import CANCEL, Guide, Held, Shortcut
from companion.engine.prompts import Prompt
from companion.engine.words import shorten

from ..rules.deadlock import AcceptDraw
from ..rules.odds import expected_damage, ignores_text
from ..rules.permits import may_attack_again
from ..rules.placing import PlacePrompt
from ..rules.slots import MOVE, fighter_at, read_spot, spot_of
from ..rules.steps import ActionPrompt
from ..rules.turns import End
from ..state import Fighter, Play
from ..text.choosing import TargetPrompt
from ..text.usable import Usable, abilities_of, name_of
from .gestures import ArmyGestures, next_place

_ABILITIES_IN_FRONT = 3


def guide(play: Play, prompt: Prompt[Any], held: Held) -> Guide:
    chosen = fighter_at(play, held[0]) if held else None
    focus = spot_of(chosen) if chosen else ""
    if isinstance(prompt, PlacePrompt):
        place = next_place(prompt, held)
        if held == (f"p{prompt.seat} {place}",):
            # The place is settled, so nothing is lit, and the list has the whole screen.
            return Guide(f"Scan or pick the card for {place}", shortcuts=(CANCEL,), cards=tuple(prompt.cards()))
        marks = {f"p{prompt.seat} {each}": CHOSEN if each == place else "" for each in prompt.places}
        hint = f"Scan or pick the card for {place}" if place else "Too few Reserves: touch the place to fill"
        return Guide(hint, marks, focus=focus)
    if isinstance(prompt, TargetPrompt):
        question = prompt.seat, f"Pick a {prompt.wanted.id} for {prompt.user.name}"
        return replace(ArmyGestures(prompt).guide(()), hint=prompt.effect.text, focus=focus, question=question)
    if not isinstance(prompt, ActionPrompt):
        return Guide(focus=focus)
    if chosen and chosen.seat == prompt.seat:
        number = read_spot(held[0]).ability
        return _for_ability(prompt, chosen, number) if number else _for_fighter(prompt, chosen)
    # Ready fighters are not lit: a token shows those that are not, and a light would hide the ability button.
    shortcuts = tuple(
        Shortcut(each.button, str(each), ends_game=isinstance(each, AcceptDraw))
        for each in prompt.listed(AcceptDraw, End)
    )
    question = prompt.seat, "Which fighter acts?"
    if chosen:
        return Guide(
            chosen.text or "To attack it, pick your attacker first",
            {focus: CHOSEN},
            shortcuts,
            focus,
            question=question,
        )
    return Guide("Scan or touch a fighter", shortcuts=shortcuts, question=question)


def _for_fighter(prompt: ActionPrompt, fighter: Fighter) -> Guide:
    spot, abilities = spot_of(fighter), abilities_of(prompt.play, fighter)
    derived = ArmyGestures(prompt).guide((spot,))
    uses = [
        Shortcut(_label(ability, number, len(abilities)), spot=f"{spot} ability {number}")
        for number, ability in enumerate(abilities, 1)
    ]
    # A screen keeps the last buttons in a list, where long labels have more room.
    shortcuts = (*uses[:_ABILITIES_IN_FRONT], *derived.shortcuts, *uses[_ABILITIES_IN_FRONT:])
    marks = {each.removesuffix(f" {MOVE}"): caption for each, caption in derived.marks.items()}
    marks, caveat = _with_caveats(prompt.play, fighter, marks)
    if fighter.exhausted and not may_attack_again(prompt.play, fighter):
        return Guide(f"{fighter.name} is exhausted", marks, shortcuts, spot)
    hint = fighter.text.replace("\n", "; ") or "Scan or touch its target, or ⇄ to move"
    question, notes = (prompt.seat, f"What does {fighter.name} do?"), _damage(prompt.play, fighter, marks)
    return Guide(hint + caveat, marks, shortcuts, spot, question=question, notes=notes)


def _damage(play: Play, fighter: Fighter, marks: dict[str, str]) -> dict[str, str]:
    """Beside the chance to defeat, which is often none."""
    targets = {spot: fighter_at(play, spot) for spot, caption in marks.items() if "%" in caption}
    means = {spot: expected_damage(play, fighter, target) for spot, target in targets.items() if target}
    return {spot: f"♥ −{float(mean):.1f}" for spot, mean in means.items() if mean is not None}


def _for_ability(prompt: ActionPrompt, fighter: Fighter, number: int) -> Guide:
    spot, button = spot_of(fighter), f"{spot_of(fighter)} ability {number}"
    abilities = abilities_of(prompt.play, fighter)
    if number > len(abilities):
        return _for_fighter(prompt, fighter)
    lit = ArmyGestures(prompt).guide((button,)).marks
    marks = {spot if each == button else each: caption for each, caption in lit.items()}
    marks, caveat = _with_caveats(prompt.play, fighter, marks)
    question = prompt.seat, f"On whom does {fighter.name} use it?"
    return Guide(abilities[number - 1].text + caveat, marks, (CANCEL,), spot, question=question)


def _with_caveats(play: Play, fighter: Fighter, marks: dict[str, str]) -> tuple[dict[str, str], str]:
    """Odds that leave out text which is played by hand carry its mark, and the hint says what that means."""
    unsure = {
        spot: f"{caption}{BY_HAND_MARK}"
        for spot, caption in marks.items()
        if caption.endswith("%") and (target := fighter_at(play, spot)) and ignores_text(play, fighter, target)
    }
    return marks | unsure, f" ({BY_HAND_MARK} odds leave out by-hand text)" if unsure else ""


def _label(ability: Usable, number: int, abilities: int) -> str:
    if name := name_of(ability):
        return name
    if abilities == 1:
        return "Ability"
    words = ability.text.partition(":")[2] if isinstance(ability, Effect | Ability) else ""
    return f"{number}. {shorten(words or ability.text, 50)}"
