"""Zizerax's printed and by-hand cards, by touch in the real window."""

from companion.cards.library import starter_cards
from companion.games.zizerax import GAME
from companion.games.zizerax.state import PLACES
from companion.table.table import Table
from tests.support.player import Player
from tests.support.zizerax import CARDS

# isort: split
from companion.ui.card_views import CardTile
from companion.ui.screens.message_panel import MessagePanel
from companion.ui.widgets import Text


def lay_out(store, text):
    hero = GAME.schema.card("Hero", {"attack": "5", "health": "10", "effect": text})
    table = Table.start(store, GAME.set_up(), [*CARDS, hero])
    for seat in (1, 2):
        for place in PLACES:
            table.submit(f"place {place} {'Hero' if (seat, place) == (1, 'f1') else 'Pawn'}")
    return table


def test_a_by_hand_ability_is_applied_by_touch(sit, store):
    lay_out(store, "Fireball: The moon burns whoever frowns, for 4.").submit("ability f1")
    player = sit()
    player.touch("Damage")
    player.touch_spot("p2 f2")
    player.touch("4")
    player.touch("Done")
    assert player.table.session.match.view()["seats"][1]["army"]["f2"]["health"] == 6
    assert player.table.session.match.prompt.key == "action"


def test_a_text_too_long_for_the_heading_is_shown_whole(sit, store):
    text = "Hex: The moon burns whoever frowns at it, " + "or at its cousins and their many ghosts, " * 3 + "for 4."
    lay_out(store, text).submit("ability f1")
    player = sit()
    assert text in [each.text for each in player.widgets(Text)]
    assert player.sees("Hero, by hand") and player.small_targets() == []
    player.touch("Done")
    assert player.widgets(MessagePanel) == []


def test_an_extra_die_and_a_reroll_are_thrown_by_touch(sit, store):
    lay_out(store, "Rolls one extra attack die. You may reroll one attack die.").submit("attack f1 f1")
    player = sit()
    player.touch("Roll for me")
    player.touch(player.table.session.match.guide(()).shortcuts[0].label)
    player.touch("Roll for me")
    assert len(player.table.session.match.view()["clash"]["attack_faces"]) == 5
    assert player.table.session.match.prompt.key == "defence-roll"


def test_once_a_place_is_touched_every_starter_card_is_in_sight(store, sit):
    Table.start(store, GAME.set_up(), starter_cards(GAME))
    player: Player = sit()
    player.touch_spot("p1 r2")
    tiles = player.widgets(CardTile)
    assert len(tiles) == 48 and min(tile.to_window(*tile.pos)[1] for tile in tiles) >= 48
    player.touch("Weeping Shade")
    assert player.table.session.last.line == "place r2 Weeping Shade"
