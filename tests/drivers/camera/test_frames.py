"""JPEGs as webcams really send them."""

import io
import random
import re
import weakref
from contextlib import suppress
from operator import attrgetter

import numpy as np
import pytest
from PIL import Image

from calibration.areas import Area, Areas
from drivers.camera.cards.reference import as_jpeg
from drivers.camera.frames import BadFrame, Frame
from drivers.camera.lookout import Lookout
from drivers.camera.orders import Orders
from tests.support.card_table import gallery

RED, GREY_OF_RED = (200, 40, 40), 88


def jpeg(size=(160, 120), mode="RGB", **how):
    Image.new("RGB", size, RED).convert(mode).save(out := io.BytesIO(), "JPEG", quality=95, **how)
    return out.getvalue()


def without_huffman_tables(whole):
    while (at := whole.find(b"\xff\xc4")) >= 0:
        whole = whole[:at] + whole[at + 2 + int.from_bytes(whole[at + 2 : at + 4]) :]
    return whole


def claiming(side):
    return re.sub(rb"(?s)(?<=\xff\xc0...)....", lambda _: side.to_bytes(2) * 2, jpeg(), count=1)


SENT = {
    "4:2:0": jpeg(subsampling="4:2:0"),
    "4:2:2": jpeg(subsampling="4:2:2"),
    "progressive": jpeg(progressive=True),
    "without Huffman tables": without_huffman_tables(jpeg()),
    "padded inside": jpeg()[:-2] + b"\x01" * 40 + jpeg()[-2:],
    "padded after": jpeg() + bytes(4000),
    "without an end marker": jpeg()[:-2] + bytes(500),
}
DAMAGED = {
    "empty": b"",
    "no picture": b"not a picture",
    "cut short": jpeg()[:-100],
    "cut short, with a whole thumbnail": jpeg(exif=b"Exif\0\0" + jpeg((8, 8)))[:-100],
    "of an absurd size": claiming(60_000),
    "of a subsampling that there is not": re.sub(rb"(?s)(?<=\xff\xc0.{9}).", b"\x33", jpeg(), count=1),
}


@pytest.mark.parametrize("kind", SENT)
def test_a_frame_is_read_in_silence(kind, capfd):
    frame = Frame(SENT[kind], 0)
    assert (frame.small.shape, frame.grey.shape, frame.colour().shape) == ((15, 20), (120, 160), (120, 160, 3))
    assert np.allclose(frame.colour(), RED[::-1], atol=3)
    assert np.allclose(frame.grey, GREY_OF_RED, atol=2) and np.allclose(frame.small, GREY_OF_RED, atol=2)
    assert capfd.readouterr() == ("", "")


def test_a_grey_camera_of_an_odd_size_gives_three_colours_and_an_eighth_rounded_up():
    frame = Frame(jpeg((165, 121), "L"), 0)
    assert (frame.small.shape, frame.colour().shape) == ((16, 21), (121, 165, 3))


@pytest.mark.parametrize("kind", DAMAGED)
@pytest.mark.parametrize("read", [attrgetter("small"), attrgetter("grey"), Frame.colour])
def test_a_damaged_frame_is_refused(kind, read):
    with pytest.raises(BadFrame):
        read(Frame(DAMAGED[kind], 0))


def test_whatever_bytes_are_spoilt_a_frame_is_read_or_refused():
    chance, read = random.Random(0), 0
    for _ in range(1500):
        spoilt = bytearray(jpeg((32, 24)))
        spoilt[chance.randrange(len(spoilt))] = chance.randrange(256)
        frame = Frame(bytes(spoilt), 0)
        with suppress(BadFrame):
            assert frame.small.ndim == 2 and frame.colour().shape == (*frame.grey.shape, 3)
            read += 1
    assert 500 < read < 1500


def test_no_watcher_keeps_the_pixels_of_a_frame_that_has_passed():
    whole = Area((0, 0, 1, 1))
    lookout = Lookout(Orders(areas=Areas(cards=whole, dice=whole)))
    pictures = np.random.default_rng(1).integers(0, 255, (3, 120, 160, 3), np.uint8)
    decoded = []
    for at in range(12):
        frame = Frame(as_jpeg(pictures[at // 4]), at / 10)
        decoded.append(weakref.ref(frame.colour()))
        lookout.see(frame, gallery())
    assert [each() is not None for each in decoded] == [False] * 11 + [True]
