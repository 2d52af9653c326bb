"""What the screen lights and offers at each moment."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from companion.engine.pointing import CANCEL, END_TURN, SIDES, Guide, Held, Shortcut
from companion.engine.prompts import Prompt
from companion.engine.words import MINUS, number

from . import acting, activating, combat, events, moving, stock
from .acting import ActionPrompt, Special
from .answers import Ability, Activate, Attack, Discard, Lay, Power
from .endgame import AdvancePrompt, DrawnPrompt
from .faces import unit_line
from .gestures import CHOOSING, MENU, PILE, SELECTED, SQUARE, STAT_CARD
from .moments import following, moments, plan, subject_of
from .names import AGILITY, GLYPHS, RANGE
from .placing import CallPrompt, MatPrompt, UnitPrompt
from .state import Play, Unit, other, zone_card, zone_spot
from .survey import Survey
from .window import Window


def guide(play: Play, prompt: Prompt[Any], held: Held) -> Guide:
    later, question = following(play, prompt)
    match held:
        case (word, line, *made) if word == CHOOSING and (subject := subject_of(play, line)):
            return _choosing(play, prompt, subject, tuple(made))
        case (word, how, seat) if word == PILE:
            return _pile(play, prompt, how, int(seat))
        case (word, spot) if word == MENU:
            return _menu(play, prompt, spot)
        case (word, cell, *strike) if word == SELECTED and (cell in later.state.units or cell in play.state.units):
            survey = Survey(later if cell in later.state.units else play)
            acts = isinstance(question, ActionPrompt) and survey.play is later
            return _selected(survey, survey.state.units[cell], int("".join(strike) or 0), acts)
    usual = _usual(later, question, held)
    buttons = [*_card_buttons(later, prompt, question), *usual.shortcuts]
    if not isinstance(prompt, Window):
        return replace(usual, shortcuts=tuple(buttons))
    cards = tuple(question.cards()) if isinstance(question, UnitPrompt) else ()
    hint = usual.hint if cards else _forecast(later, question)
    return replace(usual, hint=hint, cards=cards, shortcuts=(Shortcut("No answer", "pass"), *buttons))


def _forecast(later: Play, question: Prompt[Any] | None) -> str:
    hits = [each for each in later.events if isinstance(each, events.Hit)]
    sums = [f"{hit.unit} {hit.hp} − {hit.damage} = {number(hit.hp - hit.damage)}" for hit in hits]
    told = "; ".join(sums or [each.text() for each in later.events[:1]])
    return " · ".join(
        filter(None, ("If nobody answers, play on" if question else "If nobody answers, the game ends", told))
    )


def _usual(play: Play, question: Prompt[Any] | None, held: Held) -> Guide:
    if isinstance(question, MatPrompt):
        return Guide("Scan its card, or pick it")
    if isinstance(question, UnitPrompt):
        return _entering(question, held)
    if isinstance(question, AdvancePrompt):
        buttons = Shortcut("One card a turn", "wait"), Shortcut("All three now", "advance")
        return Guide("Three cards now leave you only this turn to Call a Unit or win", shortcuts=buttons)
    if isinstance(question, DrawnPrompt):
        button = Shortcut("No more" if question.side.has_called else "None", "done")
        return Guide("Scan each one, or pick it", shortcuts=(button,))
    if question is None:
        return Guide()
    ready = {attack.start: "" for attack in combat.legal(Survey(play))}
    hint = (
        "Sudden Death: attack" if play.state.sudden_death and ready else "Move a figure, scan a card, or touch a Unit"
    )
    return Guide(hint, ready, (END_TURN,))


def _entering(question: UnitPrompt, held: Held) -> Guide:
    marks = dict.fromkeys(question.squares(question.seat), "")
    buttons = (Shortcut("Nobody comes", "done"),) if isinstance(question, CallPrompt) else ()
    if held[:1] == (STAT_CARD,):
        return Guide(f"Stand {held[1]} on the Summoning Line, or touch its square", marks, buttons)
    if held[:1] == (SQUARE,):
        return Guide(f"Which Unit is on {held[1]}? Scan its stat card, or pick it", {held[1]: "?"}, buttons)
    return Guide("Scan or pick a stat card, then stand its figure on the Summoning Line", marks, buttons)


def _piles(prompt: Prompt[Any]) -> list[tuple[str, int]]:
    """Where a card could come from, the other player's first. It rests on public counts alone."""
    piles = [
        (str(pile.how), pile.seat or survey.state.active)
        for survey, _, seats in moments(prompt)
        for pile in activating.hidden_piles(survey, seats)
    ]
    return sorted(set(piles), key=lambda pile: (pile[1] == prompt.seat, pile))


def _card_buttons(later: Play, prompt: Prompt[Any], question: Prompt[Any] | None) -> Iterator[Shortcut]:
    piles = _piles(prompt)
    if hands := [seat for how, seat in piles if how == "play"]:
        yield Shortcut("Play a card", spot=f"pile play {hands[-1]}", quiet=True)
    if isinstance(question, ActionPrompt) and later.state.own.hand:
        yield Shortcut("Set a card", str(Lay()))
    if zones := [seat for how, seat in piles if how == "flip"]:
        yield Shortcut("Reveal a card", spot=f"pile flip {zones[0]}", quiet=True)
    if any(_specials(prompt)) or any(_room(question)):
        yield Shortcut("Powers…", spot=MENU, quiet=True)


def _pile(play: Play, prompt: Prompt[Any], how: str, seat: int) -> Guide:
    """The cards that could be activated now come first."""
    pile = Activate("flip" if how == "flip" else "play", "", seat * (seat != play.state.active))
    names = [card.card.name for card in stock.showable(play, seat)]
    barred = frozenset(name for name in names if plan(play, prompt, replace(pile, card=name)).hindrances)
    swap = Shortcut(f"It is {play.player(other(seat))}'s", spot=f"pile {how} {other(seat)}", quiet=True)
    return Guide(
        "Scan it, or pick it",
        shortcuts=(*[swap] * ((how, other(seat)) in _piles(prompt)), CANCEL),
        cards=tuple(sorted(names, key=barred.__contains__)),
        barred=barred,
        question=(seat, f"Which card do you {'turn up' if how == 'flip' else 'play'}?"),
    )


def _specials(prompt: Prompt[Any]) -> Iterator[tuple[Special, str]]:
    for survey, link, seats in moments(prompt):
        for subject in acting.open_specials(survey, seats, link):
            if isinstance(subject, Power):
                yield subject, f"{GLYPHS[subject.sign]} {subject.sign}"
            else:
                yield subject, acting.describe_special(survey, subject)


def _room(question: Prompt[Any] | None) -> Iterator[Shortcut]:
    if isinstance(question, ActionPrompt) and activating.is_full(question.play, question.state.own):
        for at, card in enumerate(question.state.own.zone):
            yield Shortcut(f"Discard {card.name or 'a set card'}", str(Discard(zone_spot(at))))


def _menu(play: Play, prompt: Prompt[Any], spot: str) -> Guide:
    room = _room(following(play, prompt)[1])
    if spot in SIDES:
        side = play.state.side(SIDES[spot])
        names = ", ".join(card.name or "a face-down card" for card in side.zone) or "empty"
        turn_up = Shortcut("Reveal a card", spot=f"pile flip {side.seat}", quiet=True)
        buttons = [turn_up] * (("flip", side.seat) in _piles(prompt)) + list(room if side is play.state.own else ())
        return Guide(f"{play.player(side.seat)}'s Zone: {names}", shortcuts=(CANCEL, *buttons), focus=spot)
    specials = [Shortcut(label, spot=str(subject), quiet=True) for subject, label in dict(_specials(prompt)).items()]
    question = play.state.active, "Which ability or power?"
    return Guide("These can be used now", shortcuts=(CANCEL, *specials, *room), question=question)


def _choosing(play: Play, prompt: Prompt[Any], subject: Special, made: tuple[str, ...]) -> Guide:
    survey, needs, _ = plan(play, prompt, subject)
    if len(made) >= len(needs):
        return Guide(shortcuts=(CANCEL,))
    need = needs[len(made)]
    choices, name = need.choices(made), acting.describe_special(survey, subject)
    question = _user(survey, subject), f"Choose {need.what}"
    if need.sort in ("unit", "square"):
        how = "scan or touch a lit Unit" if need.sort == "unit" else "touch a lit square"
        return Guide(f"{name}: {how}", dict.fromkeys(choices, ""), (CANCEL,), question=question)
    cards = {spot: zone_card(need.zone, spot) if need.zone else None for spot in choices}
    labels = {spot: (card.name or f"Set card {spot[1:]}") if card else spot.title() for spot, card in cards.items()}
    buttons = (CANCEL, *(Shortcut(label, spot=spot) for spot, label in labels.items()))
    return Guide(name, shortcuts=buttons, question=question)


def _user(survey: Survey, subject: Special) -> int:
    if isinstance(subject, Ability):
        return survey.state.units[subject.cell].seat
    return (subject.seat if isinstance(subject, Activate) else 0) or survey.state.active


def _selected(survey: Survey, unit: Unit, chosen: int, acts: bool) -> Guide:
    card, marks, buttons = survey.profile(unit), dict[str, str](), list[Shortcut]()
    if acts and unit.seat == survey.state.active:
        marks = dict.fromkeys(moving.destinations(survey, unit), "")
        for foe in survey.state.army(other(unit.seat)):
            strike = combat.strike_of(survey, unit, foe, chosen)
            if strike and not any(combat.objections(survey, Attack(unit.cell, foe.cell, chosen))):
                damage = combat.damage(survey, unit, foe, strike)
                marks[foe.cell] = f"{'☠' if damage >= survey.hp(foe) else MINUS}{damage}"
        strikes = combat.strikes(survey, unit)
        for strike in strikes if len(strikes) > 1 else ():
            label = f"{strike.name} {strike.damage}"
            buttons.append(Shortcut(label, spot=f"strike {strike.number}", quiet=strike.number != chosen))
    if card.text.on_use and not survey.state.setting_up:
        buttons.append(Shortcut("Ability", spot=str(Ability(unit.cell)), quiet=True))
    numbers = f"Agility {survey.stat(unit, AGILITY)}, Range {survey.stat(unit, RANGE)}"
    last = END_TURN if acts else CANCEL
    verbs = ["move"] * ("" in marks.values()) + ["attack"] * any(marks.values())
    question = (unit.seat, f"Where does {unit.name} {' or '.join(verbs)}?") if marks else None
    return Guide(f"{unit.name}: {numbers} · {unit_line(card)}", marks, (*buttons, last), unit.cell, question=question)
