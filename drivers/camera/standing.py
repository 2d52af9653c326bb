"""Where each base stands. One that cannot be read stays where it was."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from calibration.pictures import Picture
from calibration.pose import Pose

from ..observations import Change
from .ring_reader import RingReader, Sighting

Standing = Mapping[str, Sighting]

_BEYOND_DOUBT = 0.8


def reread(
    reader: RingReader, grey: Picture, pose: Pose, before: Standing, cells: Collection[str], hidden: Collection[str]
) -> Standing:
    """Looks again at these cells. On a `hidden` one, only a ring that is read changes anything."""
    now = {
        cell: each for cell, each in before.items() if cell not in cells or reader.is_plainly_there(grey, pose, each)
    }
    doubted = [each for cell, each in before.items() if cell not in now]
    sought = [each.base for each in doubted if each.base]
    for found in reader.read(grey, pose, sorted(set(cells) - now.keys()), sought, now.values()):
        twin = next((each for each in now.values() if each.base == (found.base or 0)), None)
        if twin and reader.is_plainly_there(grey, pose, twin):
            # Two figures on the same disc: the second can be followed only as one with no ring.
            found = replace(found, base=None)
        elif twin:
            del now[twin.cell]
        elif (
            found.base not in sought
            and found.score < _BEYOND_DOUBT
            and any(each.crowds(found.point) for each in doubted if each.base)
        ):
            # A ring that is not in play, just where a known one stands, is far likelier that one misread.
            found = replace(found, base=None)
        if found.base or found.cell not in hidden:
            now[found.cell] = found
    read = {each.base for each in now.values() if each.base}
    for known in doubted:
        there = now.get(known.cell)
        if known.base in read or (there and there.base):
            continue
        if there:
            now[known.cell] = replace(there, base=known.base)
        elif not any(other.crowds(known.point) for other in now.values()) and (
            known.cell in hidden or reader.has_left_a_trace(grey, pose, known)
        ):
            now[known.cell] = known
    return now


def changes_between(before: Mapping[str, int | None], now: Mapping[str, int | None]) -> tuple[Change, ...]:
    left, came = (
        {cell: base for cell, base in a.items() if b.get(cell, 0) != base} for a, b in ((before, now), (now, before))
    )
    # A ring that is read at last, on a figure that has not moved, is no change.
    for cell in left.keys() & came.keys():
        if left[cell] is None and came[cell] not in left.values():
            del left[cell], came[cell]
    changes = []
    for cell, base in sorted(came.items()):
        # A figure whose ring is read for the first time was one of those with none.
        was = base if base in left.values() else None
        origins = [origin for origin, each in left.items() if each == was]
        rivals = [each for each in came.values() if (each if each in left.values() else None) == was]
        origin = origins[0] if len(origins) == len(rivals) == 1 else None
        changes.append(Change(base, origin, cell))
    origins = [change.origin for change in changes if change.origin]
    return (*changes, *(Change(base, cell, None) for cell, base in sorted(left.items()) if cell not in origins))
