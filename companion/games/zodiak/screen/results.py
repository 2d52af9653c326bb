"""What the screen makes of an event."""

from companion.engine.events import Record
from companion.engine.results import Result, damage, healing, to_do


def result(record: Record) -> Result | None:
    data = record.data
    match record.kind:
        case "Hit":
            return damage(data["unit"], data["hp"], data["damage"])
        case "Paid":
            return damage(data["unit"], data["hp"], data["amount"])
        case "Healed":
            return healing(data["unit"], data["hp"], data["amount"])
        case "Fell":
            return Result("Destroyed" if data["foe"] else f"{data['unit']} is given up")
        case "LevelGained":
            return Result(f"Level {data['level']}")
        case "Drew" | "Discarded" if data["cards"]:
            return to_do(data["player"], "draw" if record.kind == "Drew" else "discard", data["cards"])
        case "Activated":
            return Result(card=data["card"])
        case "AttackDeclared":
            return Result(card=data["target"])
        case "PowerUsed":
            return Result(card=data["sign"])
    return None
