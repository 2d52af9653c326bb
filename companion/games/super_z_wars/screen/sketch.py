"""A view as lines of text, and the difference between two as things to do on the table."""

from collections.abc import Iterator
from fractions import Fraction

from companion.engine.game import View
from companion.engine.words import count, listing, number, percent, signed

from ..cards import several
from .marks import marked
from .view import lacks_a_move, target_label


def sketch(table: View) -> Iterator[str]:
    for seat in table["seats"]:
        cards = ", ".join(several(marked(card["name"], card.get("by_hand")), card["copies"]) for card in seat["cards"])
        standing = f"{signed(seat['bonus'])} in a fight, tier {seat['tier']}, {count(seat['tokens'], 'token')}"
        line = f"p{seat['seat']} {seat['player']}: {'out' if seat['out'] else standing}"
        yield f"{line}; {cards}" if cards else line
    in_play = sum(zombie["copies"] for zombie in table["zombies"])
    yield f"{count(in_play, 'Zombie')} in play, {table['bag']} in the bag. Moving and buying are up to you."
    for target in table["targets"]:
        if target["size"] < 2:
            odds, nuked = (percent(Fraction(*target[key])) for key in ("chance", "chance_with_nuke"))
            tier = f", tier {target['tier']}" if target["size"] else ""
            barred = f" (barred by {target['barred_by']})" if target["barred_by"] else ""
            barred += f" (leaving out {listing(left)})" if (left := target.get("odds_leave_out")) else ""
            yield f"  {target_label(target)}, adds {number(target['strength'])}{tier}: {odds}, {nuked} if nuked{barred}"
    if lacks_a_move(table):
        yield "  An attack takes a Move Card: gain move."


def put_back(before: View, after: View) -> Iterator[str]:
    for was, now in zip(before["seats"], after["seats"], strict=True):
        for name, change in _changes(was["cards"], now["cards"]):
            yield _hand_over(now["player"], several(name, abs(change)), change)
        if change := now["tokens"] - was["tokens"]:
            yield _hand_over(now["player"], count(abs(change), "token"), change)
    place = "back in the bag" if after["bag"] > before["bag"] else "out of play"
    for name, change in _changes(before["zombies"], after["zombies"]):
        yield f"Put {several(name, abs(change))} {'into play' if change > 0 else place}."


def _hand_over(player: str, what: str, change: int) -> str:
    return f"Give {what} to {player}." if change > 0 else f"Take {what} from {player}."


def _changes(before: list[View], after: list[View]) -> Iterator[tuple[str, int]]:
    old, new = ({each["name"]: each["copies"] for each in pile} for pile in (before, after))
    return ((name, change) for name in old | new if (change := new.get(name, 0) - old.get(name, 0)))
