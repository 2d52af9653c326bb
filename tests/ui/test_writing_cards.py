"""Writing a card on the screen, and mending slips in an import."""

import pytest

from companion.cards.games import all_games
from companion.cards.library import Library
from companion.games.zizerax import GAME
from tests.support.zizerax import card


def new_card(sit, game=GAME, name="knight of the vale"):
    player = sit()
    for label in ("Cards", "Other game", game.title, "New card"):
        player.touch(label)
    player.type(name, enter=True)
    player.touches = 0
    return player


def buttons(player):
    from companion.ui.widgets import PushButton

    return [each for each in player.widgets(PushButton) if each.text != "✕"]


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_card_with_its_stats_and_an_effect_takes_fifteen_touches_beyond_its_name(sit, store, game):
    player = new_card(sit, game)
    while not player.sees("Touch the phrases"):
        offered = buttons(player)
        kinds = [each for each in offered if each.text in ("Spil", "Champion", "Trait")]
        player.touch_widget(kinds[0] if kinds else offered[3] if offered[0].text.isdigit() else offered[0])
    groups = [phrases for _, phrases in game.schema.phrases]
    phrases = [groups[0][0]]
    if phrases[0].endswith((",", ":")):
        phrases.append(next(group[0] for group in groups if not group[0].endswith((",", ":"))))
    for phrase in phrases:
        player.touch(phrase.replace("#", "…"))
        if "#" in phrase:
            player.touch_widget(buttons(player)[1])
    assert player.sees("It applies by itself")
    player.touch("OK")
    player.touch("Save")
    (made,) = Library(store, game).own()
    explanation = game.schema.explain(made)
    assert made.name == "Knight of the Vale" and explanation.is_understood and explanation.readings
    assert player.touches <= 15


def test_words_are_completed_and_a_slip_is_mended_with_one_touch(sit, store):
    player = new_card(sit, name="owl")
    for label in ("3", "4", "0", "Beast"):
        player.touch(label)
    player.type("takes 2 less dam")
    player.touch("damage")
    assert player.sees("Takes 2 less damage ")
    player.type("Takes 2 less damgae from ranged attacks")
    assert player.sees("by hand")
    player.touch("Did you mean “Takes 2 less damage from ranged attacks”?")
    assert player.sees("this takes 2 less damage from ranged attacks")
    player.touch("OK")
    player.touch("Save")
    effect = 'effect "Takes 2 less damage from ranged attacks"'
    assert store.cards.of_game(GAME.id) == [card(f"Owl attack 3 health 4 race Beast {effect}")]


def test_an_import_offers_its_slips_and_ends_with_how_many_cards_apply(sit, store, stick):
    rows = ("Imp,+1 atack", "Owl,+2 blokc", "Elk,+1 attack agianst Imps", "Bat,Sings at dusk.", "Yak,")
    (stick / "set.csv").write_text("Name,Effect,Attack,Health\n" + "".join(f"{row},1,1\n" for row in rows))
    player = sit()
    for label in ("Cards", "Other game", "Zizerax", "Import a sheet", "set.csv"):
        player.touch(label)
    player.wait(lambda: player.sees("0 of 4 cards"))
    for label in ("Did you mean… (3)", "+2 block", "✕"):
        player.touch(label)
    assert player.sees("1 of 4 cards")
    player.touch("Accept all")
    player.touch("Import")
    assert player.sees("3 of 4 cards with rules text apply by themselves")
    player.touch("Later")
    assert [name for name in ("Imp", "Bat", "Yak") if player.find(name).badge == "☞"] == ["Bat"]
    player.touch("Imp")
    assert player.sees("✓ Always")
