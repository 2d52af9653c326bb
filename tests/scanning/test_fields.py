import pytest

from companion.cards.games import find_game
from companion.scanning.fields import findings_of
from companion.scanning.layouts import taught
from companion.scanning.mending import Speller, by_each_other
from companion.scanning.siblings import labelled_layouts, like_its_siblings
from companion.scanning.terms import terms_of
from companion.scanning.zones import is_a_face
from tests.support.scanning import line, printed

NAME = line("Bog Warden", 0.1, 0.08, 0.05)


def read(*lines, game="zizerax", dividers=(), layouts=()):
    return findings_of(printed(*lines, dividers=dividers), terms_of(find_game(game)), layouts)


@pytest.mark.parametrize(
    "stats",
    [
        [line("ATK 5 HP 12", 0.1, 0.9)],
        [line("5 ATK 12 HP", 0.1, 0.9)],
        [line("ATK/5 DEF/12", 0.5, 0.9)],
        [line("Attack: 5", 0.1, 0.5), line("Health: 12", 0.1, 0.55)],
        [line("Attack", 0.1, 0.5), line("5", 0.85, 0.5), line("Hit Points", 0.1, 0.56), line("12", 0.85, 0.56)],
        [line("5", 0.22, 0.6, 0.07), line("Melee", 0.2, 0.66), line("12", 0.7, 0.6, 0.07), line("Health", 0.68, 0.66)],
        [line("ATK", 0.1, 0.3), line("5", 0.12, 0.36), line("HP", 0.1, 0.42), line("12", 0.1, 0.48)],
    ],
)
def test_labels_say_what_numbers_are(stats):
    found = read(NAME, *stats, line("+2 attack", 0.1, 0.75))
    assert (found.name, found.text) == ("Bog Warden", "+2 attack")
    assert {"ranged": False} | found.values == {
        "attack": 5,
        "health": 12,
        "ranged": False,
        "effect": "+2 attack",
    } and not found.unsure


def test_a_row_that_was_found_in_pieces_is_whole():
    pieces = line("+1", 0.09, 0.7), line("attack", 0.18, 0.7), line("for each defeated friend", 0.34, 0.7)
    found = read(NAME, line("ATK 5 HP 12", 0.1, 0.9), *pieces)
    assert (found.values["effect"], found.values["attack"]) == ("+1 attack for each defeated friend", 5)


def test_a_number_beside_the_name_is_not_part_of_it():
    found = read(line("Bog Warden HP 60", 0.1, 0.08, 0.05), line("ATK 3", 0.1, 0.9))
    assert (found.name, found.values) == ("Bog Warden", {"attack": 3, "health": 60})
    assert read(line("Guard 2", 0.1, 0.08, 0.05), line("ATK 3", 0.1, 0.9)).name == "Guard 2"


def test_the_text_box_is_whole_and_the_rules_are_without_flavour_type_line_or_credit():
    found = read(
        NAME,
        line("Fighter — Dwarf", 0.1, 0.58),
        line("Grudge (passive): when a friend is de-", 0.1, 0.66),
        line("feated: +1 attack for good", 0.1, 0.70),
        line("He has not forgotten.", 0.1, 0.78, is_italic=True),
        line("3/4", 0.8, 0.92),
        line("Illus. Somebody", 0.1, 0.95, 0.025),
        dividers=[0.62, 0.89],
    )
    rule = "Grudge (passive): when a friend is defeated: +1 attack for good"
    assert found.text == f"{rule} He has not forgotten."
    assert found.values == {"race": "Dwarf", "attack": 3, "health": 4, "effect": rule}
    assert found.unsure == {"attack", "health"}


def test_a_card_whose_name_is_hidden_does_not_take_a_line_of_its_text():
    found = read(line("when this is attacked: give the", 0.1, 0.66), line("attacker -1 attack", 0.1, 0.70))
    assert found.name == "" and "name" in found.unsure
    assert found.text == "when this is attacked: give the attacker -1 attack"


def test_numbers_that_are_faint_missing_or_impossible_are_doubtful():
    assert read(NAME, line("ATK 5", 0.1, 0.9, score=0.8), line("HP 2", 0.6, 0.9)).unsure == {"attack"}
    assert read(NAME, line("ATK 5 HP 2", 0.1, 0.9), line("Block", 0.7, 0.3, 0.03)).unsure == {"block"}
    impossible = read(NAME, line("ATK 5 HP 0", 0.1, 0.9))
    assert impossible.unsure == {"health"} and "health" not in impossible.values


def test_a_number_for_each_level():
    values = read(NAME, line("HP 160/190/220", 0.1, 0.5), line("Weakness: Water", 0.1, 0.7), game="zodiak").values
    assert values == {"hp": 160, "hp2": 190, "hp3": 220, "weak": "Water", "type": "Unit"}


def test_a_layout_is_for_the_cards_that_fit_it_and_leaves_another_sets_alone():
    def gems(health, attack, shift=0):
        return NAME, line(health, 0.1 + shift, 0.3), line(attack, 0.85 + shift, 0.9)

    layouts, first, other = (), read(*gems("7", "2")), read(NAME, line("9", 0.5, 0.6))
    for key, place in (("health", (0.1, 0.3)), ("attack", (0.86, 0.9))):
        layouts = taught(layouts, first.name_height, first.numbers, key, place)
    layouts = taught(layouts, other.name_height, other.numbers, "attack", (0.5, 0.6))
    found = read(*gems("4", "11", shift=0.04), layouts=layouts)
    assert (found.values, found.unsure, found.unplaced) == ({"attack": 11, "health": 4}, frozenset(), [])
    assert read(NAME, line("3", 0.5, 0.6), layouts=layouts).values == {"attack": 3}
    assert read(NAME, line("4", 0.1, 0.3), layouts=layouts).unsure == {"attack"}


def test_a_back_has_a_title_at_most():
    assert not is_a_face([])
    assert not is_a_face([line("STAR QUEST", 0.2, 0.3, 0.1), line("The Card Game", 0.3, 0.8)])
    assert is_a_face([NAME])
    assert is_a_face([line("Bog Warden", 0.3, 0.5), line("4", 0.1, 0.9)])


def test_a_lost_space_beside_a_small_word_is_put_back():
    speller, words = Speller({"give", "fire", "born", "turn"}), ["givethe", "thisturn", "fireborn", "Givethe"]
    mended = [speller.mended(word, [1] * len(word)) for word in words]
    assert mended == ["give the", "this turn", "fireborn", "Givethe"]


def test_only_what_the_reader_doubted_is_mended():
    speller = Speller({"spil"})

    def mended(word, doubted=None):
        return speller.mended(word, [0.5 if at == doubted else 1 for at in range(len(word))])

    assert [mended("eards", 0), mended("Spll", 2), mended("Dismtegrate", 3)] == ["cards", "Spil", "Disintegrate"]
    assert [mended("+l"), mended("1O")] == ["+1", "10"]
    assert [mended("eards"), mended("Zorblat", 3)] == ["eards", "Zorblat"]
    heading, text = line("Fimetwiseer", 0.1, 0.07, score=0.5), line("Set Timetwister aside", 0.1, 0.7)
    assert by_each_other(speller, [heading, text])[0].text == "Timetwister"


@pytest.mark.parametrize(
    ("words", "is_a_rule"), [("+2 attack while wounded", True), ("+1 attack", True), ("Ann Painter", False)]
)
def test_a_lone_rule_at_the_very_foot_is_no_small_print(words, is_a_rule):
    found = read(NAME, line("ATK 5 HP 12", 0.1, 0.7), line(words, 0.1, 0.92))
    assert found.text == (words if is_a_rule else "")


def test_a_number_that_has_lost_its_label_puts_the_empty_fields_in_doubt():
    found = read(NAME, line("ATK 5 HP 12", 0.1, 0.7), line("2", 0.8, 0.85))
    assert found.unsure == {"block"}


def test_an_emblem_that_is_read_as_letters_is_not_the_name():
    assert read(NAME, line("II", 0.4, 0.3, 0.3), line("ATK 5 HP 12", 0.1, 0.7)).name == "Bog Warden"


def row(*labels):
    places = zip((0.2, 0.5, 0.8), ("9", "10", "2"), labels, strict=True)
    return [each for x, number, label in places for each in (line(number, x, 0.68), line(label, x - 0.03, 0.73))]


def test_a_lost_label_is_made_up_for_by_the_other_cards_and_a_misread_one_is_no_race():
    clear = read(NAME, *row("Melee", "Health", "Block"))
    blurred = read(NAME, *row("Melee", "lealh", "Bock"))
    assert "race" not in blurred.values and blurred.values != clear.values
    terms, layouts = terms_of(find_game("zizerax")), labelled_layouts([clear, blurred])
    mended = like_its_siblings(blurred, layouts, terms)
    assert (mended.values, mended.unsure, mended.unplaced) == (clear.values, set(), [])
    other_order = read(NAME, *row("Health", "lealh", "Bock"))
    assert like_its_siblings(other_order, layouts, terms) == other_order
