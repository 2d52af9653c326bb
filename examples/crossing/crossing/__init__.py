"""Crossing: two teams of animals race over a river, and shove each other into it."""

from fractions import Fraction
from typing import Annotated

from msgspec import Struct

from companion.engine import actions
from companion.engine.actions import CARD, Action, ActionPrompt, Cell, Pick, check, explains, finds
from companion.engine.boards import square_board
from companion.engine.cards import Field, Schema
from companion.engine.dice import D6, Pool
from companion.engine.events import Said, TurnBegan
from companion.engine.layout import Piece
from companion.engine.play import Outcome
from companion.engine.portrait import Portrait, Tile
from companion.engine.prompts import RollPrompt
from companion.engine.values import Editable, Value

RIVER = square_board("The river", 5, 5, 38.1)
SQUARE = Cell(lambda play: RIVER.cells)
BANKS = {seat: [cell for cell in RIVER.cells if cell[1] == rank] for seat, rank in ((1, "1"), (2, "5"))}
SHOVE_NEEDS = 5


class Animal(Struct):
    id: int
    seat: int
    name: str
    speed: int
    might: int


class State(Struct):
    animals: dict[str, Animal] = {}
    turn: int = 0
    has_begun: bool = False


def steps(start, end):
    return abs(ord(start[0]) - ord(end[0])) + abs(int(start[1]) - int(end[1]))


def own_squares(play, turn):
    return [cell for cell, animal in play.state.animals.items() if animal.seat == turn.seat]


class Enter(Action, frozen=True):
    """enter c1 Otter: stand an animal on your bank"""

    any_order = True
    cell: Annotated[str, Pick(SQUARE, lambda turn: BANKS[turn.seat])]
    card: Annotated[str, Pick(CARD, lambda play: [card.name for card in play.cards])]

    @explains("cell", "C1")
    def is_on_the_bank(cell):
        return f"{cell} is not on your bank."

    @check("C1")
    def is_empty(play, cell):
        return f"{cell} is taken." if cell in play.state.animals else None

    @check("C1", waivable=True)
    def team_has_room(play, turn):
        return "A team is three animals." if len(own_squares(play, turn)) >= 3 else None

    @staticmethod
    def do(play, turn, cell, card):
        speed, might = map(play.cards.find(card).number, ("speed", "might"))
        play.state.animals[cell] = Animal(play.state.turn, turn.seat, card, speed, might)
        play.tell(Said(f"{card} enters on {cell}"))


class ByAnimal(Action, frozen=True):
    start: Annotated[str, Pick(SQUARE, own_squares)]

    @finds("C2")
    def animal(play, turn, start):
        return play.state.animals[start] if start in own_squares(play, turn) else f"You have no animal on {start}."


class Swim(ByAnimal, frozen=True):
    """swim c1 c3: move an animal"""

    moves_figure, weight = True, 3
    to: Annotated[str, Pick(SQUARE, lambda: list(RIVER.cells))]

    @check("C2")
    def is_empty(play, to):
        return f"{to} is taken." if to in play.state.animals else None

    @check("C2", waivable=True)
    def is_within_speed(animal, start, to):
        far = steps(start, to)
        return f"{animal.name} has Speed {animal.speed}; {start} to {to} is {far}." if far > animal.speed else None

    @staticmethod
    def do(play, animal, start, to):
        play.state.animals[to] = play.state.animals.pop(start)
        play.tell(Said(f"{animal.name} swims to {to}"))


class Shove(ByAnimal, frozen=True):
    """shove c3 c4: try to push a foe off the board"""

    target: Annotated[str, Pick(SQUARE, lambda play: list(play.state.animals))]

    @finds("C3")
    def foe(play, turn, target):
        foe = play.state.animals.get(target)
        return foe if foe and foe.seat != turn.seat else f"No foe stands on {target}."

    @check("C3", waivable=True)
    def is_adjacent(start, target):
        return f"{start} is not beside {target}." if steps(start, target) > 1 else None

    @staticmethod
    def odds(animal):
        return Fraction(sum(face + animal.might >= SHOVE_NEEDS for face in D6.sides), 6)

    @staticmethod
    async def do(play, turn, animal, foe, target):
        roll = await RollPrompt("shove", "C3", turn.seat, Pool(D6, 1), f"Roll for {animal.name}", "The shove's roll")
        falls = roll.faces[0] + animal.might >= SHOVE_NEEDS
        if falls:
            del play.state.animals[target]
        play.tell(Said(f"{animal.name} rolls {roll.faces[0]}, and {foe.name} {'falls in' if falls else 'stands'}"))


class Turn(ActionPrompt):
    key, rule, text, opens_step = "action", "C2", "Enter, swim or shove", True
    takes = (Enter, Swim, Shove)

    def spots_of(self, scan):
        return [cell for cell, animal in self.play.state.animals.items() if animal.name == scan.card]


class River(actions.DeclaredLayout):
    def boards(self, cards):
        return [RIVER]

    def board(self, play):
        return RIVER

    def pieces(self, play):
        return [Piece(str(each.id), each.name, cell, each.seat) for cell, each in play.state.animals.items()]


class Crossing(actions.DeclaredGame):
    id, title, tagline, emblem, colour = "crossing", "Crossing", "A race over the river", "≈", "#5aa0d0"
    seats, state_type, end_rule, layout = range(2, 3), State, "C4", River()
    actions = Turn.takes
    schema = Schema((Field("speed", "Speed", "number", required=True), Field("might", "Might", "number")))
    rulebook = {  # noqa: RUF012
        "C1": "An animal enters on an empty square of its own bank. A team is three animals at most.",
        "C2": "In a turn, one animal enters, shoves, or swims up to its Speed to an empty square.",
        "C3": "A shove removes an adjacent foe if a d6 and the shover's Might come to 5.",
        "C4": "The first animal on the far bank wins.",
    }

    def start(self, setup):
        return State()

    async def step(self, play):
        seat = play.state.turn % 2 + 1
        if play.state.has_begun:
            await Turn(play, seat).ask()
            play.state.turn += 1
        else:
            play.tell(TurnBegan(play.state.turn + 1, seat, play.player(seat)))
        play.state.has_begun = not play.state.has_begun

    def outcome(self, play):
        across = [each.seat for cell, each in play.state.animals.items() if cell in BANKS[3 - each.seat]]
        return Outcome(tuple(across)) if across else None

    def editable(self, play):
        values = (Value("speed", "Speed", range(1, 9)), Value("might", "Might", range(9)))
        return {cell: Editable(each, values, cell, each.name) for cell, each in play.state.animals.items()}

    def view(self, play, viewer):
        return {cell: [each.name, str(each.might), each.seat] for cell, each in play.state.animals.items()}

    def portrait(self, table):
        tiles = tuple(Tile(*animal, cell) for cell, animal in table.items())
        return Portrait(tiles, "Animals", tuple(sum(tile.seat == seat for tile in tiles) for seat in BANKS))


GAME = Crossing()
