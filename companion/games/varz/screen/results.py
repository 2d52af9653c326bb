"""What the screen makes of an event."""

from collections import Counter

from companion.engine.dice import D6
from companion.engine.events import Record
from companion.engine.results import Result, damage, healing, to_do
from companion.engine.scene import Thrown
from companion.engine.words import listing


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
            skills = [f"{copies} {name}" if copies > 1 else name for name, copies in Counter(data["skills"]).items()]
            return Result(f"Sync {listing(skills)} to pay")
        case "Played" | "Triggered":
            return Result(card=data["card"])
    return None
