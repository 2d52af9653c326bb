"""Works the app at random, drawn towards whatever it has not touched yet."""

import importlib
import pkgutil
import random
import re
from collections import Counter, defaultdict
from typing import NamedTuple

from kivy.core.window import Window
from kivy.uix.widget import Widget

from benchmarks.rig.finger import Finger, Point, within_reach
from benchmarks.rig.probe import Steps, hurry, order, pause, report
from companion.ui import screens
from companion.ui.app import TablesideApp
from companion.ui.grid import Grid
from companion.ui.scene_view import SceneView
from companion.ui.screens.base import Screen
from companion.ui.widgets import Entry, Scroller, Touchable

_NEVER = ("Switch off", "Replace everything", "Which printer?")
"""Nothing that ends the process, or names an address outside it."""
_ONLY_ON_A_BOX = ("ClockScreen", "WifiScreen")
"""They need the system's services, of which the app is given none here. `make box` goes through them."""
_TYPED = (
    "",
    " ",
    "0",
    "7",
    "-1",
    "9" * 30,
    "a",
    "Wolf",
    "[b]x[/b",
    "%s {0} \\",
    "=1+1",
    "'\"; --",
    "Zoë 龍 🎲",
    "x" * 300,
)
_STAY, _BUSY_SECONDS = 8, 2


def _every_screen() -> list[str]:
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        importlib.import_module(module.name)
    kinds: list[type[Screen]] = Screen.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    return [kind.__name__ for kind in kinds if kind.__name__ not in _ONLY_ON_A_BOX]


def _without_numbers(text: str) -> str:
    return re.sub(r"[\d:].*", "", text)[:12]


def _purpose(widget: Widget) -> object:
    """The rows of a list, and the cells of a board, all count as one thing."""
    action = getattr(widget, "action", None)
    code = getattr(getattr(action, "func", action), "__code__", None)
    is_row = getattr(getattr(widget.parent, "parent", None), "items", None) is not None
    return type(widget), code, "" if is_row or not action else _without_numbers(getattr(widget, "text", ""))


class Place(NamedTuple):
    screen: str
    game: str
    dialog: str


class Monkey:
    def __init__(self, app: TablesideApp, chance: random.Random) -> None:
        self._app, self._chance, self._finger = app, chance, Finger(chance)
        self.touches = Counter(dict.fromkeys(_every_screen(), 0))
        self._tried = Counter[tuple[str, object]]()
        self._routes: dict[Place, tuple[object, ...]] = {}
        """From the home screen, the things that were touched to get to each place."""

    def roam(self) -> Steps:
        """Goes home, and from there to the screen that has had the fewest touches, and stays a while."""
        app, chance = self._app, self._chance
        for dialog in app.dialogs():
            dialog.close()
        while len(app.screens) > 1:
            app.back()
        yield
        self._routes.setdefault(self._place(), ())
        screen = min({place.screen for place in self._routes}, key=lambda name: self.touches[name] + chance.random())
        place = chance.choice([each for each in self._routes if each.screen == screen])
        for purpose in self._routes[place]:
            if purpose in self._within_reach():
                yield from self._touch(purpose)
        for _ in range(4 * _STAY if app.screen.table else _STAY):
            yield from self._act()

    def _place(self) -> Place:
        screen, dialogs = self._app.screen, self._app.dialogs()
        library = getattr(screen, "library", None) or screen.table
        title = _without_numbers(dialogs[0].title.text) if dialogs else ""
        return Place(type(screen).__name__, library.game.id if library else "", title)

    def _within_reach(self) -> dict[object, list[Widget]]:
        found = defaultdict[object, list[Widget]](list)
        for widget in next(iter(self._app.dialogs()), self._app.stage).walk(restrict=True):
            is_live = isinstance(widget, Grid | SceneView | Entry | Scroller) or (
                isinstance(widget, Touchable) and widget.action
            )
            if is_live and within_reach(widget):
                found[_purpose(widget)].append(widget)
        return found

    def _point_on(self, widget: Widget) -> Point:
        point = widget.x + self._chance.random() * widget.width, widget.y + self._chance.random() * widget.height
        return within_reach(widget, point) or widget.to_window(*widget.center)

    def _act(self) -> Steps:
        chance, screen = self._chance, self._place().screen
        if (luck := chance.random()) < 0.03:
            order("tap", f"04{chance.randrange(6):012X}")
        elif luck < 0.06:
            order("throw", chance.randint(1, 4), chance.choice((6, 6, 20)))
        if luck > 0.95:
            anywhere = (self._point_on(self._app.stage) for _ in range(chance.choice((1, 4))))
            yield from self._settle(self._finger.touch(*anywhere))
        else:
            weights = {each: (1 + self._tried[screen, each]) ** -3 for each in self._within_reach()}
            yield from self._touch(chance.choices(list(weights), list(weights.values()))[0])

    def _touch(self, purpose: object) -> Steps:
        before, widget = self._place(), self._chance.choice(self._within_reach()[purpose])
        self._tried[before.screen, purpose] += 1
        way = (self._point_on(widget) for _ in range(4 if isinstance(widget, Scroller) else 1))
        yield from self._settle(self._finger.touch(*way))
        if isinstance(widget, Entry) and widget.focus:
            widget.select_all()
            Window.dispatch("on_textinput", self._chance.choice(_TYPED))
            Window.dispatch("on_key_down", 13, 40, None, [])
            widget.focus = False
            yield from self._settle(iter(()))
        if before in self._routes:
            self._routes.setdefault(self._place(), (*self._routes[before], purpose))

    def _settle(self, touch: Steps) -> Steps:
        self.touches[self._place().screen] += 1
        yield from touch
        yield
        # What follows a busy dialog may be one of those that must not be touched.
        for _ in pause(_BUSY_SECONDS):
            if not any(dialog.title.text.endswith("…") for dialog in self._app.dialogs()):
                break
            yield
        for dialog in self._app.dialogs():
            if any(getattr(each, "text", "").startswith(_NEVER) for each in dialog.walk(restrict=True)):
                dialog.close()
        # The finger knows nothing of a turned screen.
        Window.rotation = 0
        yield


def wander(app: TablesideApp, touches: int, seed: int) -> Steps:
    hurry()
    monkey = Monkey(app, random.Random(seed))
    while monkey.touches.total() < touches:
        yield from monkey.roam()
        if monkey.touches.total() % 5 == 0:
            yield from pause(0.5)
    report(monkey.touches)
