"""Whole sheets of cards: how much of them is understood, what must not be, and games that are played with them."""

import csv
import random
from pathlib import Path

import pytest

from companion.cards.library import starter_cards
from companion.games.super_z_wars import GAME
from tests.support.samples import sample
from tests.support.scene import Scene

OWN = Path(__file__).parents[1] / "texts" / "super-z-wars.csv"


def sheet(which):
    path = OWN if which == "own" else sample("texts/super-z-wars.csv")
    with path.open(encoding="utf-8-sig") as file:
        rows = [{key.lower(): cell for key, cell in row.items()} for row in csv.DictReader(file)]
    return [GAME.schema.card(row["name"], row, int(row["copies"])) for row in rows]


def explained(text, kind, name="Odd"):
    return GAME.schema.explain(GAME.schema.card(name, {"kind": kind, "effect": text}))


SHEETS = pytest.mark.parametrize("which", ["own", "sample"])


@SHEETS
def test_four_cards_in_five_apply_by_themselves(which):
    cards = sheet(which)
    assert sum(GAME.schema.explain(card).is_understood for card in cards) >= 0.8 * len(cards)


@SHEETS
@pytest.mark.parametrize(
    "change",
    [
        "Once per game, {}".format,
        "Do not {}".format,
        "{} unless you have 4 or more Move Cards".format,
        "{} if the moon is full".format,
    ],
)
def test_a_limit_or_a_negation_never_leaves_a_meaning_the_same(which, change):
    for card in sheet(which):
        before, text = GAME.schema.explain(card), card.text("effect")
        if before.is_understood and text.endswith("."):
            after = explained(change(text[0].lower() + text[1:-1]), card.text("kind"), card.name)
            assert after.by_hand or after.readings != before.readings, text


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("trait", "Gain an Upgrade."),
        ("trait", "+2 strength for you."),
        ("trait", "+2 against Vampires."),
        ("trait", "Ignore Armor Upgrades."),
        ("trait", "Your Zombies get +1 strength."),
        ("power", "Draw 2 cards."),
        ("trait", "You may attack again."),
        ("power", "Roll a die."),
        ("power", "Add +2 for each one discarded."),
        ("power", "Cancel it."),
        ("power", "Destroy it."),
        ("power", "Choose an opponent's Chip."),
        ("trait", "You may take a 7 instead of rolling."),
        ("power", "Draw 2."),
        ("trait", "If you have a Weapon Upgrade, draw one."),
        ("trait", "If you roll 4 or more, add +2."),
        ("trait", "If you roll doubles, you win the game."),
        ("power", "Gain a Wild Component Card."),
        ("zombie", "When defeated, it stays in play."),
        ("zombie", "You must spend a Move Card to attack this."),
        ("power", "When this enters play, it rains."),
        ("power", "No modifiers count."),
        ("power", "Add +5. You don't collect the token."),
        ("power", "Destroy a Super Zombie."),
        ("power", "Before rolling, reroll one of your dice."),
        ("zombie", "If you lose, discard two Upgrades."),
        ("zombie", "When defeated, return it to the bag."),
        ("zombie", "+2 when attacking."),
        ("zombie", "+1 strength for each Upgrade."),
        ("zombie", "Draw a Power Card."),
    ],
)
def test_what_could_be_played_wrongly_is_left_to_the_players(kind, text):
    assert explained(text, kind).by_hand


@pytest.mark.parametrize(
    ("kind", "text", "reading"),
    [
        ("singularity", "+5 while controlling The Singularity", "As every card of its kind, it adds its +5, once."),
        ("weapon", "+1 per Weapon Upgrade", "As every card of its kind, it adds its +1, once."),
        (
            "wild",
            "Put a random Zombie into play.",
            "As every card of its kind, it brings a Zombie out of the bag, once.",
        ),
        ("power", "+2", "While it is held: +2 to the total."),
        (
            "power",
            "Declare before rolling. The target rolls just one die. No modifiers count.",
            "When declared before the dice, and then discarded: the other side rolls one die, and adds nothing to it.",
        ),
    ],
)
def test_text_that_restates_a_rule_is_that_rule(kind, text, reading):
    assert explained(text, kind).readings == (reading,)


def test_every_offered_phrase_is_understood_on_some_card():
    (_, openings), (_, orders), (_, limits) = GAME.schema.phrases
    texts = [*orders, *(f"{each} {order}" for each in openings for order in orders)]
    texts += [f"{orders[0]} {each}" for each in limits]
    kinds = ("power", "trait", "zombie")
    good = [text for text in texts if any(explained(text.replace("#", "3"), kind).is_understood for kind in kinds)]
    assert [each for each in (*openings, *orders, *limits) if not any(each in text for text in good)] == []


@SHEETS
@pytest.mark.parametrize("seed", range(2))
def test_random_games_accept_every_option_and_undo_and_resume_to_the_same_state(which, seed):
    chance, cards = random.Random(seed), sheet(which)
    rules = {switch.name: chance.choice(switch.values) for switch in GAME.switches} | {"check_targets": "on"}
    kept = [card for card in starter_cards(GAME) if card.text("kind") != "Zombie"]
    game, digests = Scene(GAME, [*kept, *cards], 3, **rules), []
    for number in range(150):
        match, prompt = game.match, game.match.prompt
        if prompt is None:
            break
        match.view(), match.guide(()), prompt.odds(), GAME.details(match.play, "p1"), GAME.details(match.play, "")
        lines = prompt.lines()
        for line in chance.sample(lines, min(2, len(lines))):
            match.copy().apply(line, chance=chance)
        digests.append(match.digest())
        uses = [line for line in lines if line.startswith("use ")]
        is_stocking = number < 25 and prompt.key == "action"
        line = chance.choice(lines if is_stocking else [*uses[:1], str(prompt.sample(chance))])
        game.session.submit(line, chance)
    assert game.resumed().match.digest() == game.match.digest()
    for expected in reversed(digests[-30:]):
        assert game.play("undo").match.digest() == expected
