"""What the screen lights and offers at each question."""

import re
from typing import Any

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.pointing import CANCEL, END_TURN, Guide, Held, Shortcut
from companion.engine.prompts import Prompt, RollPrompt
from companion.engine.words import percent, shorten

from ..rules.abilities import BY_HAND
from ..rules.acting import Activate, Extract
from ..rules.attacks import Strike
from ..rules.deaths import Rebirth, RebirthPrompt
from ..rules.experience import RaisePrompt
from ..rules.moving import RoutePrompt, Via
from ..rules.placing import PlacePrompt
from ..rules.teams import MapPrompt, Ready, TeamPrompt
from ..rules.turns import End, TurnPrompt
from ..rules.using import Use
from ..state import Figure, Play
from .details import spot_of, unit_at
from .gestures import PLACE_ALL, SPEND_ALL, chosen, strikes_at, ways_through

_LETTERS_ACROSS = 64
_DICE = re.compile(r"(\d+ )?d\d")
CHOSEN, WARNING = "chosen", "⚠"
"""A mark's key is a spot, or `chosen` for the space of the figure that the other marks are about."""
_LEGEND = {
    WARNING: f"{WARNING} takes a d20 to disengage",
    "%": "% is the chance to wound",
    BY_HAND_MARK: f"without {BY_HAND_MARK} text",
}


def guide(play: Play, prompt: Prompt[Any], held: Held) -> Guide:
    state, read = play.state, held[0] if held and unit_at(play, held[0]) else ""
    if isinstance(prompt, TurnPrompt):
        return _action(prompt, held, read)
    if isinstance(prompt, MapPrompt):
        return Guide("Touch one, or scan its card", {str(each): prompt.maps[each.name] for each in prompt.options()})
    if isinstance(prompt, TeamPrompt):
        shortcuts = [Shortcut("That is my team", str(Ready()))] if prompt.leader else []
        shortcuts += [Shortcut("Stand-in Leader", prompt.lines()[0])] if prompt.needs_stand_in() else []
        return Guide("Scan the card, or pick it", shortcuts=tuple(shortcuts))
    if isinstance(prompt, RaisePrompt):
        keeps = ", which it keeps in the roster" if play.is_on("campaign") and not prompt.unit.is_guest else ""
        for_me = Shortcut("Spend for me", spot=SPEND_ALL, quiet=True)
        return Guide(f"Touch a stat{keeps}", dict.fromkeys(prompt.lines(), ""), (for_me,), spot_of(prompt.unit))
    if isinstance(prompt, PlacePrompt):
        focus = read or spot_of(state.units[prompt.figure.unit])
        for_me = Shortcut("Place them for me", spot=PLACE_ALL, quiet=True)
        return Guide("Stand it there, or touch a lit space", dict.fromkeys(prompt.cells, ""), (for_me,), focus)
    if isinstance(prompt, RoutePrompt):
        ways = (Shortcut(f"By {' '.join(each)}, past {prompt.past(each)}", str(Via(each))) for each in prompt.routes)
        marks = dict.fromkeys(ways_through(prompt), "") | {prompt.to: "⚑"}
        return Guide("No path is the safest in every way", marks, tuple(ways))
    if isinstance(prompt, RebirthPrompt):
        answers = (Shortcut("Reborn", spot=str(Rebirth(taken=True))), Shortcut("Stays dead", str(Rebirth(taken=False))))
        return Guide("Once in a game, with Life 1 and Defense 1", {}, answers, read or spot_of(prompt.unit))
    question = _roll_question(prompt)
    clash = state.clash if state.clash and not state.clash.is_paused else None
    if not (clash or state.dying):
        return Guide(focus=read, question=question)
    figure = state.figures[clash.defender if clash else state.dying[0].figure]
    return Guide(focus=read or spot_of(state.units[figure.unit]), question=question)


def _roll_question(prompt: Prompt[Any]) -> tuple[int, str] | None:
    """The rules name only the dice, as in "3 d6 to attack"."""
    if isinstance(prompt, RollPrompt) and (dice := _DICE.match(prompt.text)):
        return prompt.seat, f"Roll {'' if dice[1] else 'a '}{prompt.text}"
    return None


def _warning(rolls: int) -> str:
    return {0: "", 1: WARNING}.get(rolls, f"{WARNING}{rolls}")


def _ability_buttons(prompt: TurnPrompt, figures: list[Figure]) -> list[Shortcut]:
    """Of several figures of a card, one is touched first."""
    uses = [each for each in prompt.listed(Use) if len(figures) == 1 and each.origin == figures[0].cell]
    return [
        Shortcut(each.name if each.name.startswith(BY_HAND) else f"Use {shorten(each.name, 14)}", str(each))
        for each in uses
    ]


def _strike_button(prompt: TurnPrompt, strike: Strike, strikes: list[Strike]) -> Shortcut:
    odds, one_pair = prompt.odds_of(strike), len({(each.origin, each.target) for each in strikes}) == 1
    where = "" if one_pair else f" {strike.origin}–{strike.target}"
    # The odds are on the second line, so the name must keep to the first.
    name = shorten(strike.attack, max(6, _LETTERS_ACROSS // min(6, len(strikes) + 1) - len(where)))
    return Shortcut(f"{name}{where}\n{prompt.chance_of(strike)}, kills {percent(odds.kill)}", str(strike))


def _action(prompt: TurnPrompt, held: Held, read: str) -> Guide:
    figures, able, units = chosen(prompt, held), prompt.turn.able, prompt.turn.state.units
    focus = read or (spot_of(units[figures[0].unit]) if figures else "")
    marks = {CHOSEN: figures[0].cell} if len(figures) == 1 else {}
    if held[1:] and (strikes := strikes_at(prompt, figures, held[1:])):
        marks |= {each.target: prompt.chance_of(each) for each in reversed(strikes)}
        buttons = [_strike_button(prompt, each, strikes) for each in strikes]
        hint = f"The same target again is {strikes[0].attack}"
        return Guide(hint, marks, (*buttons, CANCEL), question=(prompt.seat, "Which attack?"))
    movers = [each for each in figures if each in able and prompt.turn.may_move(each)]
    rolls = prompt.mover(movers[0]).fewest_rolls() if len(movers) == 1 else {}
    # A warning on every space would hide the map, so the hint says it once.
    is_engaged = min(rolls.values(), default=0) == 1
    if len(movers) == 1:
        marks |= {cell: "" if is_engaged and number == 1 else _warning(number) for cell, number in rolls.items()}
    else:
        marks |= {each.cell: "" for each in movers or (() if figures else able)}
    if figures[1:]:
        marks |= {each.origin: "" for each in prompt.listed(Use) if prompt.occupants[each.origin] in figures}
    strikes = strikes_at(prompt, figures, list(prompt.occupants))
    marks |= {each.target: prompt.chance_of(each) for each in reversed(strikes)}
    # With one target, all that is left to choose is the attack.
    has_one_target = len(strikes) > 1 and len({(each.origin, each.target) for each in strikes}) == 1
    shortcuts = [_strike_button(prompt, each, strikes) for each in strikes] if has_one_target else []
    shortcuts += [Shortcut("Extract", str(out)) for each in movers[:1] if not prompt.why_not(out := Extract(each.cell))]
    shortcuts += _ability_buttons(prompt, figures)
    if figures and units[figures[0].unit] in prompt.turn.others and not prompt.turn.has_begun:
        shortcuts.append(Shortcut("Activate", str(Activate(units[figures[0].unit].name))))
    if not prompt.why_not(End()):
        shortcuts.append(END_TURN)
    is_picked = held == (marks.get(CHOSEN),) and figures[0] in able
    question = (prompt.seat, f"What does {figures[0].name} do?") if is_picked else None
    return Guide(_hint(prompt, held, marks, is_engaged=is_engaged), marks, tuple(shortcuts), focus, question=question)


def _hint(prompt: TurnPrompt, held: Held, marks: dict[str, str], *, is_engaged: bool) -> str:
    figures = chosen(prompt, held)
    if figures and figures[0] not in prompt.turn.able:
        refusal = prompt.why_not(Activate(prompt.turn.state.units[figures[0].unit].name))
        is_acting = figures[0].unit == prompt.turn.state.acting
        return refusal.message if refusal and not is_acting else f"{figures[0].name} has attacked."
    legend = {sign: meaning for sign, meaning in _LEGEND.items() if any(sign in each for each in marks.values())}
    if is_engaged:
        more = f", {WARNING} more" if legend.pop(WARNING, "") else ""
        legend = {WARNING: f"Any move takes a d20 to disengage{more}", **legend}
    if legend:
        return "; ".join(legend.values())
    return "Move the figure, or touch where it goes" if CHOSEN in marks else "Scan a card, or move or touch a figure"
