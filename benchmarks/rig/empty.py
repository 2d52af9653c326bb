"""The baseline: a Kivy app of one bare widget, in a window like Tableside's. It loads nothing of Tableside."""

import logging
import os

from .probe import attach


def main() -> None:
    os.environ.update(KIVY_HOME=f"{os.environ['TABLESIDE_HOME']}/kivy", KIVY_LOG_MODE="PYTHON", KIVY_WINDOW="sdl2")
    os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1")
    logging.disable()
    from kivy.config import Config

    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    Config.set("input", "mouse", "mouse,disable_multitouch,disable_hover")
    Config.setall("graphics", {"multisamples": "0", "maxfps": "30", "width": "800", "height": "480"})

    from kivy.app import App
    from kivy.uix.widget import Widget

    class Empty(App):
        def build(self) -> Widget:
            return Widget()

    attach()
    Empty().run()


main()
