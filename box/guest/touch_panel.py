"""Runs in the guest. QEMU 7 has no touch panel, so this makes a multi-touch one of its tablet, through uinput."""

import time

from evdev import AbsInfo, InputDevice, UInput, list_devices
from evdev import ecodes as codes


def main() -> None:
    while not (tablets := [each for each in map(InputDevice, list_devices()) if "Tablet" in each.name]):
        time.sleep(0.3)
    tablet = tablets[0]
    # Nothing else may hear the tablet, or each touch would be a click too.
    tablet.grab()
    place = AbsInfo(0, 0, 32767, 0, 0, 0)
    axes = [(axis, place) for axis in (codes.ABS_X, codes.ABS_Y, codes.ABS_MT_POSITION_X, codes.ABS_MT_POSITION_Y)]
    axes += [(codes.ABS_MT_SLOT, AbsInfo(0, 0, 9, 0, 0, 0)), (codes.ABS_MT_TRACKING_ID, AbsInfo(0, 0, 65535, 0, 0, 0))]
    abilities = {codes.EV_KEY: [codes.BTN_TOUCH], codes.EV_ABS: axes}
    panel = UInput(abilities, "Touch panel", input_props=[codes.INPUT_PROP_DIRECT])
    at, touches, is_down = {codes.ABS_X: 0, codes.ABS_Y: 0}, 0, False
    for event in tablet.read_loop():
        if event.type == codes.EV_ABS:
            at[event.code] = event.value
        elif (event.type, event.code) == (codes.EV_KEY, codes.BTN_LEFT):
            touches, is_down = touches + event.value, bool(event.value)
            panel.write(codes.EV_ABS, codes.ABS_MT_TRACKING_ID, touches if is_down else -1)
            panel.write(codes.EV_KEY, codes.BTN_TOUCH, event.value)
        elif event.type == codes.EV_SYN:
            if is_down:
                panel.write(codes.EV_ABS, codes.ABS_MT_POSITION_X, at[codes.ABS_X])
                panel.write(codes.EV_ABS, codes.ABS_MT_POSITION_Y, at[codes.ABS_Y])
            panel.syn()


if __name__ == "__main__":
    main()
