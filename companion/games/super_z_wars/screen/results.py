"""What the screen makes of an event."""

from msgspec import convert

from companion.engine.dice import D6
from companion.engine.events import Record
from companion.engine.results import Result
from companion.engine.scene import Thrown
from companion.engine.words import count, number, term

from ..state import Side


def result(record: Record) -> Result | None:
    data = record.data
    match record.kind:
        case "Rolled":
            side = convert(data["side"], Side)
            faces, thrown = side.faces, sum(side.faces)
            working = f"{thrown}{term(side.total - thrown)} = {number(side.total)}"
            return Result(dice=Thrown(D6, len(faces), faces), sum=working)
        case "FightResolved":
            score = f"{number(data['attack'])} to {number(data['defence'])}"
            tie = "A tie is a defeat" if data["attack"] == data["defence"] else "Lost"
            return Result("Won" if data["won"] else tie, sum=score)
        case "TokensCollected":
            return Result(f"+{count(data['tokens'], 'token')}")
        case "TokensLost":
            return Result(f"−{count(data['tokens'], 'token')}")
        case "CardUsed":
            return Result(card=data["card"])
    return None
