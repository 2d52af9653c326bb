"""Super Z Wars in the real window, with the real drivers on the simulated reader and dice."""

import pytest

from companion.cards.library import Library, starter_cards
from companion.engine.scene import Working
from companion.games.super_z_wars import GAME
from companion.reports.log import build_log
from companion.table.table import Table
from drivers.nfc.presence import Presence
from tests.support import hands
from tests.support.player import Player

# isort: split

from companion.ui.screens.card_editor import CardEditor

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
HORDE = "set zombie Drain Lurker 2; set zombie Neon Howler 1; set zombie Girder Hulk 1"


@pytest.fixture
def sit_down(store):
    seated = []

    def sit(script=None, players=2, **devices):
        if script is not None:
            table = Table.start(store, GAME.set_up(NAMES[:players]), starter_cards(GAME), seed=1)
            for line in script.split(";"):
                assert table.submit(line)[0].refusal is None
        seated.append(Player(store, **devices))
        return seated[0]

    yield sit
    seated[0].leave()


def roll(player, *faces):
    player.touch_widget(player.roll_tile(faces))


def test_a_lost_fight_with_a_group_and_the_nuke_takes_four_touches(sit_down):
    player = sit_down(f"{HORDE}; gain move; gain nuke; gain armor; gain weapon; set tier 2")
    player.touch_spot("nuke attack Neon Howler + Drain Lurker")
    roll(player, 1, 2)
    attack, defence = player.zones(Working)
    assert attack.lines == (("Dice", "3"), ("Armor", "+1"), ("Weapon", "+1"))
    assert defence.lines == (("☢ Nuked", ""),)
    roll(player, 5)
    assert player.sees("A tie is a defeat") and player.sees("Ann cannot attack again")
    player.touch("Weapon Upgrade")
    assert player.touches == 4
    assert player.table.view()["seats"][0]["cards"] == [{"name": "Armor Upgrade", "kind": "Armor", "copies": 1}]
    player.touch_spot("attack Drain Lurker")
    assert player.sees("S16: Ann has lost a fight this turn")


@pytest.mark.parametrize("players", [2, 6])
def test_everything_that_is_touched_is_48_pixels_or_more(sit_down, players):
    player = sit_down(f"{HORDE}; gain move; gain armor; gain nuke; gain Overcharge; set tier 2", players)
    for line in ("attack Drain Lurker", "roll 1 1", "roll 6 6", "discard armor", "wild", "deal"):
        assert player.small_targets() == []
        player.app.screen.send(line)
        player.frames()
        assert player.app.screen.message.refusal is None


def test_a_game_by_touch_alone_from_the_home_screen_to_naming_the_winner(sit_down):
    player = sit_down()
    for text in ("Super Z Wars", "Start", "Wild used", "Late Commuter", "Wild used", "Alley Shuffler"):
        player.touch(text)
    for text in ("Trait or Power", "Crowd Control"):
        player.touch(text)
    player.touch_spot("p1 move")
    for text in ("Late Commuter", "Add Alley Shuffler"):
        player.touch(text)
    roll(player, 3, 3)
    roll(player, 2, 2)
    assert player.sees("8 to 7 Won · +2 tokens")
    for text in ("Wild used", "Deal at random", "Menu", "Name the winner"):
        player.touch(text)
    player.hold("Player 1")
    assert player.sees("Player 1 won")
    assert len(player.table.view()["zombies"]) == 1


def test_a_power_is_given_to_the_player_whose_ledger_is_open(sit_down):
    player = sit_down("gain move")
    player.touch_spot("p2")
    for text in ("Trait or Power", "Cancel", "Trait or Power"):
        player.touch(text)
    assert player.sees("Bo: Which card do you gain?") and not player.sees("Armor Upgrade")
    player.touch("Overcharge")
    assert [[card["name"] for card in seat["cards"]] for seat in player.table.view()["seats"]] == [
        ["Move Card"],
        ["Overcharge"],
    ]


def test_three_dice_are_entered_two_at_a_time(sit_down):
    player = sit_down(f"{HORDE}; gain move; gain Second Wind; attack Drain Lurker; use Second Wind")
    roll(player, 4, 6)
    roll(player, 3)
    assert player.table.session.last.line == "roll 6 4 3"


def test_a_new_zombie_is_asked_only_for_what_a_zombie_needs(sit_down, store):
    player = sit_down("wild")
    player.touch("New card")
    player.type("Big Bob", enter=True)
    for text in ("Zombie", "7", "2"):
        player.touch(text)
    assert not player.sees("At a time")
    player.touch("Save")
    assert player.table.view()["zombies"] == [{"name": "Big Bob", "strength": 7, "tier": 2, "copies": 1}]
    assert Library(store, GAME).find("Big Bob").number("strength") == 7


def test_a_row_of_the_target_table_is_edited_as_a_card(sit_down, store):
    player, library = sit_down(), Library(store, GAME)
    player.app.open(CardEditor(player.app, library, library.save, library.find("Tier 1 targets")))
    player.frames()
    assert not player.sees("Strength")
    label = next(each for each in player.widgets() if getattr(each, "text", "") == "At a time")
    player.touch_widget(label.parent.children[0])
    player.touch("Save")
    assert library.find("Tier 1 targets").number("group") == 2


ODD = 'card Odd strength 3 tier 1 effect "It fights harder in the rain."; set zombie Odd 1'


def test_a_sum_is_changed_by_hand_in_three_touches(sit_down):
    player = sit_down(f"{ODD}; gain move")
    assert player.sees("These odds leave out a card's text")
    player.touch("Odd")
    roll(player, 6, 5)
    roll(player, 3, 4)
    assert player.sees("It fights harder in the rain.") and player.zones(Working)
    for text in ("Sum", "+1", "Done"):
        player.touch(text)
    assert player.table.view()["last_fight"]["defence"]["total"] == 11


def test_a_power_is_used_and_aimed_by_touch(sit_down):
    card = 'card Ban kind power effect "Return a Super Zombie to the bag."'
    player = sit_down(f"{HORDE}; {card}; gain Ban")
    for text in ("Use a card", "Ban", "Neon Howler"):
        player.touch(text)
    assert [each["name"] for each in player.table.view()["zombies"]] == ["Drain Lurker", "Girder Hulk"]


def test_a_reroll_and_a_drawn_card_are_entered_by_touch(sit_down):
    card = 'card Luck kind trait effect "You may reroll your lowest die. When you win, draw a Power Card."'
    player = sit_down(f"{HORDE}; {card}; gain Luck; gain move; attack Drain Lurker; roll 1 6; roll 2 2")
    player.touch("Yes")
    roll(player, 5)
    player.touch("Overcharge")
    assert player.table.view()["last_fight"]["attack"]["total"] == 11
    assert [each["name"] for each in player.table.view()["seats"][0]["cards"]] == ["Luck", "Overcharge"]


EVENING = """
Move Card, Armor Upgrade, Weapon Upgrade, Wild Component, Late Commuter, Late Commuter, 4 3 2 3, End turn
Move Card, Move Card, Momentum Upgrade, Wild Component, Drain Lurker, Drain Lurker, 5 4 3 4, Momentum Upgrade, End turn
Move Card, The Nuke, Crowd Control, Wild Component, Neon Howler, Neon Howler, Drain Lurker, The Nuke, 1 2 4, End turn
End turn
Alpha Indestructible 2.0, Move Card, Move Card, Ann, 1 1 6 6, The Singularity, Ann, 3 3 1 2, Weapon Upgrade, End turn
Move Card, Wild Component, Alley Shuffler, Alley Shuffler, 6 5 2 2
"""


class Heard:
    """The simulated reader, with only those of its searches counted whose answer reached the driver.

    The simulated chip is a thread of this process. When that is held up for a tenth of a second, the driver gives a
    poll up, and a card that was lifted after a count of searches would never have been seen.
    """

    def __init__(self, reader, monkeypatch):
        self.lay, self.lift, self.searches = reader.lay, reader.lift, 0
        is_new = Presence.is_new

        def counted(presence, uid):
            self.searches += 1
            return is_new(presence, uid)

        monkeypatch.setattr(Presence, "is_new", counted)


def test_an_evening_of_fights_by_taps_and_dice_and_its_log(sit_down, store, reader, dice, monkeypatch):
    heard = Heard(reader, monkeypatch)
    uids = {card.name: hands.uid(number) for number, card in enumerate(starter_cards(GAME), 1)}
    for name, uid in uids.items():
        store.tags.link(uid, GAME.id, name, 1)
    Table.start(store, GAME.set_up(NAMES[:3], {"tokens_to_win": "3"}), starter_cards(GAME))
    player = sit_down(nfc=reader.path, dice=dice.path)
    player.wait(lambda: all(status.state == "connected" for status in list(player.app.statuses.values())[:2]))
    table = player.table
    for step in EVENING.strip().replace("\n", ", ").split(", "):
        for face in step.split() if step[0].isdigit() else [None]:
            before = table.seq, table.draft
            if face:
                dice.throw(1 + len(table.draft.faces), int(face))
            elif step in uids:
                hands.tap(heard, uids[step])
            else:
                player.touch(step)
            player.wait(lambda before=before: (table.seq, table.draft) != before)

    assert player.sees("Cy won")
    assert player.touches == 7, "Five ends of turns, and the two attacks on a player."
    log = build_log(store, store.games.find(table.id))
    assert [event.text for event in log.events if event.kind == "FightResolved"] == [
        "Ann beats Late Commuter, 9 to 7",
        "Bo ties with Drain Lurker, 10 to 10, and a tie is a defeat",
        "Cy beats Neon Howler and Drain Lurker, 5 to 4",
        "Bo loses to Ann, 2 to 14",
        "Bo beats Ann, 11 to 5",
        "Cy beats Alley Shuffler, 11 to 5",
    ]
    assert {figure.name: figure.by_seat for figure in log.figures} == {
        "Attacks": (1, 3, 2),
        "Attacks won": (1, 1, 2),
        "Tokens won": (1, 0, 3),
        "Upgrades lost": (1, 1, 0),
        "Luck": (1, -4, 0),
    }
