"""Cards in one picture."""

import json
import weakref

import cv2
import numpy as np
import pytest
from msgspec.structs import replace

from companion.cards.library import Library
from companion.games.zizerax import GAME
from companion.reports.card_images import draw_cards
from drivers.camera.cards.gallery import Gallery
from drivers.camera.cards.reader import read_cards
from drivers.camera.cards.reference import Reference, from_jpeg
from drivers.camera.things import Token
from tests.support.card_table import FACES, STRANGER, gallery, photo, references
from tests.support.samples import sample


def read(known, *things, **options):
    return sorted(read_cards(from_jpeg(photo(*things, **options)), known), key=lambda each: each.corners[:, 0].mean())


def test_real_photographs_at_a_high_cameras_scale():
    folder = sample("sight")
    known = Gallery([Reference.of(each.stem, cv2.imread(str(each))) for each in sorted(folder.glob("reference/*"))])
    labels = json.loads((folder / "table" / "labels.json").read_text())
    for name, scale in (("hj_test22.jpg", 0.37), ("hj_test4.jpg", 0.3), ("tm_geyser_twister_fireball.jpg", 0.3)):
        picture = cv2.resize(cv2.imread(str(folder / "table" / name)), None, None, scale, scale, cv2.INTER_AREA)
        named = {each.name for each in read_cards(picture, known) if each.name}
        assert named - set(labels[name]["mostly_hidden"]) == set(labels[name]["known"])


def test_copies_a_turned_card_and_one_under_a_token_are_named_and_one_that_shares_their_frame_is_not():
    cards = (FACES["Card 1"], (-110, 0), 5), (FACES["Card 1"], (-40, 0), 175), (STRANGER, (30, 0), 0)
    found = read(gallery(), *cards, (FACES["Card 2"], (108, 0), 30), Token((112, -12)))
    assert [each.names for each in found] == [("Card 1",), ("Card 1",), (), ("Card 2",)]


@pytest.mark.parametrize("shape", [(64, 64, 3), (70, 3000, 3)])
def test_blank_and_noisy_pictures_hold_no_card_and_make_harmless_references(shape):
    blank, noise = np.full(shape, 128, np.uint8), np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    assert read_cards(blank, gallery()) == read_cards(noise, gallery()) == []
    for known in ([], [Reference.of("Blank", blank)], [Reference.of("Dot", noise[:1, :1])]):
        assert [each.names for each in read(Gallery(known), (STRANGER, (0, 0)), millimetres=(110, 130))] == [()]


@pytest.fixture
def knights(store):
    """Printed by us, and alike but for their attack."""
    library = Library(store, GAME)
    cards = [replace(knight := library.starter()[0], values=knight.values | {"attack": each}) for each in (3, 5, 8)]
    return dict(zip("358", map(from_jpeg, draw_cards(library, cards)), strict=True))


def test_cards_that_differ_in_one_digit_are_told_apart_and_an_unknown_third_is_asked_about(knights):
    known = Gallery([Reference.of(name, knights[name]) for name in "35"])
    found = read(known, *((knights[name], (x, 0), x / 10) for name, x in zip("538", (-85, 0, 85), strict=True)))
    assert [each.name for each in found] == ["5", "3", ""] and found[2].names


def test_with_the_digit_covered_or_two_pictures_the_same_it_is_asked_about(knights):
    known = Gallery([Reference.of(name, knights[name]) for name in "35"])
    (covered,) = read(known, (knights["3"], (0, 0)), Token((-16, 31)), millimetres=(110, 130))
    assert not covered.is_sure and set(covered.names) == {"3", "5"}
    twins = Gallery([Reference.of(name, STRANGER) for name in "AB"])
    (either,) = read(twins, (STRANGER, (0, 0)), millimetres=(110, 130))
    assert not either.is_sure and set(either.names) == {"A", "B"}


def test_a_print_in_black_and_white_is_known_and_one_in_another_colour_is_another_card(knights):
    blue, small = knights["3"], {"millimetres": (110, 130)}
    grey, red = cv2.cvtColor(cv2.cvtColor(blue, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR), blue[..., ::-1].copy()
    alone, both = Gallery([Reference.of("Blue", blue)]), Gallery([Reference.of("Blue", blue), Reference.of("Red", red)])
    assert [read(alone, (each, (0, 0)), **small)[0].name for each in (grey, red)] == ["Blue", ""]
    assert [read(both, (each, (0, 0)), **small)[0].name for each in (blue, red)] == ["Blue", "Red"]


def test_a_gallery_that_has_been_used_is_freed_as_soon_as_it_is_dropped():
    known = Gallery(references())
    assert [each.name for each in read(known, (FACES["Card 1"], (0, 0), 5))] == ["Card 1"]
    still_there = weakref.ref(known)
    del known
    assert still_there() is None
