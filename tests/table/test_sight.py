"""What a card in the camera's sight means to a game, and which cards the camera is given to know."""

import gc
import weakref
from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from calibration.areas import Area, Areas
from companion.cards.library import Library
from companion.engine.cards import Deck
from companion.games.zizerax import GAME
from companion.games.zodiak import GAME as ZODIAK
from companion.table.cameras import candidates
from companion.table.devices import Devices
from companion.table.table import Table
from companion.table.taught import MOST_A_CARD, Taught
from drivers.camera.cards.reference import as_jpeg
from drivers.observations import CardSeen, Status
from tests.support.card_table import FACES, STRANGER, photo
from tests.support.hands import until
from tests.support.zizerax import CARDS


@pytest.fixture
def table(store):
    return Table.start(store, GAME.set_up(), CARDS)


def front(table):
    return [each["name"] for each in table.view()["seats"][0]["army"].values() if each]


def test_a_seen_card_is_a_scan_and_an_unknown_one_is_asked_about_even_after_a_restart(table, store):
    table.observe(CardSeen("Bow"))
    table.observe(CardSeen("", picture=b"new"))
    table = Table(store, store.games.latest())
    assert (table.question().text, table.question().picture) == ("Which card is this?", b"new")
    table.name_tag("titan")
    ((look, name),) = Taught(store, GAME.id).names().items()
    assert (front(table), name, Taught(store, GAME.id).picture(look)) == (["Bow", "Titan"], "Titan", b"new")


def test_a_card_with_no_name_is_not_passed_over_in_silence(table):
    table.observe(CardSeen("", picture=b"first"))
    table.observe(CardSeen("", picture=b"second"))
    assert table.question().text == "Which card is this? The card before it was passed over."
    assert "was passed over" in table.observe(CardSeen("Bow"))[-1].notice and table.question() is None
    assert table.observe(CardSeen("Pawn"))[-1].notice == ""


def test_passing_or_choosing_between_lookalikes_teaches_nothing_and_a_back_is_never_played(table, store):
    for likely, answer in (((), None), (("Pawn", "Hound"), "Hound"), ((), "")):
        table.observe(CardSeen("", likely, b"picture"))
        table.name_tag(answer)
    assert (front(table), list(Taught(store, GAME.id).names().values()), table.question()) == (["Hound"], [""], None)


def test_only_the_latest_looks_of_a_card_are_kept_and_a_wrong_name_can_be_forgotten(store):
    taught = Taught(store, GAME.id)
    for number in range(MOST_A_CARD + 2):
        taught.keep("Pawn", bytes([number]))
    taught.keep("Bow", b"bow")
    assert [taught.picture(look) for look in taught.names()] == [b"\2", b"\3", b"\4", b"\5", b"bow"]
    taught.forget("Pawn")
    assert list(taught.names().values()) == ["Bow"]


def test_the_camera_knows_the_decks_by_their_pictures_and_prints_and_what_was_taught_under_an_old_name(store, tmp_path):
    library, deck = Library(store, GAME), Deck("Two", {"Pawn": 6, "Bow": 6})
    for card in (*CARDS[:3], replace(CARDS[3], name="Dog")):
        library.save(card)
    for name, face in (("Bow", "Card 0"), ("Titan", "Card 1")):
        library.keep_picture(name, Image.open(BytesIO(as_jpeg(FACES[face]))))
    Taught(store, GAME.id).keep("Dog", as_jpeg(STRANGER))
    library.save(CARDS[3], was="Dog")
    table = Table.start(store, GAME.set_up(decks={1: deck, 2: deck}), library.cards("own"))
    cards = (FACES["Card 0"], (-90, 0)), (FACES["Card 1"], (0, 0)), (STRANGER, (90, 0))
    (tmp_path / "table.jpg").write_bytes(photo(*cards))

    def watch():
        heard = []
        devices = Devices("off", "off", heard.append, store, str(tmp_path / "table.jpg"))
        devices.watch(None, table)
        assert devices.camera is None, "With no area marked, it has nothing to watch."
        devices.cameras.mark(Areas(cards=Area()))
        devices.watch(None, table)
        until(lambda: len(heard) == 4)
        known = sorted(each.name for each in devices.camera.orders.shelf.gallery.references)
        devices.stop()
        devices.cameras.mark(Areas())
        return [each.name for each in heard if not isinstance(each, Status)], known

    assert (first := watch()) == (["Bow", "", "Hound"], ["Bow", "Bow", "Hound", "Pawn"])
    for file in (store.folder / "sight").iterdir():
        if b"Hound" in (data := file.read_bytes()):
            file.write_bytes(data[:-100] + bytes(100))
    assert watch() == first


def test_with_decks_zodiaks_mats_and_units_are_still_looked_for(store):
    decks, cards = dict.fromkeys((1, 2), ZODIAK.starter_decks[0]), Library(store, ZODIAK).cards()
    names = {card.name for card in candidates(Table.start(store, ZODIAK.set_up(decks=decks), cards))}
    assert {"Open Plain", "Brass Lion", *decks[1].counts} <= names
    assert not names & (ZODIAK.starter_decks[1].counts.keys() - decks[1].counts.keys())


def test_a_camera_that_has_been_closed_keeps_neither_its_game_nor_its_cards(store, tmp_path):
    (tmp_path / "table.jpg").write_bytes(photo())
    devices = Devices("off", "off", lambda _: None, store, str(tmp_path / "table.jpg"))
    devices.cameras.mark(Areas(cards=Area()))
    devices.watch(None, table := Table.start(store, GAME.set_up(), CARDS[:2]))
    assert devices.camera.orders.shelf.is_filled.wait(60)
    kept = weakref.ref(table), weakref.ref(devices.camera.orders.shelf.gallery)
    del table
    devices.watch(None)
    devices.stop()

    def are_freed():
        gc.collect()
        return not any(each() for each in kept)

    until(are_freed)
