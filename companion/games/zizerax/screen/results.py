"""What the screen makes of an event."""

from companion.engine.dice import FUDGE
from companion.engine.events import Record
from companion.engine.results import Result, damage, healing
from companion.engine.scene import Thrown
from companion.engine.words import number, term


def result(record: Record) -> Result | None:
    data = record.data
    match record.kind:
        case "AttackRolled":
            bonus = sum(each["amount"] for each in data["modifiers"])
            working = f"{number(data['attack'] + bonus)}{term(data['score'])} = {number(data['total'])}"
            return Result(dice=_dice(data["faces"]), sum=working)
        case "DefenceRolled":
            return Result(dice=_dice(data["faces"] or [1] * data["score"]))
        case "Struck":
            defence = data["defence_roll"] + sum(each["amount"] for each in data["modifiers"])
            working = f"{number(data['total'])}{term(-defence)} = {number(data['total'] - defence)}"
            return damage(data["target"], data["health"], data["damage"], working)
        case "Hurt" | "HurtPastText":
            return damage(data["target"], data["health"], data["damage"])
        case "Healed":
            return healing(data["fighter"], data["health"], data["amount"])
        case "Defeated":
            return Result("Defeated")
        case "RoundEnded":
            return Result("New round: tokens come off")
        case "Eliminated":
            return Result(f"{data['player']} is out")
    return None


def _dice(faces: list[int]) -> Thrown | None:
    return Thrown(FUDGE, len(faces), tuple(faces)) if faces else None
