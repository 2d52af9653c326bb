from companion.games.zizerax import GAME
from companion.table.dice_box import DiceBox
from companion.table.table import Table
from drivers.nfc.usb_simulator import Acr122u
from tests.support.hands import tap, uid
from tests.support.zizerax import CARDS


def open_devices(player):
    from companion.ui.indicators import DeviceIcon

    player.touch_widget(player.widgets(DeviceIcon)[0])


def touch(player, words):
    player.wait(lambda: player.sees(words))
    player.touch(next(text for text in player.texts() if words in text))


def test_devices_appear_as_they_are_plugged_in_and_taps_there_play_nothing(sit, store, plugged, reader):
    Table.start(store, GAME.set_up(), CARDS)
    store.tags.link(uid(1), GAME.id, "Pawn")
    player, held = sit(nfc="auto"), Acr122u()
    table, held.held_by = player.table, "program"
    open_devices(player)
    assert player.sees("Card reader: none found")
    plugged.serial.append(reader)
    plugged.usb.plug(held, 2)
    player.wait(lambda: player.sees("Tap a card to try it") and player.sees("pcscd"))
    tap(reader, uid(1))
    player.wait(lambda: player.sees(f"Last tag: {uid(1)}"))
    assert table.seq == 0
    touch(player, "Card reader: connected")
    player.touch("Player 2's")
    player.touch("‹")
    tap(reader, uid(1))
    player.wait(lambda: player.sees("That is Player 2's reader"))


def calibrating(sit, dice):
    player = sit(dice=dice.path)
    open_devices(player)
    dice.nudge(7, 1)
    touch(player, "Die 0007")
    player.touch("Calibrate")
    player.touch("Six-sided, with numbers")
    return player


def test_a_die_is_calibrated_and_then_counted(sit, store, dice):
    player = calibrating(sit, dice)

    def lay(side):
        before = player.app.device_states.dice["0007"]
        dice.nudge(7, side)
        player.wait(lambda: (seen := player.app.device_states.dice["0007"]) is not before and seen.gravity)
        player.touch("That side is up")

    lay(6)
    lay(6)
    assert player.sees("It lies as it did for the 1")
    player.touch("✕")
    for side in (5, 4, 3, 2, 1):
        lay(side)
    dice.throw(7, 2)
    player.wait(lambda: player.sees("Thrown: 5") and player.sees("Too few throws to judge: 1 of the 60"))
    assert DiceBox(store).get("0007").counts == [0, 0, 0, 0, 1, 0]


def test_dice_whose_station_is_unplugged_are_not_shown_as_working(sit, store, dice):
    player = calibrating(sit, dice)
    dice.unplug()
    player.wait(lambda: player.sees("It has not been heard from"))
    player.touch("That side is up")
    assert player.sees("check its base station")
    player.touch("✕")
    player.touch("‹")
    assert player.sees("Check its cable") and not player.sees("battery")


def test_a_pixel_is_found_paired_and_thrown(sit, store, bluetooth):
    player = sit(dice="pixels")
    open_devices(player)
    player.touch("Find Pixels dice")
    touch(player, "Blue")
    player.wait(lambda: player.sees("Blue: battery"))
    assert sum("Blue" in text for text in player.texts()) == 1
    bluetooth.throw(bluetooth.dice[1], 17)
    player.wait(lambda: player.sees("Thrown: 17"))
    assert list(DiceBox(store).paired().values()) == ["Blue"]
