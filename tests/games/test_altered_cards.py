"""With any cards, decks and edits, a prompt has an option or says what is missing, and each option is accepted."""

import random

import pytest

from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.errors import Refused
from companion.engine.match import Match
from companion.engine.notation import split
from companion.engine.prompts import Prompt
from tests.support.altered import altered_cards, altered_decks, an_edit
from tests.support.games import BUILT_IN


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("game", BUILT_IN, ids=lambda game: game.id)
def test_a_prompt_has_options_that_are_accepted_or_says_what_is_missing(game, seed):
    chance, starter = random.Random(seed), starter_cards(game)
    players, rules = chance.choice(game.seats), {switch.name: chance.choice(switch.values) for switch in game.switches}
    setup = game.set_up([""] * players, rules, altered_decks(game, starter, players, chance))
    match = Match(game, setup, Catalog(altered_cards(game, starter, chance)))
    for _ in range(100):
        if (prompt := match.prompt) is None:
            break
        match.view(), match.guide(()), prompt.outline(), prompt.odds()
        if not (lines := prompt.lines()):
            assert prompt.lacks() != Prompt.lacks(prompt), f"{prompt.key} does not say what is missing"
            with pytest.raises(Refused):
                match.apply("deal", chance=chance)
            break
        assert sorted({line for each in prompt.lines_by_seat().values() for line in each}) == sorted(lines)
        for line in (lines[0], lines[-1], *chance.sample(lines, min(6, len(lines)))):
            assert prompt.why_not(match.read(split(line), chance)) is None, line
        if chance.random() < 0.1 and (edit := an_edit(match, chance)):
            try:
                match.apply(edit)
            except Refused as error:
                assert error.refusal.rule, f"A dial's own value cannot be read: {edit}: {error}"
        else:
            match.apply(chance.choice([chance.choice(lines), str(prompt.sample(chance))]), chance=chance)
