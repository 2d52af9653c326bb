"""The numbers that card text can test or count: of a throw, of a ledger, and of what a player has done."""

from collections import Counter

from companion.engine.abilities.records import Records
from companion.engine.dice import Faces

from ..cards import ARMOR, MOMENTUM, WEAPON
from ..state import Ledger, Play, count_of
from . import terms


def of_a_throw(faces: Faces, name: str) -> int:
    if name in terms.FACES:
        return faces.count(terms.FACES[name])
    if name in terms.FACE_RANGES:
        return sum(face in terms.FACE_RANGES[name] for face in faces)
    return {
        terms.DICE_SUM: sum(faces),
        terms.HIGHEST: max(faces, default=0),
        terms.LOWEST: min(faces, default=0),
        terms.ALIKE: max(Counter(faces).values(), default=0),
    }[name]


def shows(faces: Faces, state: str) -> bool:
    is_distinct = len(set(faces)) == len(faces)
    return (
        bool(faces)
        and {
            terms.DOUBLES: not is_distinct,
            terms.EVEN_SUM: sum(faces) % 2 == 0,
            terms.ODD_SUM: sum(faces) % 2 == 1,
            terms.ALL_EVEN: all(face % 2 == 0 for face in faces),
            terms.ALL_ODD: all(face % 2 == 1 for face in faces),
            terms.RUN: len(faces) > 1 and is_distinct and max(faces) - min(faces) == len(faces) - 1,
        }[state]
    )


def of_a_ledger(play: Play, ledger: Ledger, name: str) -> int:
    if name in terms.SPARES:
        return max(0, of_a_ledger(play, ledger, terms.SPARES[name]) - 1)
    if name in terms.SETS:
        holding, size = terms.SETS[name]
        return of_a_ledger(play, ledger, holding) // size
    if name == terms.TYPES:
        return sum(bool(count_of(play, ledger, kind)) for kind in (ARMOR, MOMENTUM, WEAPON))
    if name in (terms.TIER, terms.TOKENS):
        return ledger.tier if name == terms.TIER else ledger.tokens
    return count_of(play, ledger, *terms.HOLDINGS[name]) if name in terms.HOLDINGS else 0


def _period(name: str) -> str:
    return "turn" if name in terms.OF_THIS_TURN else "game"


def tally(records: Records, seat: int, name: str) -> int:
    return records.uses.get(_period(name), {}).get(f"p{seat} {name}", 0)


def set_tally(records: Records, seat: int, name: str, number: int) -> None:
    records.uses.setdefault(_period(name), {})[f"p{seat} {name}"] = number


def count_up(records: Records, seat: int, name: str, more: int = 1) -> None:
    set_tally(records, seat, name, tally(records, seat, name) + more)
