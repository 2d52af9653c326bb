"""The demo's tray: the cards in each pile, and the figures on its mat."""

import pytest

from companion.cards.library import Library, starter_cards
from companion.games.zarm import GAME as ZARM
from companion.games.zodiak import GAME as ZODIAK
from companion.games.zodiak.rules.decks import STARTER_ARMIES, STARTER_DECKS
from companion.table.demo import simulated_table
from tests.support.player import Player
from tests.support.scene import Scene

# isort: split
from companion.ui.card_views import CardTile


@pytest.fixture
def demo():
    with simulated_table() as table:
        yield table


def tray(player: Player):
    return {each.text: each for each in player.app.tray.walk(restrict=True) if isinstance(each, CardTile)}


def tap(player, *names):
    for name in names:
        before = player.table.seq, player.table.draft
        player.touch_widget(tray(player)[name])
        player.wait(lambda before=before: (player.table.seq, player.table.draft) != before)


def piles(scene):
    return scene.game.piles(scene.match.play, scene.match.prompt)


def test_zodiaks_piles_hold_the_mats_then_an_army_each_then_its_deck_and_for_a_call_the_bench():
    game = Scene(ZODIAK, starter_cards(ZODIAK), decks={2: STARTER_DECKS[0]})
    assert piles(game) == [["Open Plain", "Ember Ford", "Twilight Peaks"], []]
    game.play("mat Open Plain")
    for seat, rank in enumerate((1, 12)):
        for file in "abcdefg":
            game.play(f"place {file}{rank} {piles(game)[seat][0]}")
    for pile, army, side in zip(piles(game), STARTER_ARMIES, game.view["seats"], strict=True):
        assert sorted(pile) == sorted([*STARTER_DECKS[0].counts, *army])
        assert "blocked" not in side["powers"].values()
    game.play("play Sudden Ally")
    bench = piles(game)[0]
    assert bench[0] == "Brass Lion" and not {*STARTER_ARMIES[0], "Vesper", "Muster"} & set(bench)
    assert "Sudden Ally" not in piles(game.play("place h1 Brass Lion"))[0], "The deck had one."


def test_zarm_is_set_up_from_the_tray_with_a_character_of_ones_own(store, sit, demo):
    Library(store, ZARM).save(ZARM.schema.card("Ada", {"rank": "Leader"}))
    player = sit(nfc=demo.reader.path, demo=demo)
    for text in ("ZARM", "Start"):
        player.touch(text)
    tap(player, "Ada", "Moss Troll")
    assert not {"Heron Ford", "Ada", "Tide Regent"} & set(tray(player))
    player.touch("That is my team")
    assert list(tray(player)) == ["Ada", "Moss Troll"]


def test_figures_that_are_dealt_or_moved_by_touch_are_moved_on_the_mat_and_a_wrong_one_is_left(sit, demo):
    player = sit(demo=demo)
    for text in ("Zodiak", "Open Plain", "Start", "Deal at random", "Deal at random"):
        player.touch(text)
    field = player.table.view()["field"]
    assert set(demo.bases) == set(field) and len(field) == 14
    hero = next(cell for cell, unit in field.items() if unit["class"] == "Hero")
    player.app.screen.send(f"move {hero} {hero[0]}2")
    assert set(demo.bases) == set(field) - {hero} | {f"{hero[0]}2"}
    demo.move(f"{hero[0]}2", "d7")
    player.touch("Undo: " + player.table.session.undo_label)
    assert "d7" in demo.bases
