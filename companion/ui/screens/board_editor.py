"""A board's squares, painted with a finger."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kivy.uix.widget import Widget
from msgspec.structs import replace

from companion.engine.boards import PLAIN
from companion.engine.cards import NAME, Card, Field, Schema, Value
from companion.engine.errors import Problem
from companion.engine.plans import Layer, Paint, Plan, Plans

from ..dialogs import Dialog, ask_text, stepper
from ..drawing import Box, fill, outline, write
from ..grid import Grid
from ..theme import BACKGROUND, BAD, GAP, GOLD, MUTED, TARGET, colour
from ..widgets import Action, Column, PushButton, Row, Text, Touchable
from .base import Host, Screen

_PALETTE_WIDTH = 204


class _Canvas(Grid):
    """A grid on which a drag is a stroke."""

    def __init__(self, stroke: Callable[..., None]) -> None:
        super().__init__(lambda square: stroke(square, begins=True))
        self._stroke = stroke

    def on_touch_move(self, touch: Any) -> bool:
        if self.collide_point(*touch.opos) and touch.ud.get(self) and (square := self.cell_at(*touch.pos)):
            self._stroke(square, begins=False)
        return False

    def on_touch_down(self, touch: Any) -> bool:
        touch.ud[self] = taken = super().on_touch_down(touch)
        return taken


class _Swatch(Touchable):
    def __init__(self, paint: Paint, chosen: bool, action: Action) -> None:
        super().__init__(action, height=TARGET)
        self.text, self._colour, self._chosen = paint.label, colour(paint.colour or PLAIN), chosen

    def paint(self, box: Box) -> None:
        fill(box.inset(3), self._colour)
        if self._chosen:
            outline(box.inset(1), GOLD, width=2.2)
        write("✓ " * self._chosen + self.text, box.inset(5), 14, BACKGROUND, align="center", lines=2)


class BoardEditor(Screen):
    def __init__(
        self, app: Host, plans: Plans, schema: Schema, save: Callable[[Card], None], card: Card | None = None
    ) -> None:
        super().__init__(app)
        self.plans, self._schema, self._save = plans, schema, save
        self.plan = (card and plans.plan_of(card)) or plans.blank()
        self.card = card or plans.card(schema, "", self.plan)
        """All but the squares."""
        self._layer = plans.layers[0]
        self._paint = self._layer.paints[1]
        self._earlier: list[Plan] = []
        self._before_stroke: Plan | None = None

    def build(self) -> Widget:
        self.grid, self._palette = _Canvas(self._stroke), Column(width=_PALETTE_WIDTH)
        self._advice = Text(size=14, wrap=True)
        self._name, self._size = PushButton(action=self._ask_name, width=190), PushButton(width=80)
        self._undo = PushButton("Undo", width=80)
        if len(self.plans.files) > 1 or len(self.plans.ranks) > 1:
            self._size.action = self._ask_size
        self._show_palette()
        self._show()
        actions = [self._name, self._size, self._undo, PushButton("Save", self._finish, primary=True, width=100)]
        if self.plans.text_field:
            actions.insert(1, PushButton("Rules", self._ask_rules, width=80))
        return self.page(f"{self.plans.noun.capitalize()} editor", Row(self.grid, self._palette), actions=actions)

    def _show(self) -> None:
        plan, problem = self.plan, next(iter(self.plans.problems(self.plan)), "")
        self.grid.show(self.plans.board(self.card.name, plan), {})
        self._name.update(text=self.card.name or "Name it")
        self._size.update(text=f"{plan.files} × {plan.ranks}")
        self._undo.update(action=self._take_back if self._earlier else None)
        self._advice.update(text=problem or "Touch or drag over the board.", colour=BAD if problem else MUTED)

    def _show_palette(self) -> None:
        layers = self.plans.layers
        tabs = [PushButton(each.name, partial(self._pick, each), primary=each == self._layer) for each in layers]
        swatches = [
            _Swatch(paint, paint == self._paint, partial(self._pick, self._layer, paint))
            for paint in self._layer.paints
        ]
        heading = [*_pairs(tabs), Text(self._layer.name, 14, MUTED, height=20)] if len(layers) > 1 else []
        self._palette.hold(*heading, *_pairs(swatches), self._advice)

    def _pick(self, layer: Layer, paint: Paint | None = None) -> None:
        self._layer, self._paint = layer, paint or layer.paints[1]
        self._show_palette()

    def _stroke(self, square: str, begins: bool) -> None:
        if begins:
            self._before_stroke = self.plan
        if (plan := self.plans.painted(self.plan, square, self._layer, self._paint)) != self.plan:
            # One undo takes back a whole stroke.
            self._change(plan, undoable=self.plan is self._before_stroke)

    def _change(self, plan: Plan, undoable: bool = True) -> None:
        self._earlier += [self.plan] * undoable
        self.plan = plan
        self._show()

    def _take_back(self) -> None:
        self._change(self._earlier.pop(), undoable=False)

    def _ask_size(self) -> None:
        body = Column()

        def resize(files: int, ranks: int) -> None:
            if (files, ranks) != (self.plan.files, self.plan.ranks):
                self._change(self.plan.resized(files, ranks))
            body.hold(
                stepper("Cells across", files, self.plans.files, lambda wanted: resize(wanted, ranks)),
                stepper("Cells up", ranks, self.plans.ranks, partial(resize, files)),
            )

        resize(self.plan.files, self.plan.ranks)
        Dialog("Size", body, 380, 2 * TARGET + GAP)

    def _ask_name(self, then: Action = lambda: None) -> None:
        def take(text: str) -> None:
            self.card = replace(self.card, name=str(_read(NAME, text)))
            self._show()
            then()

        ask_text(f"The {self.plans.noun}'s name", self.card.name, take)

    def _ask_rules(self) -> None:
        field, remarks = self._schema.field(self.plans.text_field), self._schema.remarks

        def advise(text: str) -> str:
            return " ".join(remarks(self._drawn(**{field.key: text})) if remarks else ())

        def take(text: str) -> None:
            self.card = self._drawn(**{field.key: _read(field, text)})

        ask_text(f"The {self.plans.noun}'s rules", self.card.text(field.key), take, advise)

    def _drawn(self, **values: Value) -> Card:
        return replace(self.card, values=self.card.values | {self.plans.noun: self.plans.write(self.plan)} | values)

    def _finish(self) -> None:
        if problems := list(self.plans.problems(self.plan)):
            raise Problem(" ".join(problems))
        if self.card.name:
            self._save(self._drawn())
        else:
            self._ask_name(self._finish)


def _read(field: Field, text: str) -> Value:
    try:
        return field.read(text)
    except ValueError as error:
        raise Problem(f"The {field.label.lower()} {error}.") from None


def _pairs(widgets: list[Any]) -> list[Row]:
    padded = [*widgets, *[Widget()] * (len(widgets) % 2)]
    return [Row(*padded[at : at + 2], height=TARGET) for at in range(0, len(padded), 2)]
