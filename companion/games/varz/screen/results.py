"""What the screen makes of an event."""

from companion.engine.dice import D6
from companion.engine.events import Record
from companion.engine.results import Result, damage, healing, to_do
from companion.engine.scene import Thrown


def result(record: Record) -> Result | None:
    data = record.data
    match record.kind:
        case "Rolled":
            return Result("A tie" if data["is_tie"] else "", Thrown(D6, 1, (data["face"],)))
        case "Hit" | "LifeLost" | "Overflowed":
            name = data.get("target") or data.get("hero") or data["portal"]
            return damage(name, data["before"], data["amount"])
        case "Healed":
            return healing(data["target"], data["before"], data["amount"])
        case "Left" if data["to"] in ("abyss", "banish"):
            return Result(f"{data['unit']} {'drops' if data['to'] == 'abyss' else 'is banished'}")
        case "PortalBroken":
            return Result("Portal destroyed")
        case "Evolved":
            return Result(f"{data['hero']} V-Syncs")
        case "Drew" | "Discarded" if data["cards"]:
            return to_do(data["player"], "draw" if record.kind == "Drew" else "discard", data["cards"])
        case "Paid":
            return Result(record.text)
        case "Played" | "Triggered":
            return Result(card=data["card"])
    return None
