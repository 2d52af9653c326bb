"""Every answer has a seat."""

import random

import pytest

from companion.cards.games import all_games
from companion.cards.library import starter_cards
from tests.support.scene import Scene


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_line_is_taken_from_the_seats_that_are_offered_it_and_from_no_other(game, seed):
    chance, refused = random.Random(seed), 0
    scene = Scene(game, starter_cards(game), **game.simulation_rules)
    for _ in range(200):
        if (prompt := scene.match.prompt) is None:
            break
        by_seat, answer = prompt.lines_by_seat(), prompt.sample(chance)
        seats = [seat for seat, lines in by_seat.items() if str(answer) in lines] or [prompt.seat]
        assert prompt.seat_of(answer) in seats
        for other in {1, 2} - set(seats):
            # With another seat before it, a card's line may be that seat's own play of the card.
            if answer.given_by(scene.match.play, other) == answer:
                scene.refuses(f"p{other}: {answer}", prompt.rule, f"not for Player {other}")
                refused += 1
        assert scene.session.submit(f"p{chance.choice(seats)}: {answer}").line == str(answer)
    assert refused
