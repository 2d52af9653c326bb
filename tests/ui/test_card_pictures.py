import pytest
from PIL import Image

from companion.cards.library import Library
from companion.games.zizerax import GAME
from companion.table.demo import simulated_table
from tests.support.zizerax import card


def at_the_library(sit, store):
    player = sit()
    from companion.ui.screens.library import LibraryScreen

    player.app.open(LibraryScreen(player.app, Library(store, GAME)))
    player.frames()
    return player


def test_a_folder_of_pictures_is_imported_with_a_sheet_and_shown_on_the_cards(sit, store, stick, tmp_path):
    (stick / "art").mkdir()
    (stick / "mine.csv").write_text("Name,Attack,Health\nZebu 10,1,1\nZebu 9,1,1\nÉlan,1,1\n")
    Image.new("RGB", (40, 40), "#ff00ff").save(stick / "art/elan.png")
    (stick / "art/zebu9.png").write_text("nothing")
    player = at_the_library(sit, store)
    player.touch("Import a sheet")
    player.touch("mine.csv")
    player.wait(lambda: player.sees("3 new"))
    for label in ("Pictures", "art", "Import"):
        player.touch(label)
    player.wait(lambda: player.sees("zebu9.png is not a picture"))
    player.touch("✕")
    player.touch("Later")
    tiles = sorted((each for each in player.widgets() if hasattr(each, "face")), key=lambda each: (-each.y, each.x))
    assert [tile.text for tile in tiles[:4]] == ["Élan", "Zebu 9", "Zebu 10", "Anvil Guard"]
    player.screenshot(tmp_path / "shot.png")
    shot, (x, y) = Image.open(tmp_path / "shot.png"), tiles[0].to_window(*tiles[0].center)
    assert shot.getpixel((x, shot.height - y))[:3] == pytest.approx((255, 0, 255), abs=6)


def test_a_picture_that_is_chosen_in_the_editor_is_kept_only_with_the_card(sit, store, stick):
    library = Library(store, GAME)
    library.save(card("Imp attack 1 health 2"))
    Image.new("RGB", (40, 40)).save(stick / "sketch.png")
    player = at_the_library(sit, store)
    for label in ("Imp", "Edit", "Choose", "sketch.png"):
        player.touch(label)
    player.wait(lambda: player.sees("Change"))
    assert library.picture("Imp") is None
    player.touch("Save")
    assert library.picture("Imp")
    for label in ("Imp", "Picture", "Take it away"):
        player.touch(label)
    assert library.picture("Imp") is None


def test_the_demos_tray_shows_whole_cards_and_marks_those_that_are_played(sit):
    with simulated_table() as demo:
        player = sit(nfc=demo.reader.path, demo=demo)
        from companion.ui.demo_pile import Pile

        for label in ("Zizerax", "Start"):
            player.touch(label)
        tiles = [each for each in player.app.tray.walk(restrict=True) if hasattr(each, "face")]
        player.touch_widget(tiles[0])
        player.wait(lambda: [tile for tile in tiles if tile.badge] == tiles[:1])
        player.app.screen.send("undo")
        player.wait(lambda: not tiles[0].badge)

        pager, strip = next(each for each in player.app.tray.walk(restrict=True) if isinstance(each, Pile)).children
        player.touch_widget(pager)
        lefts, rights = ([tile.to_window(getattr(tile, side), 0)[0] for tile in tiles[:12]] for side in ("x", "right"))
        assert (
            lefts[0] < strip.x
            and pytest.approx(strip.x, abs=1) in lefts
            and pytest.approx(strip.right, abs=1) in rights
        )
