"""The firmware's portable logic, compiled for this machine. Undefined behaviour in it would trap."""

import csv
import ctypes
import struct
from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calibration.sides import SideRun
from drivers.dice import wire
from drivers.dice.simulator import SIDE_UP
from tests.support.firmware import built
from tests.support.samples import sample

REPORT = struct.Struct("<IHHchhhHH")


@pytest.fixture(scope="module")
def logic():
    library = ctypes.CDLL(built() / "logic.so")
    library.detector_feed.restype, library.wire_hears_query.restype = ctypes.c_uint8, ctypes.c_bool
    library.outbox_next.restype = ctypes.c_void_p
    return library


def events(logic, samples):
    detector = ctypes.create_string_buffer(64)
    return [chr(logic.detector_feed(detector, struct.pack("<3h", *each))).strip("\0") for each in samples]


def test_a_real_d20s_throws_are_told_from_its_handling(logic):
    with sample("throws/d20_throws.csv").open() as file:
        rows = list(csv.DictReader(file))
    said = events(logic, [[round(float(row[axis]) * 1000) for axis in "xyz"] for row in rows])
    resting = groupby(range(len(rows)), lambda index: rows[index]["state"] in ("OnFace", "Unknown"))
    spells = [list(indexes) for is_resting, indexes in resting if not is_resting]
    ends = [spell[0] for spell in spells[1:]] + [len(rows)]
    results = [
        (rows[spell[-1]]["state"] == "Rolling", said[spell[0] : end].count("T"))
        for spell, end in zip(spells, ends, strict=True)
    ]
    assert [sum(is_throw == kind for is_throw, _ in results) for kind in (True, False)] == [29, 19]
    assert sum(count for is_throw, count in results if is_throw) >= 28
    assert sum(count for is_throw, count in results if not is_throw) <= 4
    assert max(count for _, count in results) == 1


UP, SIDE = (0, 0, 1000), (1000, 0, 0)
TUMBLE = [(1500, -900, 300), (-200, 100, 100), (900, 1400, -1200), (-1000, 300, 0)]
CARRY = [(0, 300 + 150 * (step % 2), 900) for step in range(12)]


@pytest.mark.parametrize(
    ("motion", "expected"),
    [([], ""), (TUMBLE, "MT"), ([(300, 0, 1000), (0, 200, 950)], "MN"), ([SIDE] * 4, "MNMN"), (TUMBLE + CARRY, "MN")],
)
def test_what_is_a_throw(logic, motion, expected):
    assert "".join(events(logic, [UP, *motion, *[UP] * 6])) == expected


@pytest.mark.parametrize("offset", [(0, 0, 310), (-200, 150, -600), (100, 0, 1500)])
def test_a_die_with_a_cheap_sensor_comes_to_rest_and_can_be_calibrated(logic, offset):
    def read(sample):
        return tuple(map(sum, zip(sample, offset, strict=True)))

    run = SideRun("d6")
    for up in SIDE_UP.values():
        assert "".join(events(logic, map(read, [UP, *TUMBLE, *[up] * 9]))) == "MT"
        run.take(read(up))
    assert [run.profile().side_up(read(up)) for up in SIDE_UP.values()] == list(SIDE_UP)


@given(st.lists(st.tuples(*[st.integers(-16000, 16000)] * 3), max_size=60))
def test_any_motion_begins_and_ends_in_turn(logic, motion):
    said = "".join(events(logic, [*motion, *[UP] * 5])).replace("T", "N")
    assert said == "MN" * (len(said) // 2)


WORD, AXIS = st.integers(0, 65535), st.integers(-32768, 32767)


@given(st.integers(0, 2**32 - 1), WORD, WORD, st.sampled_from("MTNR"), st.tuples(AXIS, AXIS, AXIS), WORD, WORD)
def test_the_host_reads_every_line_that_the_firmware_writes(logic, die, boot, seq, state, gravity, millivolts, age):
    line = ctypes.create_string_buffer(81)
    logic.wire_report(line, REPORT.pack(die, boot, seq, state.encode(), *gravity, millivolts, age))
    assert list(wire.Decoder().feed(line.value)) == [
        wire.Report(f"{die:08X}", boot, seq, state, gravity, millivolts % 0x8000, 6, age, millivolts >= 0x8000)
    ]


@given(st.binary(max_size=100), st.integers(0, 10))
def test_a_query_is_heard_after_any_noise_and_nothing_else_is(logic, noise, cut):
    query, matched = wire.encode(wire.Query()), ctypes.c_uint8()
    heard = [logic.wire_hears_query(ctypes.byref(matched), byte) for byte in noise + query[:cut] + query]
    assert (sum(heard), heard[-3]) == (1, True)


def test_the_outbox_sends_a_throw_until_twice_acknowledged_and_never_past_ten_seconds(logic):
    def sent(states, acknowledgements):
        outbox, found = ctypes.create_string_buffer(100), []
        for seq, state in enumerate(states):
            logic.outbox_add(outbox, REPORT.pack(1, 1, seq, state.encode(), *UP, 3000, 0))
        while address := logic.outbox_next(outbox):
            found.append(REPORT.unpack(ctypes.string_at(address, REPORT.size))[2])
            logic.outbox_tick(outbox, len(found) in acknowledgements)
        return found

    assert sent("MTN", (3, 5)) == [0, 1, 1, 1, 1, 2]
    assert sent("T", ()) == [0] * 81
    assert sent("NNNNNT", range(99)) == [1, 2, 3, 5, 5]
