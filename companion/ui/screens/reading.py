"""Screens that are only read: a game's log, and its rules."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from companion.engine.game import Game
from companion.reports.log import build_log

from ..theme import GOLD, INK, MUTED, PANEL, TONES, Colour
from ..widgets import Action, Column, Paragraph, PushButton, Scroll
from .base import Host, Screen, reading_list
from .print_log import open_printing
from .replay import ReplayScreen


class LogScreen(Screen):
    def __init__(self, app: Host, game_id: int, *extra: tuple[str, Action]) -> None:
        super().__init__(app)
        self.log, self._extra = build_log(app.store, app.store.games.find(game_id)), extra

    def build(self) -> Widget:
        log = self.log
        lines: list[tuple[str, Colour]] = [
            (f"{', '.join(log.seating)} · {log.date} · {log.result}", INK),
            (log.rules_note, MUTED),
        ]
        lines += [(f"{figure.name}: {', '.join(figure.cells)}", MUTED) for figure in log.figures]
        lines += [
            (("" if each.tone in ("heading", "result") else "   ") + each.text, TONES[each.tone]) for each in log.events
        ]
        actions = [PushButton(label, action, width=88) for label, action in self._extra]
        stored = self.app.store.games.find(log.id)
        actions.append(PushButton("Replay", lambda: self.app.open(ReplayScreen(self.app, stored)), width=88))
        actions.append(PushButton("Preview", partial(open_printing, self.app, log.id, at_once=False), width=88))
        actions.append(
            PushButton("Print", partial(open_printing, self.app, log.id, at_once=True), primary=True, width=88)
        )
        text = reading_list(lines, 92)
        # In a game, it is opened to see what has just happened.
        text.scroll_y = int(not any(screen.table and screen.table.prompt for screen in self.app.screens))
        return self.page(f"{log.title}, game {log.id}", Column(text, padding=10, ground=PANEL), actions=actions)


class RulesScreen(Screen):
    def __init__(self, app: Host, game: Game[Any], house_rules: Mapping[str, str]) -> None:
        super().__init__(app)
        self._game, self._house_rules = game, house_rules

    def build(self) -> Widget:
        paragraphs = []
        for rule, text in self._game.rulebook.items():
            paragraphs.append(Paragraph(f"{rule}  {text}"))
            for switch in self._game.switches:
                if switch.rule == rule and (value := self._house_rules[switch.name]) != switch.values[0]:
                    paragraphs.append(Paragraph(f"House rule in this game. {switch.label}: {value}", colour=GOLD))
        return self.page(f"The rules of {self._game.title}", Column(Scroll(*paragraphs), padding=10, ground=PANEL))
