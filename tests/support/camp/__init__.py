"""Camp, a game just large enough to prove the camera on: figures enter, step in straight lines, and swap."""

from msgspec import Struct

from companion.engine.boards import hex_board, square_board
from companion.engine.cards import Face, Schema
from companion.engine.dice import D6, Pool
from companion.engine.errors import Refusal, Refused, Unreadable
from companion.engine.events import Event
from companion.engine.game import Game
from companion.engine.house_rules import Switch
from companion.engine.layout import Layout, Piece
from companion.engine.pointing import Details, Gesture, Guide, Scan
from companion.engine.prompts import Answer, Prompt, RollPrompt

FIELD = square_board("Camp", 8, 12, 38.1)
HILLS = square_board("Hills", 8, 8, 38.1, {"a1": 30, "a2": 30, "b1": 15, "h8": 45, "h7": 30, "g8": 30, "e4": 15})
HEXES = hex_board("Hexes", {f"x{q}y{r}": (q, r) for q in range(7) for r in range(7) if abs(q + r - 6) <= 3}, pitch=42)
BOG = "h1"
"""Leaving it takes a roll of 4 or more."""
REACH = 3


class State(Struct):
    cells: dict[str, str | None]
    entered: int = 0


class Line(Answer, frozen=True):
    verb: str
    cells: tuple[str, ...]

    def __str__(self):
        return " ".join((self.verb, *self.cells))


class Said(Event, frozen=True):
    words: str

    def text(self):
        return self.words


def _on(play, cell):
    return next((name for name, at in play.state.cells.items() if at == cell), None)


def _path(origin, to):
    across, up = ord(to[0]) - ord(origin[0]), int(to[1:]) - int(origin[1:])
    steps = range(1, abs(across + up) + 1) if not (across and up) else ()
    return [f"{chr(ord(origin[0]) + across * i // len(steps))}{int(origin[1:]) + up * i // len(steps)}" for i in steps]


class Action(Prompt):
    key, rule, seat, takes, opens_step = "action", "C1", 1, (Line,), True
    text = "Move a figure"

    def __init__(self, play):
        self.play = play

    def candidates(self):
        return [Line("enter", (cell,)) for cell in FIELD.cells]

    def describe(self, answer):
        return str(answer)

    def objections(self, answer):
        *origin, to = answer.cells
        path = _path(*answer.cells) if origin else [to]
        if answer.verb == "swap":
            if len(path) != 1:
                yield Refusal("C3", "Only neighbours swap.")
        elif _on(self.play, to):
            yield Refusal("C2", f"{to} is taken.")
        elif not path or len(path) > REACH or any(_on(self.play, cell) for cell in path):
            yield Refusal("C2", f"{origin[0]} to {to} is no clear, straight line of up to {REACH}.", True)


class CampLayout(Layout):
    def boards(self, cards):
        return [FIELD, HILLS, HEXES]

    def board(self, play):
        return FIELD

    def pieces(self, play):
        return [Piece(name, name, cell) for name, cell in play.state.cells.items()]

    def gesture(self, play, prompt, held, shift):
        if shift.piece is None:
            return Gesture((f"enter {shift.to}",)) if held else Gesture(remark="Scan its card.")
        if not (shift.piece.cell and shift.to):
            return Gesture()
        return Gesture((f"{'swap' if _on(play, shift.to) else 'move'} {shift.piece.cell} {shift.to}",))

    def correction(self, play, shift):
        return shift.piece and f"set {shift.piece.id} {shift.to or 'off'}"


class Camp(Game):
    id, title, tagline, emblem, colour = "camp", "Camp", "", "C", "#88aa88"
    seats, schema, state_type, end_rule = range(1, 2), Schema(()), State, "C1"
    switches: tuple[Switch, ...] = ()
    rulebook = {"C1": "Act.", "C2": "Step.", "C3": "Swap."}  # noqa: RUF012
    notation = (("move a1 a3", "step"),)
    layout = CampLayout()

    def start(self, setup):
        return State({})

    async def step(self, play):
        line, state = await Action(play), play.state
        if line.verb == "enter":
            state.entered += 1
            state.cells[f"Scout{state.entered}"] = line.cells[0]
        else:
            origin, to = line.cells
            if origin == BOG and (await RollPrompt("bog", "C2", 1, Pool(D6, 1), "Roll", "Roll")).faces[0] < 4:
                play.tell(Said("stuck"))
                return
            mover, other = _on(play, origin), _on(play, to)
            state.cells |= {mover: to} | ({other: origin} if other else {})
        play.tell(Said(str(line)))

    def outcome(self, play):
        return None

    def concede(self, play, seat):
        play.agree_draw()

    def read(self, play, words):
        if words[0] not in ("enter", "move", "swap") or not set(words[1:]) <= FIELD.cells.keys():
            raise Unreadable("That is no move.")
        return Line(words[0], tuple(words[1:]))

    def edit(self, play, words, mid_step):
        _, name, cell = words
        if _on(play, cell):
            raise Refused(Refusal("C2", f"{cell} is taken."))
        play.state.cells[name] = None if cell == "off" else cell
        play.tell(Said(" ".join(words)))
        return " ".join(words)

    def view(self, play, viewer):
        return {cell: name for name, cell in play.state.cells.items() if cell}

    def sketch(self, table):
        return [str(table)]

    def put_back(self, before, after):
        return []

    def face(self, card):
        return Face(card.name, "", "C", "#335533", (), "")

    def point(self, play, prompt, held, pointer):
        return Gesture(held=(pointer.card,)) if isinstance(pointer, Scan) else Gesture()

    def guide(self, play, prompt, held):
        return Guide()

    def details(self, play, spot):
        return Details("Camp")


GAME = Camp()
