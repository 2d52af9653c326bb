"""One smart die: what it shows, how fair it has been, and teaching Tableside its sides."""

from functools import partial

from kivy.uix.widget import Widget

from calibration.sides import SIDE_NAMES, Kind, SideRun
from companion.engine.errors import Problem
from companion.table.checkup import die_title
from companion.table.dice_box import DiceBox, Landing
from drivers.observations import DieSeen, DieThrown, Observation, Status

from ..dialogs import choose
from ..drawing import Box, Drawn, fill, measure, write
from ..theme import INK, IVORY, LARGE, MEDIUM, MUTED, PANEL, SMALL, TARGET, px
from ..widgets import Column, PushButton, Row, Text
from .base import Host, Screen

_KINDS: dict[Kind, str] = {"d6": "Six-sided, with numbers", "fudge": "A Fudge die", "d20": "Twenty-sided"}


class _Tally(Drawn):
    """A bar for each side, and a line where a fair die's would end."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: list[int] = []
        self.is_fudge = False

    def paint(self, box: Box) -> None:
        if not any(self.counts):
            return
        labels, rest = box.cut_bottom(22)
        (totals, room), width = rest.cut_top(22), box.width / len(self.counts)
        fair = room.height * sum(self.counts) / len(self.counts) / max(self.counts)
        fill(room._replace(y=room.y + fair, height=px(2)), MUTED, 0)
        for index, count in enumerate(self.counts):
            bar = Box(box.x + index * width, room.y, width, room.height * count / max(self.counts))
            fill(bar.inset(3, 0), IVORY, 3)
            if measure(str(max(self.counts)), SMALL)[0] < width:
                write(str(count), totals._replace(x=bar.x, width=width), SMALL, MUTED, align="center")
            side = Landing(len(self.counts), self.is_fudge, index + 1)
            write(str(side), labels._replace(x=bar.x, width=width), SMALL, INK, align="center")


class DieScreen(Screen):
    takes_devices = True

    def __init__(self, app: Host, die: str) -> None:
        super().__init__(app)
        self._die, self._box = die, DiceBox(app.store)
        self._run: SideRun | None = None
        self._done = ""

    def build(self) -> Widget:
        known = self._box.get(self._die)
        self._main, self._note = (
            Text(size=LARGE, bold=True, wrap=True, align="center", height=60),
            Text(size=MEDIUM, wrap=True, align="center", height=64),
        )
        self._tally = _Tally()
        if self._run:
            buttons = [PushButton("Cancel", partial(self._begin, None)), PushButton("Back", self._back)]
            buttons.append(PushButton("That side is up", self._take, primary=True))
        else:
            kinds = [(label, partial(self._begin, kind)) for kind, label in _KINDS.items()]
            sure = [("Forget its calibration, pairing and throws", self._forget)]
            buttons = [PushButton("Forget it", partial(choose, "Forget this die?", sure), icon="delete")]
            buttons += (
                [PushButton("Calibrate", partial(choose, "What kind of die is it?", kinds), icon="tune", primary=True)]
                if not known.pixel
                else []
            )
        self._refresh()
        panel = Column(self._main, self._note, self._tally, padding=12, ground=PANEL)
        return self.page(die_title(self._die, known), panel, Row(*buttons, height=TARGET))

    def observe(self, observation: Observation) -> None:
        if isinstance(observation, Status):
            self._refresh()
        elif isinstance(observation, DieSeen | DieThrown) and observation.die == self._die:
            if isinstance(observation, DieThrown) and self._run is None:
                landing = self._box.landing(observation)
                self._box.count(self._die, landing)
                self.app.acknowledge(landing.side is not None)
            self._refresh()

    def _refresh(self) -> None:
        states, run = self.app.device_states, self._run
        seen, throw = states.dice.get(self._die), states.throws.get(self._die)
        if run:
            state = (
                "It has not been heard from" if seen is None else "It is moving" if seen.is_moving else "It is at rest"
            )
            self._main.update(text=f"Lay it with {run.wanted} up")
            self._note.update(text=f"Side {len(run.taken) + 1} of {len(SIDE_NAMES[run.kind])}. {state}.")
            return
        known, landing = self._box.get(self._die), self._box.landing(throw) if throw else None
        fairness = known.fairness()
        to_do = "Throw it" if seen else "It has not been heard from. Shake it"
        self._main.update(text=f"Thrown: {landing}" if landing else self._done + to_do)
        self._note.update(
            text=fairness.verdict if fairness else "Its throws, here and in games, are counted to see if it is fair."
        )
        self._tally.update(counts=known.counts, is_fudge=landing.is_fudge if landing else known.kind == "fudge")

    def _begin(self, kind: Kind | None) -> None:
        self._run, self._done = SideRun(kind) if kind else None, ""
        self.app.device_states.throws.pop(self._die, None)
        self.app.redraw()

    def _back(self) -> None:
        if self._run:
            self._run.back()
        self._refresh()

    def _take(self) -> None:
        run, seen = self._run, self.app.device_states.dice.get(self._die)
        assert run
        if seen is None:
            raise Problem("The die has not been heard from. Shake it, and check its base station or its cable.")
        run.take(seen.gravity)
        self.app.acknowledge(good=True)
        if run.wanted:
            self._refresh()
            return
        try:
            self._box.calibrate(self._die, run)
        finally:
            self._begin(None)
        self._done = "It is calibrated. "
        self._refresh()

    def _forget(self) -> None:
        self._box.forget(self._die)
        self.app.device_states.dice.pop(self._die, None)
        if self.app.devices.pixels:
            self.app.devices.search_pixels(self.app.devices.pixels.is_searching)
        self.app.back()
