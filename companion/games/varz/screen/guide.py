"""What the screen lights and offers now."""

from typing import Any

from msgspec.structs import replace

from companion.engine.actions import CHOSEN, Gestures
from companion.engine.explaining import BY_HAND_MARK
from companion.engine.pointing import CANCEL, END_TURN, SIDES, Guide, Held, Shortcut
from companion.engine.prompts import Prompt
from companion.engine.words import MINUS

from ..names import SPELLS, SPIL
from ..rules import deck_lists
from ..rules.attacking import Attack
from ..rules.casting import HANDS
from ..rules.costs import vaz_in_words
from ..rules.fighting import AssignPrompt
from ..rules.main_phase import MainPrompt
from ..rules.paying import Coin, PayPrompt, in_words, payment, ready_vaz
from ..rules.setting_up import MulliganPrompt, OrderPrompt
from ..rules.showing import ShowPrompt
from ..state import Play, Unit
from ..text.choosing import ChoicePrompt
from . import forecast
from .gestures import VarzGestures
from .looking_ahead import Outlook

MENU = "menu"


def guide(play: Play, prompt: Prompt[Any], held: Held) -> Guide:
    gestures = VarzGestures(play, prompt)
    outlook, spot = gestures.outlook, held[-1] if held else ""
    later, question, window = outlook.later, outlook.question, outlook.blockable
    if spils := [card for card in gestures.cards_in(held) if card.kind == SPIL]:
        seat = gestures.owner(held, spils[0])
        marks, where = dict.fromkeys(later.free(later.ground.own[seat]), ""), f"Where is {spils[0].name} summoned?"
        return Guide("Stand its marker on a lit hex, or touch one", marks, (CANCEL,), question=(seat, where))
    if spot in HANDS:
        return _hand(outlook, HANDS[spot], "Which card do you play?", *SPELLS)
    if gestures.empty_hexes_in((spot,)) and (seat := outlook.summoner(spot)):
        return _hand(outlook, seat, f"Which Spil is summoned onto {spot}?", SPIL)
    if window and spot in window.blockers:
        marks = dict.fromkeys(window.blockers, "block") | {spot: "✓"}
        return Guide(f"{window.link.name} has Menace: scan or touch a second blocker", marks, (CANCEL,))
    if isinstance(question, MainPrompt):
        if spot == MENU:
            return Guide("What can be used now", shortcuts=(CANCEL, *_abilities(question)))
        if (unit := later.state.units.get(spot)) and unit.seat == question.seat:
            return _selected(question, unit)
    is_readable = spot in SIDES or later.at(spot) or outlook.now.at(spot)
    return replace(_in_window(outlook, _question(gestures, held)), focus=spot if is_readable else "")


def _hand(outlook: Outlook, seat: int, question: str, *kinds: str) -> Guide:
    """Those that could be played now come first. It is every card that the seat might hold, not its hand."""
    cards = deck_lists.showable(outlook.later, seat, *kinds)
    hindrances = {card.name: len(outlook.hindrances(seat, card)) for card in cards}
    answering = any(seat in window.seats for window in outlook.windows[:1])
    cards.sort(key=lambda card: (hindrances[card.name], answering and not card.is_fast))
    return Guide(
        f"Scan it, or pick it. Ready: {vaz_in_words(ready_vaz(outlook.later, seat))}",
        shortcuts=(CANCEL,),
        cards=tuple(card.name for card in cards),
        barred=frozenset(name for name, number in hindrances.items() if number),
        question=(seat, question),
    )


def _in_window(outlook: Outlook, asked: Guide) -> Guide:
    """What an open window adds to the question that follows it."""
    if not outlook.windows:
        return asked
    window, question, play = outlook.windows[0], outlook.question, outlook.now.play
    blocks = dict.fromkeys(outlook.blockable.blockers if outlook.blockable else (), "block")
    is_unblocked = bool(window.blockers) and not (window.assault and window.assault.blockers)
    buttons = [Shortcut("No block" if is_unblocked else "No answer", "pass", seat=window.seat)]
    # The header names the player whose turn it is, as in every game, and the other's buttons stand apart.
    heading = play.state.active, window.text
    for seat in window.seats:
        if play.state.side(seat).hand and not (seat == play.state.active and isinstance(question, MainPrompt)):
            buttons.append(Shortcut(f"{play.player(seat)} answers", spot=f"hand {seat}", quiet=True, seat=seat))
    answer = "Scan or touch a blocker" if blocks else "Scan a Slash"
    if question is None:
        return Guide(f"{answer}. If nobody does, the game ends", blocks, tuple(buttons), question=heading)
    onward = "just play on" if isinstance(question, MainPrompt) else question.text[0].lower() + question.text[1:]
    more = asked.shortcuts if isinstance(question, MainPrompt) else ()
    # A block needs the whole board, and so comes before the list.
    cards = () if blocks else tuple(question.cards()) if isinstance(question, ShowPrompt) else asked.cards
    return Guide(f"{answer}, or {onward}", blocks or asked.marks, (*buttons, *more), cards=cards, question=heading)


def _question(gestures: VarzGestures, held: Held) -> Guide:
    match question := gestures.outlook.question:
        case MainPrompt():
            ready, abilities = {attack.start: "" for attack in question.listed(Attack)}, _abilities(question)
            abilities = abilities if len(abilities) < 3 else [Shortcut("Use…", spot=MENU, quiet=True)]
            cards = Shortcut("Play a card", spot=f"hand {question.seat}", quiet=True)
            hint, asked = "Scan a card, or touch a Spil or a free hex of yours", "Play a card, shift or attack"
            return Guide(hint, ready, (cards, *abilities, END_TURN), question=(question.seat, asked))
        case ShowPrompt():
            return Guide("Scan its card, or pick it", {question.cell: "?"} if question.cell else {})
        case PayPrompt():
            ways = gestures.ways_to_pay(question, held)
            buttons = tuple(Shortcut(_way_to_pay(way), str(payment(way))) for way in ways)
            return Guide("Touch a way to pay, or scan the Skills that you Sync", shortcuts=buttons)
        case AssignPrompt():
            names = {cell: question.play.state.units[cell].name for cell in question.most}
            buttons = tuple(Shortcut(f"1 to {name} ({cell})", f"assign {cell} 1") for cell, name in names.items())
            hint = "Scan or touch a blocker to give it all that it can take"
            return Guide(hint, Gestures(question).guide(()).marks, buttons)
        case ChoicePrompt() if question.need.sort == "card":
            hint = "Scan its card, or pick it"
        case ChoicePrompt():
            how = "Stand its marker on" if question.need.sort == "hex" else "Scan the card on"
            hint = f"{how} a lit hex, or touch one"
        case OrderPrompt():
            hint = "You won the roll. The second player gets a face-down Skill"
        case MulliganPrompt():
            hint = "Scanning the first Skill keeps both hands as they are"
        case _:
            return Guide()
    return replace(Gestures(question).guide(()), hint=hint)


def _way_to_pay(way: tuple[Coin, ...]) -> str:
    """On two lines, and with the colours always in the same order."""
    terms = in_words(tuple(sorted(way, key=lambda coin: coin.colour))).split(" + ")
    half = (len(terms) + 1) // 2
    return "\n+ ".join(filter(None, (" + ".join(terms[:half]), " + ".join(terms[half:]))))


def _abilities(question: MainPrompt) -> list[Shortcut]:
    lines = {question.describe(each): str(each) for each in reversed(question.abilities())}
    return [Shortcut(label, line) for label, line in lines.items()]


def _selected(question: MainPrompt, unit: Unit) -> Guide:
    derived = Gestures(question).guide((unit.cell,))
    marks = {cell: caption for cell, caption in derived.marks.items() if caption != CHOSEN}
    for target in filter(question.turn.at, marks):
        marks[target] = f"{MINUS}0"
        for wound in forecast.wounds(question.turn, Attack(unit.cell, target)):
            if wound.cell == target:
                marks[target] = f"{'☠' if wound.amount >= wound.before else MINUS}{wound.amount}"
        marks[target] += BY_HAND_MARK if forecast.by_hand(question.turn, Attack(unit.cell, target)) else ""
    hint = "Touch a lit hex to shift, or a target to attack" if marks else "It can neither shift nor attack now"
    what = unit.seat, f"What does {unit.name} do?"
    return Guide(hint, marks, (*derived.shortcuts, CANCEL, END_TURN), unit.cell, question=what)
