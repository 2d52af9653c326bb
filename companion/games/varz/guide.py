"""What the screen lights and offers at each moment."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from companion.engine.pointing import CANCEL, END_TURN, Guide, Held, Shortcut
from companion.engine.prompts import Prompt
from companion.engine.words import MINUS

from . import attacking, forecast, moments, shifting, stock
from .acting import MainPrompt
from .answers import Attack, Use
from .costs import vaz_in_words
from .fighting import AssignPrompt
from .gestures import BLOCKER, CARD, HAND, HEX, MENU, SELECTED, SIDE, SKILLS, summoner, ways_with
from .names import COLOURS, SPELLS, SPIL
from .opening import MulliganPrompt, OrderPrompt
from .paying import Coin, PayPrompt, in_words, payment, ready_vaz
from .picks import ChoicePrompt
from .showing import ShowPrompt
from .state import Play, Unit
from .survey import Survey
from .window import SlashWindow

LETTERS = {name: "K" if name == "Black" else name[0] for name in COLOURS}


def guide(play: Play, prompt: Prompt[Any], held: Held) -> Guide:
    later, question = moments.following(play, prompt)
    match held:
        case (word, seat) if word == HAND:
            return _hand(later, prompt, int(seat), "Which card do you play?", *SPELLS)
        case (word, cell) if word == HEX and (owner := summoner(play, prompt, cell)):
            return replace(_hand(later, prompt, owner, f"Which Spil is summoned onto {cell}?", SPIL), marks={cell: "?"})
        case (word, seat, name, _) if word == CARD:
            marks = dict.fromkeys(later.free(later.ground.own[int(seat)]), "")
            where = int(seat), f"Where is {name} summoned?"
            return Guide("Stand its marker on a lit hex, or touch one", marks, (CANCEL,), question=where)
        case (word, cell) if word == BLOCKER and (window := moments.blockable(prompt)):
            marks = {each: "✓" if each == cell else "block" for each in window.blockers}
            return Guide(f"{window.link.name} has Menace: scan or touch a second blocker", marks, (CANCEL,))
        case (word,) if word == MENU and isinstance(question, MainPrompt):
            return Guide("What can be used now", shortcuts=(CANCEL, *_specials(question)))
        case (word, spot) if word == SIDE:
            return replace(_usual(prompt, question, ()), focus=spot)
        case (word, cell) if word == SELECTED:
            return _selected(later, prompt, question, cell)
    return _usual(prompt, question, held)


def _hand(survey: Survey, prompt: Prompt[Any], seat: int, question: str, *kinds: str) -> Guide:
    """Those that could be played now come first. It is every card that the seat might hold, not its hand."""
    cards = stock.showable(survey, seat, *kinds)
    hindrances = {card.name: len(moments.hindrances(prompt, seat, card)) for card in cards}
    answering = isinstance(prompt, SlashWindow) and seat in prompt.seats
    cards.sort(key=lambda card: (hindrances[card.name], answering and not card.is_fast))
    return Guide(
        f"Scan it, or pick it. Ready: {vaz_in_words(ready_vaz(survey, seat))}",
        shortcuts=(CANCEL,),
        cards=tuple(card.name for card in cards),
        barred=frozenset(name for name, number in hindrances.items() if number),
        question=(seat, question),
    )


def _usual(prompt: Prompt[Any], question: Prompt[Any] | None, held: Held) -> Guide:
    asked = _question(question, held)
    if not isinstance(prompt, SlashWindow):
        return asked
    window = moments.blockable(prompt)
    blocks = dict.fromkeys(window.blockers if window else (), "block")
    is_unblocked = bool(prompt.blockers) and not (prompt.assault and prompt.assault.blockers)
    buttons = [Shortcut("No block" if is_unblocked else "No answer", "pass")]
    for seat in prompt.seats:
        if prompt.play.state.side(seat).hand and not (
            seat == prompt.play.state.active and isinstance(question, MainPrompt)
        ):
            buttons.append(Shortcut(f"{prompt.play.player(seat)} answers", spot=f"{HAND} {seat}", quiet=True))
    answer = "Scan or touch a blocker" if blocks else "Scan a Slash"
    if question is None:
        return Guide(f"{answer}. If nobody does, the game ends", blocks, tuple(buttons))
    onward = "just play on" if isinstance(question, MainPrompt) else question.text[0].lower() + question.text[1:]
    more = asked.shortcuts if isinstance(question, MainPrompt) else ()
    # A block needs the whole board, and so comes before the list.
    cards = () if blocks else tuple(question.cards()) if isinstance(question, ShowPrompt) else asked.cards
    return Guide(f"{answer}, or {onward}", blocks or asked.marks, (*buttons, *more), cards=cards)


def _question(question: Prompt[Any] | None, held: Held) -> Guide:
    match question:
        case MainPrompt():
            ready = {attack.start: "" for attack in attacking.legal(question.survey)}
            specials = list(_specials(question))
            specials = specials if len(specials) < 3 else [Shortcut("Use…", spot=MENU, quiet=True)]
            cards = Shortcut("Play a card", spot=f"{HAND} {question.seat}", quiet=True)
            return Guide("Scan a card, move a marker, or touch a hex", ready, (cards, *specials, END_TURN))
        case ShowPrompt():
            return Guide("Scan its card, or pick it", {question.cell: "?"} if question.cell else {})
        case ChoicePrompt() if question.need.sort == "card":
            return Guide("Scan its card, or pick it", cards=tuple(question.choices))
        case ChoicePrompt():
            how = "Stand its marker on" if question.need.sort == "hex" else "Scan the card on"
            return Guide(f"{how} a lit hex, or touch one", dict.fromkeys(question.choices, ""))
        case PayPrompt():
            ways = ways_with(question, held[1:] if held[:1] == (SKILLS,) else ())
            buttons = tuple(
                Shortcut(in_words(way) if len(ways) <= 2 else _in_letters(way), str(payment(way))) for way in ways
            )
            return Guide("The choice matters: scan the Skills that you turn, or touch a way to pay", shortcuts=buttons)
        case AssignPrompt():
            marks = {cell: f"{MINUS}{most}" for cell, most in question.most.items()}
            buttons = tuple(Shortcut(f"1 to {question.names[cell]} ({cell})", f"assign {cell} 1") for cell in marks)
            return Guide("Scan or touch a blocker to give it all that it can take", marks, buttons)
        case OrderPrompt():
            buttons = Shortcut("Go first", "first"), Shortcut("Go second", "second")
            return Guide("You won the roll. The second player gets a face-down Skill", shortcuts=buttons)
        case MulliganPrompt():
            buttons = tuple(
                Shortcut(f"Redraw {each.cards}" if each.cards else "Keep", str(each)) for each in question.options()
            )
            return Guide("Scanning the first Skill keeps both hands as they are", shortcuts=buttons)
    return Guide()


def _in_letters(way: tuple[Coin, ...]) -> str:
    """As the Holder shows them, above the names of those whose ability is given up."""
    letters = " ".join(sorted(LETTERS.get(coin.colour, "?") for coin in way))
    return f"{letters}\n{', '.join(coin.special for coin in way if coin.special)}".strip()


def _specials(question: MainPrompt) -> Iterator[Shortcut]:
    for label, answer in {question.describe(each): each for each in reversed(question.specials())}.items():
        yield Shortcut(label, str(answer))


def _selected(survey: Survey, prompt: Prompt[Any], question: Prompt[Any] | None, cell: str) -> Guide:
    unit = survey.at(cell)
    if not (isinstance(unit, Unit) and unit.seat == survey.state.active and isinstance(question, MainPrompt)):
        return replace(_usual(prompt, question, ()), focus=cell)
    marks = dict.fromkeys(shifting.destinations(survey, unit), "")
    for target in attacking.targets(survey, unit):
        marks[target.cell] = f"{MINUS}0"
        for wound in forecast.wounds(survey, Attack(cell, target.cell)):
            if wound.cell == target.cell:
                marks[target.cell] = f"{'☠' if wound.amount >= wound.before else MINUS}{wound.amount}"
    buttons = [Shortcut("Use its ability", str(Use(cell)))] * bool(survey.front(unit).text.ability)
    hint = "Touch a lit hex to shift, or a target to attack" if marks else "It can neither shift nor attack now"
    what = unit.seat, f"What does {unit.name} do?"
    return Guide(hint, marks, (*buttons, CANCEL, END_TURN), cell, question=what)
