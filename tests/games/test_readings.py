"""What holds of card text in every game: a wrong reading is worse than none."""

import random
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from companion.cards.games import find_game
from companion.cards.importing import load_cards
from companion.cards.library import starter_cards
from companion.cards.understanding import mended, text_fields
from companion.engine.cards import Catalog
from companion.engine.language import paragraphs
from companion.engine.match import Match
from tests.support.command import objects, run
from tests.support.games import BUILT_IN
from tests.support.samples import sample

every_game = pytest.mark.parametrize("game", BUILT_IN, ids=lambda game: game.id)
_SAMPLES = {"zizerax": ("zizerax", "zizerax_first_set")}
_NEGATABLE = re.compile(r"\b(?:is|are|has|have|can|may|deals?|gets?|gains?|takes?|draws?|heals?)\b", re.IGNORECASE)


def own_cards(game):
    sheets = [path for path in (Path(__file__).parent / "texts").iterdir() if path.stem.replace("_", "-") == game.id]
    return [*starter_cards(game), *(card for sheet in sheets for card in load_cards(sheet, game.schema)[0])]


def sample_cards(game):
    sheets = [sample(f"texts/{name}.csv") for name in _SAMPLES.get(game.id, (game.id,))]
    return [card for sheet in sheets for card in load_cards(sheet, game.schema)[0]]


def narrowed(text):
    """The text with a limit, a cost, a condition or a "not" that it did not have."""
    bare, lowered = text.rstrip(". "), text[0].lower() + text[1:]
    if not re.search(r"once|per game|first time", text, re.IGNORECASE):
        yield from (f"Once per game: {text}", f"Once per game, {lowered}", f"{bare}, once per game.")
        yield from (f"{bare} (once per game).", f"{bare}. Use this only once per game.", f"{bare}\nOnce per game.")
    yield from (f"Pay 7 Life: {text}", f"Discard 7 cards: {text}", f"{bare} (pay 7 Life).")
    yield from (f"{bare} unless you control 7 or more Goblins.", f"If you control 7 or more Goblins, {lowered}")
    yield from (f"{bare}, but only on Tuesdays.", f"Only at night: {text}", f"Never {lowered}", f"Do not {lowered}")
    rules = re.sub(r"\(.*?\)|[“\"].*?[”\"]|\*.*?\*", lambda aside: " " * len(aside[0]), text)
    for verb in _NEGATABLE.finditer(rules):
        yield f"{text[: verb.end()]} not{text[verb.end() :]}"
        yield f"{text[: verb.start()]}never {text[verb.start() :]}"


@every_game
@pytest.mark.parametrize("cards_of", [own_cards, sample_cards])
def test_a_limit_or_a_not_never_leaves_the_meaning_the_same(game, cards_of):
    schema, tried, unchanged = game.schema, 0, []
    for card in cards_of(game):
        explanation = schema.explain(card)
        for key in text_fields(schema) if explanation.is_understood else ():
            without = schema.explain(replace(card, values=card.values | {key: ""}))
            for text in narrowed(card.text(key)) if without != explanation and key != "attacks" else ():
                tried += 1
                other = schema.explain(replace(card, values=card.values | {key: text}))
                if other.is_understood and other.readings == explanation.readings:
                    unchanged.append(text)
    assert not unchanged and tried > 50


@every_game
def test_most_of_the_sample_cards_apply_by_themselves(game):
    verdicts = [game.schema.explain(card).is_understood for card in sample_cards(game)]
    assert sum(verdicts) >= 0.65 * len(verdicts)


@every_game
def test_no_card_that_is_spelled_right_is_offered_another_meaning(game):
    assert [better for card in own_cards(game) if (better := mended(game.schema, card))] == []


@every_game
def test_after_a_lesson_each_text_is_reworded_once(game, monkeypatch):
    cards, chance, reworded = {card.key: card for card in own_cards(game)}, random.Random(0), []
    match = Match(game, game.set_up(rules=game.simulation_rules), Catalog(list(cards.values())))
    monkeypatch.setattr(paragraphs, "rewritten", lambda text, *_: reworded.append(text) or text)
    match.play.records.rewritten[f"Hum a tune about {game.title}."] = "Draw a card."
    for _ in range(80):
        if match.prompt:
            match.answer(match.prompt.sample(chance))
            match.view()
    assert 0 < len(reworded) <= 2 * len(cards)


def test_the_import_tells_programs_and_people_how_each_card_was_read(tmp_path):
    rows = ("Owl,Takes 2 less damage from ranged attacks.", "Bat,+1 block. Sings at dusk.", "Imp,+1 atack", "Yak,")
    (sheet := tmp_path / "set.csv").write_text("Name,Effect,Attack,Health\n" + "".join(f"{row},1,1\n" for row in rows))
    command = ("cards", "import", sheet, "--game", "zizerax")
    owl, bat, imp, yak = objects(*command, "--dry-run")[0]["cards"]
    assert owl == {
        "name": "Owl",
        "understood": True,
        "reading": "Always: this takes 2 less damage from ranged attacks.",
        "by_hand": [],
    }
    assert not (bat["understood"] or imp["understood"]) and "Sings at dusk." in bat["by_hand"][0]
    assert yak == {"name": "Yak", "understood": True, "reading": "", "by_hand": []}
    assert "2 of 3 cards with rules text apply" in run(*command, "--accept-all").stdout.splitlines()[-1]


@pytest.mark.parametrize(
    ("text", "foe"),
    [
        ("Must be attacked first.", "any foe"),
        ("Taunt", "an enemy figure"),
        ("Enemy Fire creatures must attack this if able.", "an enemy Fire figure"),
    ],
)
def test_a_taunt_names_once_the_foes_that_it_binds(text, foe):
    schema = find_game("zarm").schema
    card = schema.card("Wall", {"attack": "1", "life": "1", "effect": text})
    assert list(schema.explain(card).readings) == [
        f"Always: this must be attacked by {foe} that attacks and can reach it."
    ]


def test_the_manuals_examples_are_read_as_it_says():
    page, schema = (Path(__file__).parents[2] / "docs" / "effects.md").read_text(), find_game("zizerax").schema
    examples = re.findall(r"^\| [^|]+ \| `(.+)` \| (.+) \|$", page, re.MULTILINE)
    cards = [schema.card("Old Hob", {"attack": "1", "health": "1", "effect": text}) for text, _ in examples]
    assert examples and [" ".join(schema.explain(card).readings) for card in cards] == [said for _, said in examples]
