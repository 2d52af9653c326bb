"""Hands that work the simulated devices."""

import time

FUDGE_SIDES = {"+": 1, "-": 2, "0": 3}


def until(condition, seconds=10):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never came to pass."
        time.sleep(0.003)
    return result


def polls(reader, count):
    """Waits by the reader's own polls, so that a slow machine cannot make a test miss a tap."""
    target = reader.searches + count
    until(lambda: reader.searches >= target)


def tap(reader, uid):
    reader.lay(uid)
    polls(reader, 2)
    reader.lift()
    polls(reader, 5)


def throw(dice, faces, one_die=False):
    for number, face in enumerate(faces.split(), 1):
        dice.throw(1 if one_die else number, FUDGE_SIDES[face])


def uid(number):
    return f"04{number:012X}"
