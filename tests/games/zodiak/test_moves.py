"""With Agility enough for the whole board, the classes move as python-chess says that their chessmen do."""

import random

import chess
import pytest

from companion.engine.cards import Catalog
from companion.engine.match import Match
from tests.support.zodiak import Prepared, card

CHESSMEN = {"Hero": chess.QUEEN, "Guard": chess.ROOK, "Monk": chess.BISHOP, "Paladin": chess.KNIGHT}
CARDS = [card(f"{name} class {name} hp 10 agility 12") for name in CHESSMEN]


@pytest.mark.parametrize("seat", [1, 2])
def test_moves_on_the_first_eight_ranks_agree_with_python_chess(seat):
    chance, compared = random.Random(seat), 0
    for _ in range(250):
        squares, board, armies = chance.sample(chess.SQUARES, 40), chess.Board.empty(), []
        for colour in (chess.WHITE, chess.BLACK):
            army = {
                squares.pop(): name for name in ["Hero", *chance.choices(list(CHESSMEN)[1:], k=chance.randint(1, 15))]
            }
            armies.append(",".join(f"{name} {chess.square_name(square)}" for square, name in army.items()))
            for square, name in army.items():
                board.set_piece_at(square, chess.Piece(CHESSMEN[name], colour))
        board.turn = seat == 1
        game = Prepared(armies, CARDS)
        match = Match(game, game.set_up(rules={"first_seat": str(seat), "paladin_jumps": "one"}), Catalog(CARDS))
        moves = [line.split()[1:] for line in match.prompt.lines() if line.startswith("move ")]
        ours = sorted(start + to for start, to in moves if int(to[1:]) <= 8)
        assert ours == sorted(move.uci() for move in board.pseudo_legal_moves if not board.is_capture(move))
        compared += len(ours)
    assert compared > 5000
