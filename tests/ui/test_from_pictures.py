import threading

import pytest

from companion.cards.games import find_game
from companion.cards.library import Library
from companion.scanning.review import Review
from tests.support.looks import SIZES, faults, undrawn, window_of
from tests.support.played import played
from tests.support.scanning import ZIZERAX, fighter, lay, line, loaded_worker, unlabelled

# isort: split
from kivy.tests.common import UnitTestTouch

from companion.ui.scan_views import CardPhoto, CornerPhoto, FieldButton
from companion.ui.screens.library import LibraryScreen


@pytest.fixture
def review(store, monkeypatch):
    """No worker starts, so what is given to be read stays waiting."""
    review = Review(Library(store, ZIZERAX))
    monkeypatch.setattr("companion.scanning.running.keep_running", lambda *_: None)
    with undrawn():
        yield review


def opened(sit, review, **devices):
    player = sit(**devices)
    player.app.open(LibraryScreen(player.app, review.library))
    player.frames()
    player.touch("From pictures")
    return player


def test_a_sticks_files_are_read_with_progress_and_stop(sit, review, stick):
    for name in ("a.jpg", "b.HEIC", "c.pdf", "notes.txt"):
        (stick / name).touch()
    player = opened(sit, review)
    player.touch("All 3 files")
    player.wait(lambda: player.sees("0 read, 3 files to go"))
    lay(review, *fighter("Bog Warden", 3, 7))
    player.wait(lambda: player.sees("Bog Warden"))
    player.touch("Stop")
    assert review.status().waiting == 0 and player.sees("1 card to check")


def test_a_game_that_a_phone_starts_while_files_are_noted_is_not_left(sit, review, stick, store, monkeypatch):
    (stick / "a.jpg").touch()
    player, disk_is_done = opened(sit, review), threading.Event()
    monkeypatch.setattr("os.fsync", lambda _: disk_is_done.wait(60))
    player.touch("a.jpg")
    assert player.sees("Getting ready…")
    player.app._open_table(table := played(store, inputs=0))
    disk_is_done.set()
    player.wait(lambda: all(thread.name != "background" for thread in threading.enumerate()))
    assert player.table is table and len(review.folder.waiting()) == 1


def test_a_card_that_could_not_be_played_says_so_before_it_is_kept(sit, review, store):
    review = Review(Library(store, find_game("zodiak")))
    lay(review, line("Tidal Charm", 0.1, 0.08, 0.06), line("Draw a card.", 0.1, 0.7))
    player = opened(sit, review)
    player.wait(lambda: player.sees("It cannot be played until it has a Type or a Class."))
    review.correct(review.drafts()[0], "type", "Normal")
    player.app.redraw()
    player.frames()
    assert player.sees("Tidal Charm") and not player.sees("It cannot be played")


def test_a_right_card_takes_one_touch_and_a_doubt_comes_first(sit, review):
    lay(review, *fighter("Bog Warden", 3, 7, "+2 attack against Beast"))
    lay(review, *fighter("Ivory Lancer", 8, 2, "Juggles while the others rest.", score=0.6))
    lay(review, *fighter("Not Ours", 1, 1))
    player = opened(sit, review)
    assert player.sees("Its text applies by itself")
    player.touch("Right")
    assert [(each.text, each.is_unsure) for each in player.widgets(FieldButton)[:2]] == [
        ("Attack", True),
        ("Name", False),
    ]
    assert player.sees("to be applied by hand")
    for size in SIZES:
        with window_of(player, size):
            assert not faults(player)
    player.touch("Attack")
    player.touch("3")
    player.touch_widget(player.find("Right"), double=True)
    assert player.sees("Ivory Lancer")
    for label in ("Right", "Pass over", "Back one", "Pass over", "Make a deck"):
        player.touch(label)
    assert [(card.name, card.number("attack")) for card in review.library.own()] == [
        ("Bog Warden", 3),
        ("Ivory Lancer", 3),
    ]
    assert review.library.deck("Scanned 1").counts == {"Bog Warden": 1, "Ivory Lancer": 1}
    assert not review.folder.path.exists()


def test_numbers_are_pointed_at_on_one_card(sit, review):
    lay(review, *unlabelled("Bog Warden", 3, 7))
    lay(review, *unlabelled("Ivory Lancer", 5, 2))
    player = opened(sit, review)
    assert player.find("Right").action is None
    for field in ("Health", "Attack"):
        [photo] = player.widgets(CardPhoto)
        player.touch_widget(photo, photo.pixel(photo.rings[0]))
        player.touch(field)
    player.touch("Right")
    player.touch("Right")
    assert review.library.find("Ivory Lancer").values.items() >= {"attack": 5, "health": 2}.items()


def test_a_corner_is_dragged_and_the_card_is_read_again(sit, review):
    lay(review, *fighter("Bog Warden", 3, 7))
    player = opened(sit, review)
    player.touch("Corners")
    [photo] = player.widgets(CornerPhoto)
    touch = UnitTestTouch(*photo.pixel((0.25, 0.25)))
    touch.touch_down()
    touch.touch_move(*photo.pixel((0.15, 0.1)))
    touch.touch_up()
    player.touch("Read again")
    [task] = review.folder.waiting()
    assert task.corners[0] == pytest.approx((0.1, 0.05), abs=0.01) and task.corners[1] == (0.8, 0.2)
    assert player.sees("Reading…")


def test_the_camera_sounds_for_a_card_that_is_laid_under_it(sit, review, tmp_path, monkeypatch):
    from benchmarks.scanning_designs import DESIGNS, as_pictures, invented
    from benchmarks.scanning_photos import photograph

    [card] = invented(1, 1)
    (tmp_path / "view.jpg").write_bytes(photograph(list(as_pictures(DESIGNS["wide"], [card])), 1, (800, 600))[0])
    player, sounds = opened(sit, review, camera=tmp_path / "view.jpg"), []
    monkeypatch.setattr(player.app.sounds, "play", sounds.append)
    player.touch("Camera")
    player.wait(review.folder.waiting)
    assert sounds == []
    loaded_worker(review).run(lingers=0)
    player.wait(lambda: sounds)
    player.touch("Check them")
    assert sounds == [True] and player.sees(card.name.upper())


def test_without_models_it_says_how_to_get_them(sit, review, stick, monkeypatch):
    monkeypatch.delenv("TABLESIDE_MODELS", raising=False)
    (stick / "a.jpg").touch()
    player = opened(sit, review)
    assert player.sees("Fetch the reader's models")
    player.touch("a.jpg")
    player.wait(lambda: player.sees("That did not work"))
    assert player.sees("USB stick") and review.status().waiting == 0
