"""What the screen lights up and offers, given what is held."""

from typing import Any

from companion.engine.effects import Effect, Reminder
from companion.engine.pointing import END_TURN, Guide, Held, Shortcut
from companion.engine.prompts import Prompt
from companion.engine.words import percent, shorten

from .acting import ActionPrompt
from .answers import Ability, AcceptDraw, Attack, Exhaust, Move, Skip, Substitute, Target
from .choosing import TargetPrompt
from .gestures import held_fighter, next_place, spot_of
from .odds import chance_to_defeat
from .placing import PlacePrompt
from .resolution import target_of
from .state import Fighter, Play

CHOSEN, MOVE = "chosen", "move"
"""Captions that a board draws in its own way."""
_ABILITIES_IN_FRONT = 3


def guide(play: Play, prompt: Prompt[Any], held: Held) -> Guide:
    chosen = held_fighter(play, held)
    focus = spot_of(chosen) if chosen else ""
    if isinstance(prompt, PlacePrompt):
        place = next_place(prompt, held)
        marks = {f"p{prompt.seat} {each}": CHOSEN if each == place else "" for each in prompt.places}
        hint = f"Scan or pick the card for {place}" if place else "Too few Reserves: touch the place to fill"
        return Guide(hint, marks, focus=focus)
    if isinstance(prompt, TargetPrompt):
        marks = {f"p{each.seat} {each.place}": "" for each in prompt.options() if isinstance(each, Target)}
        question = prompt.seat, f"Pick a {prompt.wanted.id} for {prompt.user.name}"
        return Guide(prompt.effect.text, marks, (Shortcut("Skip", str(Skip())),), question=question)
    if not isinstance(prompt, ActionPrompt):
        return Guide(focus=focus)
    if chosen and chosen.seat == prompt.seat:
        return _for_fighter(prompt, chosen, int(held[1]) if held[1:] else 0)
    shortcuts = [Shortcut("Accept draw", str(AcceptDraw()))] if play.state.draw_offered else []
    shortcuts.append(END_TURN)
    if chosen:
        return Guide(chosen.text or "To attack it, pick your attacker first", {focus: CHOSEN}, tuple(shortcuts), focus)
    return Guide("Scan or touch a fighter", shortcuts=tuple(shortcuts))


def _for_fighter(prompt: ActionPrompt, fighter: Fighter, armed: int) -> Guide:
    spot, abilities = spot_of(fighter), fighter.abilities()
    marks = {spot: CHOSEN}
    for action in prompt.options():
        if isinstance(action, Move) and action.place == fighter.place and not armed:
            marks[f"p{prompt.seat} {action.to}"] = MOVE
        elif (
            isinstance(action, Attack | Ability)
            and action.place == fighter.place
            and (action.number if isinstance(action, Ability) else 0) == armed
            and (target := target_of(prompt.play, action))
        ):
            chance = chance_to_defeat(prompt.play, action)
            marks[spot_of(target)] = "" if chance is None else percent(chance)
    if armed:
        cancel = Shortcut("Cancel", spot=f"{spot} ability {armed}", quiet=True)
        whom = prompt.seat, f"On whom does {fighter.name} use it?"
        return Guide(abilities[armed - 1].text, marks, (cancel,), spot, question=whom)
    uses = [
        Shortcut(_label(ability, number, len(abilities)), spot=f"{spot} ability {number}")
        for number, ability in enumerate(abilities, 1)
    ]
    others = [Shortcut("Substitute", str(Substitute(fighter.place))), Shortcut("Exhaust", str(Exhaust(fighter.place)))]
    # A screen keeps the last buttons in a list, where long labels have more room.
    shortcuts = [*uses[:_ABILITIES_IN_FRONT], *others, *uses[_ABILITIES_IN_FRONT:]]
    if fighter.exhausted:
        return Guide(f"{fighter.name} is exhausted", marks, tuple(shortcuts), spot)
    hint = fighter.text.replace("\n", "; ") or "Scan or touch its target, or ⇄ to move"
    return Guide(hint, marks, tuple(shortcuts), spot, question=(prompt.seat, f"What does {fighter.name} do?"))


def _label(ability: Effect | Reminder, number: int, abilities: int) -> str:
    if isinstance(ability, Effect) and ability.name:
        return ability.name
    if abilities == 1:
        return "Ability"
    words = ability.text.partition(":")[2] if isinstance(ability, Effect) else ""
    return f"{number}. {shorten(words or ability.text, 50)}"
