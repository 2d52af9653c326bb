"""From a file on a stick to stored cards: pick the file and the sheet, check the columns, see what will change."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from kivy.uix.widget import Widget

from companion.cards.columns import all_fields, letter
from companion.cards.importing import apply_import, describe_change, plan_import
from companion.cards.library import Library
from companion.cards.media import files_folder, find_files
from companion.cards.sheets import SUFFIXES, Sheet, WhichSheet, find_table, read_grids
from companion.cards.sheets import choose as choose_grid
from companion.cards.understanding import changed_text, tally
from companion.cards.workbook import Grid
from companion.engine.cards import Card
from companion.engine.words import count, one_line

from ..dialogs import Dialog, choose, inform
from ..long_list import LongList
from ..theme import BAD, GOLD, GOOD, INK, MUTED, PANEL
from ..widgets import Action, Column, PushButton, Row, Scroll, Text
from .base import Host, Screen, reading_list
from .tagging import TaggingScreen


def choose_file(screen: Screen, suffixes: Sequence[str], then: Callable[[Path], None]) -> None:
    home = screen.app.store.folder
    paths = find_files(home, suffixes)
    if not paths:
        where = f"Plug in a USB stick, or put the file in {files_folder(home)}, and try again."
        inform("No file found", f"Tableside reads {', '.join(suffixes)}.", where)
        return

    def row(path: Path) -> PushButton:
        read = partial(screen.busy, f"Reading {path.name}…", partial(then, path))
        return PushButton(path.name, dialog.then(read), note=str(path.parent), align="left")

    files = LongList(row, 52)
    dialog = Dialog("Which file?", files, 620, 58 * len(paths))
    files.show(paths)


def choose_sheet_file(screen: Screen, library: Library) -> None:
    schema = library.game.schema

    def preview(path: Path, grid: Grid, grids: Sequence[Grid]) -> None:
        screen.app.open(ImportScreen(screen.app, library, path.name, find_table(grid, schema, grids)))

    def read(path: Path) -> None:
        grids = read_grids(path, schema)
        try:
            preview(path, choose_grid(grids, schema, path.name), grids)
        except WhichSheet:
            choose("Which sheet?", [(grid.name, partial(preview, path, grid, grids)) for grid in grids])

    choose_file(screen, SUFFIXES, read)


class ImportScreen(Screen):
    def __init__(self, app: Host, library: Library, file: str, sheet: Sheet) -> None:
        super().__init__(app)
        self.library, self.file, self.sheet = library, file, sheet
        self.chosen: dict[int, str | None] = {}
        self.accepted: dict[str, Card] = {}
        self.plan = plan_import(library, sheet, file)

    def build(self) -> Widget:
        plan, schema = self.plan, self.library.game.schema
        lines = [(problem, BAD) for problem in plan.problems] + [(note, GOLD) for note in plan.notes]
        readings = {each.name: [(f"     ✓ {each.reading}", GOOD)] for each in plan.verdicts if each.reading}
        for old, new in plan.changed:
            lines += [(f"Changed  {describe_change(schema, old, new)}", INK), *readings.get(new.name, ())]
        for card in plan.added:
            lines += [(f"New  {card.name}: {schema.summary(card)}", INK), *readings.get(card.name, ())]
        actions = [PushButton(f"Did you mean… ({len(plan.mendings)})", self._offer, width=170)] if plan.mendings else []
        actions += [PushButton("Accept all", partial(self._accept, plan.mendings), width=120)] if plan.mendings else []
        verdict = (
            f"{count(len(plan.problems), 'problem')}: nothing can be stored yet" if plan.problems else plan.summary
        )
        columns = [self._column(column, header) for column, header in enumerate(self.sheet.headers) if header]
        ready = not plan.problems and bool(plan.reading.cards)
        return self.page(
            f"{self.file}, {self.sheet.name}" if self.sheet.name else self.file,
            Row(
                Column(
                    Text("Columns (touch to change)", 14, MUTED, height=22),
                    Scroll(*columns),
                    width=210,
                    padding=8,
                    ground=PANEL,
                ),
                Column(
                    Text(verdict, 18, BAD if plan.problems else GOOD, bold=True, height=26),
                    *([] if plan.problems else [Text(tally(plan.verdicts), 14, INK, wrap=True, height=36)]),
                    reading_list(lines, 66),
                    padding=8,
                    ground=PANEL,
                ),
            ),
            actions=[*actions, PushButton("Import", self._import if ready else None, primary=True, width=140)],
        )

    def _offer(self) -> None:
        def row(key: str) -> PushButton:
            better = self.plan.mendings[key]
            text, accept = changed_text(self.plan.reading.cards[key], better), partial(self._accept, {key: better})
            return PushButton(one_line(text), accept, note=better.name, align="left")

        offers = LongList(row, 52)
        Dialog("Touch each that is right", offers, 740, 58 * len(self.plan.mendings))
        offers.show(list(self.plan.mendings))

    def _accept(self, mendings: dict[str, Card]) -> None:
        self.accepted |= mendings
        self.plan = plan_import(self.library, self.sheet, self.file, self.chosen, self.accepted)
        self.app.redraw()
        if self.plan.mendings:
            self._offer()

    def _column(self, column: int, header: str) -> PushButton:
        reading, fields = self.plan.reading, all_fields(self.library.game.schema)
        label = next((field.label for field in fields if field.key == reading.columns.get(column)), "")
        note = "not used" if not label else f"is {label}?" if column in reading.guessed else f"is {label}"
        options: list[tuple[str, Action]] = [(field.label, partial(self._map, column, field.key)) for field in fields]
        options.append(("Do not use it", partial(self._map, column, None)))
        ask = partial(choose, f"What is in column {letter(column)}, “{header}”?", options)
        return PushButton(header, ask, note=note, align="left", primary=column in reading.guessed)

    def _map(self, column: int, key: str | None) -> None:
        self.chosen = {other: taken for other, taken in self.chosen.items() if taken is None or taken != key} | {
            column: key
        }
        self.accepted = {}
        self.plan = plan_import(self.library, self.sheet, self.file, self.chosen)
        self.app.redraw()

    def _import(self) -> None:
        app, library = self.app, self.library
        apply_import(library, self.plan)
        app.back()
        cards = [card for card in library.own() if card.key in self.plan.reading.cards]
        choose(
            f"Stored: {self.plan.summary}. {tally(self.plan.verdicts).partition('. ')[0]}",
            [("Tag them now", lambda: app.open(TaggingScreen(app, library, cards))), ("Later", lambda: None)],
        )
