"""This game's own tools for the by-hand step, which work on the ledgers and the bag."""

from typing import TYPE_CHECKING, Annotated, cast

from companion.engine.abilities.by_hand import Tools
from companion.engine.actions import SEAT, Action, Pick, check, explains

from ..rules.bag import bag_is_empty, draw_in_mid_step
from ..rules.slots import CardOrShortName
from ..state import Play, card_of, cards_in

if TYPE_CHECKING:
    from .deeds import LiveCity


class _CardButton(CardOrShortName):
    is_button = True


def _held(play: Play, seat: int) -> list[str]:
    return [card.name for card, _ in cards_in(play, play.state.ledger(seat).cards)]


class HandDiscard(Action, frozen=True):
    """hand discard p2 armor: a player gives up a card"""

    form, button = "hand discard {seat} {card}", "Discard"
    seat: Annotated[int, Pick(SEAT, lambda turn: turn.table.seats(), label=lambda play, seat: play.player(seat))]
    card: Annotated[str, Pick(_CardButton(), _held, label=lambda card: card)]

    @explains("card", "")
    def is_held(play: Play, seat: int, card: str) -> str:
        return f"{play.player(seat)} has no {card.removeprefix('The ')}."

    @staticmethod
    def do(play: Play, turn: Tools, seat: int, card: str) -> None:
        turn.note("discard", f"{play.player(seat)} gives up {card}", None, 1)
        cast("LiveCity", turn.table).lose(seat, card_of(play, card))


class HandZombie(Action, frozen=True):
    """hand zombie: a Zombie comes out of the bag"""

    form, button = "hand zombie", "New Zombie"

    @check("")
    def is_in_the_bag(play: Play) -> str | None:
        return "The bag is empty." if bag_is_empty(play) else None

    @staticmethod
    async def do(play: Play, turn: Tools) -> None:
        turn.note("wake", "a Zombie comes out of the bag", None, 1)
        await draw_in_mid_step(play, turn.seat)
