"""What scans and touches add up to.

A spot is a player (`p2`), a tile of a ledger (`p2 armor`), `remove`, `gain`, `use`, `back`, an answer's own line
(`attack Tram Biter`), or an attack that opens with The Nuke (`nuke attack Tram Biter`).
What is held is the player whose ledger is open, and then `remove` if the next tile takes one away, or `gain` or `use`
while a card is being picked.
"""

from typing import Any

from companion.engine.actions import ActionPrompt, Gestures
from companion.engine.cards import Card
from companion.engine.notation import seat_mark
from companion.engine.pointing import BACK, Gesture, Held, Pointer, Scan
from companion.engine.prompts import Prompt

from ..cards import HOLDABLE, STANDARD, TARGETS, WILD, ZOMBIE, kind_of
from ..rules.bag import Wild
from ..rules.modify import FightPrompt, Use
from ..rules.powers import UseInTurn
from ..rules.turns import TurnPrompt
from ..state import Ledger, Play, box_for, card_of, cards_in
from .details import one_more
from .edits import held_line
from .faces import row_text

REMOVE, GAIN, USE, NUKE_FIRST = "remove", "gain", "use", "nuke "
TILES = ("armor", "momentum", "weapon", "chip", "singularity", "nuke", "move", "tier")


def held_nuke(play: Play, ledger: Ledger) -> Card | None:
    return next((card for card, _ in cards_in(play, ledger.cards) if box_for(play).plays[card.key].is_nuke), None)


def point(play: Play, prompt: Prompt[Any], held: Held, pointer: Pointer) -> Gesture:
    if isinstance(pointer, Scan):
        card = card_of(play, pointer.card)
        if GAIN in held and isinstance(prompt, TurnPrompt) and kind_of(card) in HOLDABLE:
            return Gesture((one_more(play, play.state.ledger(int(held[0][1:])), card),))
        if USE in held and isinstance(prompt, TurnPrompt):
            return Gesture((str(UseInTurn(card.name)),))
        if not isinstance(prompt, ActionPrompt):
            return Gesture(remark=prompt.not_now().message)
        return _scan(prompt, card)
    spot = pointer.spot
    first, _, rest = spot.partition(" ")
    if spot == BACK:
        return Gesture(held=(open_ledger(play, held),))
    if spot in (REMOVE, GAIN, USE):
        return Gesture(held=(open_ledger(play, held), spot))
    if seat := seat_mark(first):
        return _tile(play, play.state.ledger(seat), rest, removing=REMOVE in held) if rest else Gesture(held=(spot,))
    if spot.startswith(NUKE_FIRST):
        return Gesture((rest, str(Use((held_nuke(play, play.state.own) or STANDARD["nuke"]).name))))
    return Gesture((spot,))


def open_ledger(play: Play, held: Held) -> str:
    return held[0] if held else f"p{play.state.active}"


def _tile(play: Play, ledger: Ledger, tile: str, *, removing: bool) -> Gesture:
    if tile == "tier":
        return Gesture((f"set p{ledger.seat} tier {ledger.tier + (-1 if removing else 1)}",))
    card = card_of(play, STANDARD[tile].name)
    if not removing:
        return Gesture((one_more(play, ledger, card),))
    if card.key not in ledger.cards:
        return Gesture(remark=f"{play.player(ledger.seat)} holds no {card.name}.")
    return Gesture((f"{held_line(ledger.seat, card)} {ledger.cards[card.key] - 1}",))


def _scan(prompt: ActionPrompt, card: Card) -> Gesture:
    kind = kind_of(card)
    if kind == TARGETS:
        return Gesture(remark=f"{row_text(card)}.")
    if kind == WILD and isinstance(prompt, TurnPrompt):
        return Gesture((str(Wild()),))
    if kind != ZOMBIE and isinstance(prompt, FightPrompt):
        return _scan_in_fight(prompt, card)
    return Gestures(prompt).scan((), Scan(card.name))


def _scan_in_fight(prompt: FightPrompt, card: Card) -> Gesture:
    how = box_for(prompt.play).plays[card.key]
    if not (how.declared or how.role):
        return Gesture(remark=f"{card.name} has to wait until the fight is over. To count it now, edit the ledger.")
    defender = prompt.fight.defender
    legal = [use for use in prompt.listed(Use) if use.card == card.name]
    if len(legal) > 1:
        return Gesture(remark=f"Both players hold {card.name}: touch whose it is.")
    is_defenders = defender and card.key in prompt.play.state.ledger(defender).cards
    return Gesture((str(legal[0] if legal else Use(card.name, defender if is_defenders else 0)),))
