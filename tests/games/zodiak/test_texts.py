"""A text does just what it says, or is a reminder. And the starter set is what the manual says it is."""

import pytest

from companion.cards.decks import deck_problems
from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.games.zodiak import GAME
from companion.games.zodiak.facts import kind_of
from companion.games.zodiak.names import CLASSES, ELEMENTS, ENCHANTMENTS, SIGNS, UNIT
from companion.games.zodiak.text.texts import Act, Text, understand
from tests.support.zodiak import Duel, card, unit

FACING = "Hero d1, Guard d5, Fire Monk c5", "Hero d12, Guard d6, Water Monk e6"


def with_card(kind, text, more=""):
    return Duel(*FACING, extra=[card(f'It type {kind} level 3 effect "{text}" {more}')])


def with_unit(more, **rules):
    return Duel(FACING[0].replace("Guard", "It"), FACING[1], [unit("It", more=more)], **rules)


@pytest.mark.parametrize(
    ("role", "text"),
    [
        ("spent", "Flip a coin. Destroy a foe"),
        ("spent", "Deal 50 damage to a foe; only if your Hero is Fire"),
        ("spent", "Deal 20 damage to a flying foe"),
        ("spent", "Deal 20 damage to a wounded foe"),
        ("spent", "Deal 20 damage to the enemy"),
        ("spent", "Deal 20 damage to two foes"),
        ("spent", "Deal 20 damage to a foe and heal a friend 20 and push it back"),
        ("spent", "Call a Unit and it gets +10 damage this turn"),
        ("spent", "Destroy a foe and return a Unit from your Grave and heal it 10"),
        ("spent", "Draw a card. When a foe attacks: cancel the attack"),
        ("spent", "Your Units get +10 damage"),
        ("spent", "Heal 20"),
        ("spent", "When a foe attacks: cancel that Enchantment"),
        ("spent", "Destroy a foe and destroy a foe and destroy a foe"),
        ("lasting", "Foes cannot move and your Units get +10 damage this turn"),
        ("lasting", "When a foe attacks: deal 10 damage to a foe"),
        ("ability", "When this Unit is attacked: deal 10 damage to it"),
        ("ability", "When this Unit destroys a foe: it gains a level"),
        ("ability", "On Fire: foes get -1 Agility"),
        ("ability", "Friends get +1 Agility and heal 20"),
        ("ability", "Once a turn: draw a card; once a turn: heal 10"),
        ("ability", "When this Unit is destroyed: heal 50"),
        ("ability", "At the end of your turn: get an extra move"),
        ("spent", "When a foe attacks: destroy the target"),
        ("mat", "Units on Fire get +10 damage and Water Units get -10 damage"),
        ("attack", "-1 Agility until your next turn"),
        ("attack", "+20 damage this turn"),
        ("attack", "The target gets -1 Agility"),
        ("mat", "On Lava: Units get +10 damage"),
        ("mat", "Foes get +10 damage on Fire"),
        ("cost", "Discard 1 card or pay 10 HP"),
        ("cost", "Draw a card"),
    ],
)
def test_what_is_unclear_is_a_reminder_and_no_part_of_it_is_played(role, text):
    read = understand(text, role)
    assert read._replace(why="") == Text(on_use=Act() if role == "ability" else None, reminder=text)


@pytest.mark.parametrize(
    ("role", "text", "same"),
    [
        ("mat", "Fire Units on Fire get +10 damage.", "Fire Units get +10 damage on Fire"),
        ("mat", "Units standing on a Water square can't attack", "Units cannot attack on Water"),
        (
            "lasting",
            "Foes on Dark get -1 Range and -1 Agility",
            "Foes get -1 Range on Dark; foes get -1 Agility on Dark",
        ),
        ("spent", "Destroy an enemy Guard", "Destroy a Guard foe"),
        ("spent", "Deal 10 damage to all Fire enemy Units", "Deal 10 damage to Fire foes"),
    ],
)
def test_other_ways_to_say_the_same(role, text, same):
    def meaning(words):
        read = understand(words, role)
        return [(each.action, each.amount, each.stat, each.target, each.conditions) for each in clauses_of(read)]

    def clauses_of(read):
        return *read.standing, *read.at_once.clauses

    assert meaning(text) == meaning(same) != []


@pytest.mark.parametrize("effect", ["cannot attack this turn", "gets -1 Range this turn"])
def test_an_answer_that_leaves_the_attacker_unable_stops_the_attack(effect):
    game = with_card("Trap", f"When a foe attacks: the attacker {effect}").play("set d6 at d7; lay; end")
    assert game.settle("attack d7 d5; flip p1 It").hp("d5") == 100
    assert game.said[-1] == "Guard's attack comes to nothing, since it can no longer be made"


def test_an_attack_that_was_allowed_out_of_range_lands():
    game = Duel(*FACING)
    game.refuses("attack d5 d12", "K12")
    assert game.settle("allow").hp("d12") == 70


def test_a_foe_that_falls_to_an_attacks_effect_is_worth_a_level():
    game = with_unit('attack1_effect "Deal 20 damage to adjacent foes"').play("set e6 hp 20").settle("attack d5 d6")
    assert (game.at("e6"), game.hp("d6"), game.at("d5")["level"]) == (None, 50, 2)


def test_a_push_that_is_blocked_says_so():
    assert Duel().play("play Gust at h12").said[-1] == "Guard has no room to be pushed back"


def test_a_reminder_is_shown_when_the_card_is_played_and_can_be_applied_by_hand():
    game = with_card("Normal", "Shuffle two foes", 'cost "Sing"').play("play It; done")
    assert game.said[1:] == ["By hand, for It: Sing", "By hand, for It: Shuffle two foes"]
    assert with_card("Normal", "").play("play It").said[-1] == "By hand, for It: do what the card says"
    assert game.play("set d6 at d7; set e6 at d6; set d7 at e6").at("d6")["name"] == "Water Monk"


def test_it_is_the_unit_that_was_chosen_and_each_a_is_a_choice_of_its_own():
    game = with_card("Normal", "Deal 20 damage to a foe and it gets -1 Agility and -1 Range this turn")
    game.play("play It at d6")
    assert [game.at("d6")[stat] for stat in ("hp", "agility", "range")] == [80, 2, 1]
    assert [game.at("e6")[stat] for stat in ("hp", "agility")] == [100, 3]
    game = with_card("Normal", "Deal 20 damage to a foe, then deal 10 damage to a Water foe")
    game.refuses("play It at d6", "K16", "2 choices: a foe and then a Water foe, as in “at d12 e6”")
    game.refuses("play It at e6 d6", "K16", "needs a Water foe, not Guard on d6")
    assert (game.play("play It at d6 e6").hp("d6"), game.hp("e6")) == (80, 90)


def test_a_second_sentence_keeps_the_trigger_of_the_first():
    game = with_card("Trap", "When a foe attacks: cancel the attack. Deal 20 damage to it.").play("lay; end")
    game.refuses("flip p1 It", "K16", "answers an attack")
    assert (game.settle("attack d6 d5; flip p1 It").hp("d5"), game.hp("d6")) == (100, 80)


def test_a_players_own_species_is_written_as_a_type():
    extra = [card('It type Normal effect "Destroy a Naga-type foe"'), unit("Sss", more='species "Sea Naga"')]
    assert [line for line in Duel(second="Hero d12, Sss a12, Monk b12", extra=extra).options if " It" in line] == [
        "play It at a12"
    ]


@pytest.mark.parametrize(
    ("duration", "agilities"),
    [("this turn", [5, 3, 3]), ("until your next turn", [5, 5, 3]), ("for good", [5, 5, 5])],
)
def test_a_bonus_lasts_as_long_as_it_says(duration, agilities):
    game = with_card("Normal", f"Your Hero gets +2 Agility {duration}")
    assert [game.play(line).at("d1")["agility"] for line in ("play It", "end", "end")] == agilities


def test_friends_leave_out_the_speaker_and_your_units_do_not():
    for text, ranges in (("Friends", [2, 3, 3]), ("Adjacent friends", [2, 3, 2]), ("Your Units", [3, 3, 3])):
        game = with_unit(f'ability "{text} get +1 Range"')
        assert [game.at(cell)["range"] for cell in ("d5", "c5", "d1", "d6")] == [*ranges, 2]


def test_an_attacks_bonus_counts_only_against_what_it_names_and_its_effect_lands_with_it():
    game = with_unit('attack1_effect "+20 damage against Water and push the target back 2 squares"')
    assert game.settle("attack d5 d6").hp("d8") == 70
    assert game.play("set d5 attacked no").settle("attack d5 e6").hp("e8") == 50


def test_texts_that_act_by_themselves():
    game = with_unit('ability "When this Unit is destroyed: deal 20 damage to adjacent foes"').play("set d5 hp 1; end")
    game.settle("attack d6 d5")
    assert [game.hp(cell) for cell in ("d6", "e6", "c5", "d12")] == [100, 80, 100, 100]
    assert game.at("d6")["level"] == 2
    game = with_unit('ability "When this Unit is attacked: +10 armor"').play("end")
    assert (game.settle("attack d6 d5").hp("d5"), game.settle("play Meteor at d5").hp("d5")) == (80, 50)
    game = with_card("Continuous", "When a foe attacks: deal 10 damage to the attacker").play("play It")
    assert (game.settle("attack d5 d6").hp("d5"), game.play("end").settle("attack d6 d5").hp("d6")) == (100, 60)
    game = with_card("Artifact", "At the start of your turn: draw 2 cards", "turns 2").play("play It; end")
    assert (game.seat(2)["hand"], game.play("end").seat()["hand"]) == (5, 7)


def test_a_mat_acts_for_whoever_ends_their_turn_on_its_squares():
    game = Duel("Hero b3, Guard a1", "Hero f9, Guard h12", mat="Twilight Peaks")
    game.play("set b3 hp 50; set a1 hp 50; set f9 hp 50; end")
    assert [game.hp(cell) for cell in ("b3", "a1", "f9")] == [60, 50, 50]
    assert game.play("end").hp("f9") == 60


def test_extra_moves_attacks_and_levels():
    game = with_card("Normal", "Get 2 extra moves and one of your Units may attack again and it gains a level")
    game.settle("attack d5 d6").play("play It at d5").settle("attack d5 d6")
    assert (game.view["moves"], game.at("d5")["level"], game.hp("d6")) == (5, 2, 20)


@pytest.mark.parametrize(
    ("line", "remark"),
    [
        ("It class Monk", "cannot be played until it has HP"),
        ("It hp 10", "until it has a Type or a Class"),
        ('It type Trap effect "Negate the activation of an Enchantment."', "takes level 3, but its level is 1"),
        ('It type Trap effect "Cancel an Enchantment"', "takes level 3, but its level is 1"),
    ],
)
def test_an_import_says_what_will_not_work(line, remark):
    assert remark in " ".join(GAME.schema.remarks(card(line)))


def test_the_starter_set_covers_the_game_and_needs_no_remark():
    cards = starter_cards(GAME)
    known, units = Catalog(cards), [each for each in cards if kind_of(each) == UNIT]
    assert len(units) >= 40
    for field, values in (("class", CLASSES), ("element", ELEMENTS), ("sign", SIGNS)):
        assert {each.text(field) for each in units} == set(values)
    assert [remark for each in cards for remark in GAME.schema.remarks(each)] == []
    assert GAME.layout.boards(cards[::-1])[0].title == "Open Plain"
    assert len(GAME.layout.boards(cards)) == 3
    for deck in GAME.starter_decks:
        assert deck_problems(GAME, deck, known) == []
        assert {kind_of(known.find(name)) for name in deck.counts} == set(ENCHANTMENTS)
    assert len(GAME.starter_decks) == 2
