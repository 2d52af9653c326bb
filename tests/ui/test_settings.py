import os
import subprocess
import sys
import threading
import time
from datetime import datetime

import pytest
from pypdf import PdfReader

from companion.store import backups
from companion.store.database import FILE_NAME
from companion.store.lock import alone
from tests.support.command import objects, run
from tests.support.hands import tap, uid
from tests.support.played import played


def touch(player, *labels):
    for label in labels:
        player.touch(label)


def test_the_guide_finds_devices_and_is_offered_until_it_is_done_with(sit, plugged, reader):
    player = sit(nfc="auto")
    player.touch("Getting started")
    assert player.sees("Card reader: none found")
    plugged.serial.append(reader)
    player.wait(lambda: player.sees("Card reader: connected"))
    tap(reader, uid(1))
    player.wait(lambda: player.sees("It works"))
    touch(player, "Next", "Next")
    assert player.sees("about 800 mm above")
    player.touch("Skip the guide")
    assert not sit().sees("Getting started")


def test_settings_take_effect_and_are_kept(sit, stick):
    from kivy.core.window import Window

    player = sit()
    touch(player, "⚙", "On", "On", "Ask", "Letter", "Millimetres", "Inches", "Getting started", "Next", "Next")
    assert player.sees("about 31.5 in above")
    touch(player, "Details", "Print…", "Ring bases")
    player.wait(lambda: player.sees("Saved"))
    assert round(PdfReader(stick / "ring-bases.pdf").pages[0].mediabox.width) == 612
    player = sit()
    touch(player, "⚙", "0°", "180°")
    app = sit().app
    assert app.sounds.muted and not app.settings.has_movement and Window.rotation == 180


def test_an_idle_screen_dims_and_a_scan_or_a_touch_wakes_it(sit, reader, tmp_path, monkeypatch):
    (lamp := tmp_path / "panel" / "brightness").parent.mkdir()
    lamp.write_text("200")
    player = sit(nfc=reader.path)
    monkeypatch.setattr("companion.ui.dimmer.BACKLIGHTS", tmp_path)
    dimmer = player.app.dimmer

    def idle():
        dimmer.seconds = 0.05
        dimmer.wake()
        player.wait(lambda: dimmer.is_dim)
        dimmer.seconds = 600
        assert lamp.read_text() == "25"

    idle()
    player.touch("History")
    assert not dimmer.is_dim and player.sees("Tableside") and lamp.read_text() == "200"
    idle()
    tap(reader, uid(1))
    player.wait(lambda: not dimmer.is_dim)


def test_both_tones_sound_and_one_that_cannot_be_written_hides_no_message(sit, home, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    player = sit()
    for good in (True, False):
        player.app.acknowledge(good)
        assert player.app.sounds._loaded[good].state == "play"
    for tone in home.glob("tone-*.wav"):
        tone.unlink()
        tone.mkdir()
    player = sit()
    player.app.say("The disk is full.")
    assert player.sees("The disk is full.")


def test_backing_up_choosing_a_backup_and_switching_off(sit, store, stick, tmp_path, monkeypatch):
    played(store, inputs=3).submit("draw")
    (stick / "cut.tableside").write_bytes(b"SQLite format 3\0")
    (tmp_path / "systemctl").write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/asked\n')
    (tmp_path / "systemctl").chmod(0o755)
    # Nothing but the stand-in can be found, so the machine that runs the tests stays on.
    player = sit(backs_up=True)
    monkeypatch.setenv("PATH", str(tmp_path))
    touch(player, "⚙", "Back up everything")
    player.wait(lambda: player.sees("backup.tableside holds 1 game"))
    touch(player, "✕", "Restore a backup", "cut.tableside")
    player.wait(lambda: player.sees("Nothing was changed"))
    touch(player, "✕", "Restore a backup", "backup.tableside")
    player.wait(lambda: player.sees("Replace everything with it"))
    touch(player, "✕", "Switch off", "Switch off. All games are kept")
    assert (tmp_path / "asked").read_text() == "--no-ask-password poweroff\n"
    player.wait(lambda: backups.automatic_backups(store.folder))


def test_the_screen_stays_alive_while_a_slow_stick_is_read(sit, store, stick, tmp_path):
    backups.back_up(store.database, whole := tmp_path / "whole.tableside")
    # Opening a pipe waits until its other end is opened too.
    os.mkfifo(slow := stick / "slow.tableside")
    os.link(slow, pipe := tmp_path / "pipe")

    def answer():
        whole.replace(slow)
        os.close(os.open(pipe, os.O_RDWR))

    (at_the_latest := threading.Timer(20, answer)).start()
    player = sit()
    touch(player, "⚙", "Restore a backup", "slow.tableside")
    later = time.monotonic() + 0.5
    player.wait(lambda: time.monotonic() > later)
    assert player.sees("Checking…")
    at_the_latest.cancel()
    answer()
    player.wait(lambda: player.sees("slow.tableside holds 0 games"))


def test_backups_are_offered_newest_first_and_with_their_dates(sit, store):
    player = sit(backs_up=True)
    player.wait(lambda: backups.automatic_backups(store.folder))
    for name in ("automatic-9", "automatic-10", "replaced-1"):
        (path := backups.backups_folder(store.folder) / f"{name}.tableside").touch()
        os.utime(path, (datetime(2026, 3, 4, 20, 15).timestamp(),) * 2)
    touch(player, "⚙", "Restore a backup")
    rows = [player.find(f"{name}.tableside") for name in ("automatic-10", "automatic-9", "automatic-1", "replaced-1")]
    assert rows == sorted(rows, key=lambda row: -row.y) and rows[0].note.startswith("2026-03-04, 20:15, in ")


def test_a_sticks_backups_are_offered_newest_first_too(sit, stick):
    for number in (1, 2, 10):
        (path := stick / f"backup-{number}.tableside").touch()
        os.utime(path, (datetime(2026, 3, number).timestamp(),) * 2)
    touch(player := sit(), "⚙", "Restore a backup")
    rows = [player.find(f"backup-{number}.tableside") for number in (10, 2, 1)]
    assert rows == sorted(rows, key=lambda row: -row.y)


def test_a_backup_that_is_on_no_stick_says_so(sit):
    touch(player := sit(), "⚙", "Back up everything")
    player.wait(lambda: player.sees("It is on this machine only"))


WRONG_PASSWORD = """#!/bin/sh
case "$*" in
*" up "*) echo "Error: Connection activation failed: Secrets were required, but not provided." >&2; exit 4 ;;
*edit*) read line ;;
esac
"""


def test_a_wi_fi_password_that_is_refused_is_there_to_mend(sit, tmp_path, monkeypatch):
    from companion.machine.wifi import Network
    from companion.ui.screens.wifi import WifiScreen
    from companion.ui.widgets import Entry

    (tmp_path / "nmcli").write_text(WRONG_PASSWORD)
    (tmp_path / "nmcli").chmod(0o755)
    player = sit()
    monkeypatch.setenv("PATH", str(tmp_path))
    networks = [Network("Club", "WPA2", 60, profiles=("2",)), Network("Campus", "WPA2 802.1X", 50)]
    player.app.open(WifiScreen(player.app, networks))
    touch(player, "Campus")
    assert player.sees("Tableside joins open networks") and not player.widgets(Entry)
    touch(player, "✕", "Club", "Join it")
    player.wait(lambda: player.sees("the password is wrong") and player.widgets(Entry))
    player.type("short", enter=True)
    player.wait(lambda: player.sees("8 to 63 characters"))
    assert player.widgets(Entry)[0].text == "short"


def test_a_refusal_of_what_was_typed_is_not_under_the_keyboard(sit):
    from companion.ui.dialogs import ask_number
    from companion.ui.widgets import Entry

    player = sit()
    ask_number("Health", range(100), print)
    player.frames()
    touch(player, "More")
    entry = player.widgets(Entry)[0]
    player.type("many", enter=True)
    assert player.sees("That did not work") and (entry.text, entry.focus) == ("many", False)


def test_a_second_app_is_refused(home):
    with alone(home, "app"):
        assert "Another Tableside is using" in run(status=1).stderr


INTERRUPTED = """
import signal, sys
from companion.cli.main import main
from companion.ui import window

def open_and_interrupt(*options, opened=window.open_window, **named):
    opened(*options, **named)
    from kivy.clock import Clock

    Clock.schedule_once(lambda _: signal.raise_signal(signal.SIGINT), 0.5)

# A shell has its background jobs ignore it.
signal.signal(signal.SIGINT, signal.default_int_handler)
window.open_window = open_and_interrupt
sys.argv[1:] = ["--nfc", "off", "--dice", "off", "--camera", "off"]
main()
"""


def test_ctrl_c_ends_the_app_quietly(home):
    environment = os.environ | {"SDL_VIDEODRIVER": "offscreen"}
    result = subprocess.run([sys.executable, "-c", INTERRUPTED], env=environment, capture_output=True, timeout=90)
    assert (result.returncode, result.stderr) == (130, b"")


TOUCHES = """
import sys
from companion.cli.main import main
from companion.ui import window

def open_and_touch(*options, opened=window.open_window, **named):
    opened(*options, **named)
    from kivy.app import App
    from kivy.clock import Clock

    def touch(_):
        app = App.get_running_app()
        # It tells its news once it has drawn its first frame.
        if not getattr(app, "is_running", True):
            Clock.schedule_once(touch, 0.1)
            return
        texts = {getattr(each, "text", ""): each for each in app.root.walk()}
        print(*texts, sep="|", flush=True)
        button = texts.get("Use the last automatic backup")
        print("height", button and button.height, flush=True)
        button.action() if button else app.stop()

    Clock.schedule_once(touch, 0.5)

window.open_window = open_and_touch
sys.argv[1:] = ["--nfc", "off", "--dice", "off", "--camera", "off", "--size", "1280x720"]
main()
"""


@pytest.mark.parametrize("only_the_games", [False, True])
def test_a_damaged_store_is_told_on_the_screen_and_the_app_comes_back_from_its_backup(store, home, only_the_games):
    played(store, inputs=3)
    backups.roll(store.database)
    [(page, size)] = store.database.rows(
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'games'"
    )
    store.close()
    with (home / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * size * only_the_games)
        file.write(b"x" * size)
    environment = os.environ | {"SDL_VIDEODRIVER": "offscreen"}
    result = subprocess.run(
        [sys.executable, "-c", TOUCHES], env=environment, capture_output=True, text=True, timeout=90
    )
    assert "Tableside cannot open its games" in result.stdout and "Undo: " in result.stdout, result.stderr
    assert "height 72" in result.stdout and "Everything is now as it was in automatic-1" in result.stdout
    assert result.returncode == 0 and len(objects("games")[0]) == 1


RESTORES = TOUCHES.replace(
    "button.action() if button else app.stop()", "app.stop() if app.news else app.restore(app.store.folder / 'gone')"
)


def test_a_restore_that_fails_is_told_on_the_screen(store):
    played(store, inputs=3)
    store.close()
    environment = os.environ | {"SDL_VIDEODRIVER": "offscreen"}
    result = subprocess.run(
        [sys.executable, "-c", RESTORES], env=environment, capture_output=True, text=True, timeout=90
    )
    assert "The backup was not restored" in result.stdout and "Nothing was changed" in result.stdout, result.stderr
    assert result.returncode == 0 and len(objects("games")[0]) == 1
