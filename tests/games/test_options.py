"""A prompt's options are the answers that nothing objects to, on unusual cards too."""

import random

import pytest

from companion.cards.games import all_games
from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.errors import Refused
from companion.engine.match import Match
from companion.engine.notation import split
from companion.engine.prompts import Roll

UNIT = "hp 90 agility 4 range 2 attack1 Jab attack1_damage 30"
UNUSUAL = {
    "varz": (
        'Blight kind Spil power 3 effect "Adjacent enemy Spils get -1 Power"',
        'Banner kind Spil power 2 effect "Your other Spils get Flying"',
        'Decoy kind Spil power 2 effect "Adjacent friendly Spils get Stealth"',
        'Archer kind Spil power 2 keywords "Taunt, Stealth" effect "Sync: deal 1 damage to an adjacent enemy Spil"',
        'Shaman kind Spil power 1 type Beast effect "Once per turn: heal another friendly Spil 1"',
        'Roamer kind Hero power 2 life 9 vsync "5 or less Life" effect "This Hero can shift and attack"',
        '"Cold Gate" kind Portal shield 2 effect "All enemy Spils get -1 Power"',
        'Cull kind Command cost 1 effect "Drop an enemy Beast"',
        'Parry kind Slash effect "Give the attacking Spil -2 Power this turn"',
        'Mend kind Skill colour Red effect "Sync: heal one of your Portals 1"',
    ),
    "zodiak": (
        f'Warden class Guard sign Gemini {UNIT} ability "Adjacent foes cannot move"',
        f'Hexer class Monk sign Taurus {UNIT} ability "Adjacent foes get -20 HP"',
        f'Martyr class Paladin sign Cancer {UNIT} level 2 cost "Pay 40 HP" ability "Deal 10 damage to an adjacent foe"',
        f'Imp class Monk sign Gemini {UNIT} level 3 cost "Give up a Unit" ability "Deal 30 damage to a foe in range"',
        'Wand type Equipment level 2 effect "Once a turn: deal 10 damage to a foe in range"',
        'Bomb type Equipment level 1 effect "Deal 20 damage to an adjacent foe"',
        'Truce type Artifact level 2 turns 2 effect "Foes cannot attack"',
        'Plague type Continuous level 1 effect "Foes get -30 HP"',
        'Douse type Normal level 2 effect "Deal 30 damage to a Fire foe"',
        'Flood type Normal level 2 effect "Deal 30 damage to a foe on Water"',
    ),
    "zizerax": ('Drummer attack 2 health 6 effect "all friends get +1 move"',),
}


def unusual_match(game, chance):
    rules = {switch.name: chance.choice(switch.values) for switch in game.switches} | dict(game.simulation_rules)
    unusual = [game.schema.read(split(line)) for line in UNUSUAL.get(game.id, ())]
    assert not any(remark for card in unusual if game.schema.remarks for remark in game.schema.remarks(card))
    decks = dict(enumerate(game.starter_decks, 1)) if chance.random() < 0.25 else {}
    setup = game.set_up([""] * chance.choice(game.seats), rules, decks)
    return Match(game, setup, Catalog([*starter_cards(game), *unusual]))


def never_offered(lines, chance):
    """Lines with one word taken from another line, so that an answer which no listing ever has is tried too."""
    for _ in range(40 if lines else 0):
        words, others = chance.choice(lines).split(), chance.choice(lines).split()
        words[chance.randrange(len(words))] = chance.choice(others)
        yield " ".join(words)


def as_read(match, lines, chance):
    for line in lines:
        try:
            yield match.read(split(line), chance)
        except Refused:
            continue


def compare_options_and_objections(game, seed, is_listed=lambda answer: True):
    chance = random.Random(seed)
    match, recent, refused = unusual_match(game, chance), [], 0
    for _ in range(150):
        if (prompt := match.prompt) is None:
            break
        options = prompt.options()
        assert len(set(options)) == len(options)
        assert set(options) == set(prompt.ranked())
        options = list(filter(is_listed, options))
        some = chance.sample(options, min(20, len(options)))
        assert [str(answer) for answer in some if prompt.why_not(answer)] == []
        # What was legal a moment ago is the likeliest to be left out by mistake now.
        tried = [*chance.sample(recent, min(30, len(recent))), *never_offered([*recent, *map(str, some)], chance)]
        for answer in as_read(match, tried, chance):
            if answer not in options and not isinstance(answer, Roll):
                assert prompt.why_not(answer), f"{answer} is legal, and is not offered"
                refused += 1
        recent = [*recent[-200:], *map(str, some)]
        match.answer(chance.choice(options) if options and chance.random() < 0.5 else prompt.sample(chance))
    assert refused


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_options_are_the_answers_that_nothing_objects_to(game, seed):
    compare_options_and_objections(game, seed)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_answers_that_no_listing_ever_has_would_be_noticed(game):
    with pytest.raises(AssertionError, match="is legal, and is not offered"):
        for seed in range(4):
            compare_options_and_objections(game, seed, lambda answer: sum(str(answer).encode()) % 7)
