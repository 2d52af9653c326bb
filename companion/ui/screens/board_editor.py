"""A board's squares, painted with a finger."""

from collections.abc import Callable
from functools import partial

from kivy.clock import Clock
from kivy.uix.widget import Widget
from msgspec.structs import replace

from companion.engine.boards import PLAIN, Cell
from companion.engine.cards import NAME, Card, Field, Schema, Value
from companion.engine.errors import Problem
from companion.engine.plans import Layer, Paint, Plan, Plans
from companion.engine.scene import Cells, Mark
from companion.looks.ground import marks_of, shade

from .. import theme
from ..board_pictures import BoardCanvas
from ..dialogs import Dialog, ask_text, stepper
from ..drawing import Box, fill, outline, write
from ..icons import paint_icon
from ..parts import Tab, in_rows, side_by_side
from ..theme import BAD, GAP, INK, MUTED, SMALL, TARGET, colour
from ..widgets import Action, Column, PushButton, Row, Scroller, Text, Touchable
from .base import Host, Screen

_PALETTE_WIDTH, _SWATCH_WIDTH = 204, 102
_WAYS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


class _Swatch(Touchable):
    def __init__(self, paint: Paint, icon: str, action: Action, *, is_chosen: bool) -> None:
        super().__init__(action, height=TARGET)
        self.text, self._icon, self.is_chosen = paint.label, icon, is_chosen
        self.pos_hint = {"top": 1}
        self._colour = colour(shade(paint.colour or PLAIN))

    def paint(self, box: Box) -> None:
        fill(box, self.surface(self._colour))
        words = box.inset(5, 3)
        if self.is_chosen:
            outline(box.inset(1), INK, width=2)
        if icon := self._icon or ("brush" if self.is_chosen else ""):
            place, words = words.cut_left(22)
            paint_icon(icon, place, 20, INK if self.is_chosen else MUTED)
        # A label may end in the sign that is printed on the mat, for which the icon stands.
        write(self.text.rstrip(" ★"), words, SMALL, bold=self.is_chosen, align="center", lines=2)


class BoardEditor(Screen):
    def __init__(
        self,
        app: Host,
        plans: Plans,
        schema: Schema,
        save: Callable[[Card], None],
        card: Card | None = None,
        terrain: tuple[tuple[str, Mark], ...] = (),
    ) -> None:
        super().__init__(app)
        self.plans, self._schema, self._save, self._terrain = plans, schema, save, terrain
        self.plan = (card and plans.plan_of(card)) or plans.blank()
        self.card = card or plans.card(schema, "", self.plan)
        """All but the squares."""
        self._layer = plans.layers[0]
        self._paint = self._layer.paints[1]
        self._earlier: list[Plan] = []
        self._before_stroke: Plan | None = None

    def build(self) -> Widget:
        self.canvas = BoardCanvas(self._stroke, Clock.create_trigger(lambda _: self._show_arrows(), -1))
        self._advice = Text(size=SMALL, wrap=True, height=36 if theme.is_upright else 54)
        self._tabs, self._swatches = Column(height=0), Row() if theme.is_upright else Column()
        self._strip = Scroller(sideways=theme.is_upright)
        self._strip.add_widget(self._swatches)
        self._arrows = Row(*(self._arrow(way) for way in _WAYS), height=TARGET, gap=4)
        self._palette = Column(height=0) if theme.is_upright else Column(width=_PALETTE_WIDTH)
        if theme.is_upright:
            self._strip.size_hint_y, self._strip.height = None, theme.px(TARGET + GAP)
            self._palette.bind(minimum_height=self._palette.setter("height"))
        self._name = PushButton(action=self._ask_name, icon="pencil", width=170)
        self._size, self._undo = (
            PushButton(action=self._ask_size, width=76),
            PushButton("Undo", icon="undo", width=TARGET),
        )
        actions = [self._name]
        actions += [PushButton("Rules", self._ask_rules, width=70)] if self.plans.text_field else []
        actions += [self._size] if len(self.plans.files) > 1 or len(self.plans.ranks) > 1 else []
        actions += [self._undo, PushButton("Save", self._finish, icon="check", primary=True, width=100)]
        self._show()
        self._show_palette()
        title = f"{self.plans.noun.capitalize()} editor"
        return self.page(title, side_by_side(self.canvas, self._palette), actions=actions)

    def _arrow(self, way: str) -> PushButton:
        return PushButton(f"Look {way}", partial(self.canvas.pan, *_WAYS[way]), icon=f"arrow-{way}")

    def _show(self) -> None:
        plan, problem = self.plan, next(iter(self.plans.problems(self.plan)), "")
        self.canvas.update(cells=Cells(self.plans.board(self.card.name, plan), {}, self._terrain))
        self._name.update(text=self.card.name or "Name it")
        self._size.update(text=f"{plan.files} × {plan.ranks}")
        self._undo.update(action=self._take_back if self._earlier else None)
        self._advice.update(text=problem or "Touch or drag over the board.", colour=BAD if problem else MUTED)
        self._show_arrows()

    def _show_arrows(self) -> None:
        tabs = [self._tabs] if len(self.plans.layers) > 1 else []
        # The room that the arrows take must not be counted against the board, or they could never go away again.
        room = self.canvas.box
        if theme.is_upright and self._arrows.parent:
            room = room._replace(height=room.height + theme.px(TARGET + GAP))
        arrows = [self._arrows] if self.canvas.view_in(room).is_big else []
        self._palette.hold(*tabs, self._strip, *arrows, self._advice)

    def _show_palette(self) -> None:
        layers, paints = self.plans.layers, self._layer.paints
        tabs = [Tab(each.name, partial(self._pick, each), is_chosen=each == self._layer) for each in layers]
        rows = in_rows(tabs, len(tabs) if theme.is_upright else 2)
        self._tabs.hold(*rows)
        self._tabs.height = _length(len(rows), TARGET)
        swatches = list(map(self._swatch, paints))
        if theme.is_upright:
            self._swatches.hold(*swatches)
            self._swatches.size_hint_x, self._swatches.width = None, _length(len(paints), _SWATCH_WIDTH)
        else:
            self._swatches.hold(*(rows := in_rows(swatches, 2)))
            self._swatches.size_hint_y, self._swatches.height = None, _length(len(rows), TARGET)

    def _swatch(self, paint: Paint) -> _Swatch:
        assert self.canvas.cells
        icon = next((mark.icon for mark in marks_of(self.canvas.cells, Cell(0, 0, note=paint.note))), "")
        return _Swatch(paint, icon, partial(self._pick, self._layer, paint), is_chosen=paint == self._paint)

    def _pick(self, layer: Layer, paint: Paint | None = None) -> None:
        self._layer, self._paint = layer, paint or layer.paints[1]
        self._show_palette()

    def _stroke(self, square: str | None, begins: bool) -> None:
        if begins:
            self._before_stroke = self.plan
        if square and (plan := self.plans.painted(self.plan, square, self._layer, self._paint)) != self.plan:
            # One undo takes back a whole stroke.
            self._change(plan, undoable=self.plan is self._before_stroke)

    def _change(self, plan: Plan, undoable: bool = True) -> None:
        if undoable:
            self._earlier.append(self.plan)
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


def _length(parts: int, each: float) -> int:
    return parts * theme.px(each) + (parts - 1) * theme.px(GAP)
