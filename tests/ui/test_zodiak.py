"""Zodiak in the real window: by touch alone, and from rendered camera frames and taps on the simulated reader."""

from companion.cards.library import Library, starter_cards
from companion.engine.scene import BY_HAND, GONE, Side
from companion.games.zodiak import GAME
from companion.table.table import Table
from tests.support import hands
from tests.support.camera import Figures
from tests.support.player import Player

# isort: split
from companion.ui.card_views import CardTile

ANNS = {
    "d1": "Solmane", "a1": "Kilnback", "h1": "Oxbow", "b1": "Ash Rider",
    "g1": "Flint Archer", "c1": "Cinder Nun", "f1": "Stargazer",
}  # fmt: skip
BOS = {
    "e12": "Nerissa", "a12": "Shellwall", "h12": "Barrow Knight", "b12": "Kelpie",
    "g12": "Stingtail", "c12": "Tide Seer", "f12": "Night Scribe",
}  # fmt: skip
SET_UP = ["mat Ember Ford", *(f"place {cell} {name}" for cell, name in (ANNS | BOS).items())]


def begin(store, *lines):
    table = Table.start(store, GAME.set_up(["Ann", "Bo"]), starter_cards(GAME), seed=1)
    for line in lines:
        assert table.submit(line)[0].refusal is None


def left_of(piece):
    return piece.bar.left, piece.bar.full


def pick(player: Player, name):
    player.type(name)
    player.touch(name)


def test_a_whole_game_under_the_camera(store, sit, camera, reader):
    uids = {card.name: hands.uid(number) for number, card in enumerate(starter_cards(GAME), 1)}
    for name, uid in uids.items():
        store.tags.link(uid, GAME.id, name)
    begin(store)
    player = sit(camera=camera.path, nfc=reader.path)
    table = player.table

    def tap(*names):
        for name in names:
            before = table.seq, table.draft
            hands.tap(reader, uids[name])
            player.wait(lambda before=before: (table.seq, table.draft) != before)

    def unit(cell):
        return table.view()["field"].get(cell)

    def end_turn():
        player.touch("End turn")

    tap("Ember Ford")
    figures = Figures(player, camera)
    for base, (cell, name) in enumerate((ANNS | BOS).items(), 1):
        tap(name)
        figures.stand(cell, base)
    assert {cell: token.name for cell, token in player.figures.items()} == ANNS | BOS

    figures.move("d1", "d5")
    assert player.sees("K10: Solmane has Agility 3; d1 to d5 is 4.") and player.sees("Move Solmane from d5 to d1.")
    assert player.scene.astray == {"d5": "wrong", "d1": "here"}
    figures.move("d5", "d1")
    assert not player.sees("K10") and not player.scene.astray
    figures.move("d1", "d4")
    figures.move("g1", "e5")
    tap("Comet Blade", "Solmane")
    end_turn()

    figures.move("e12", "e9")
    figures.move("c12", "g8")
    player.touch("Set a card")
    end_turn()

    tap("Meteor", "Nerissa", "Null Rune")
    # Moving the next figure is what lets the Trap resolve.
    figures.move("d4", "d6")
    assert unit("e9")["hp"] == 150
    end_turn()

    figures.move("g8", "e6")
    figures.move("e9", "e7")
    end_turn()

    tap("Battle Hymn", "Solmane", "Solmane", "Tide Seer")
    assert player.figures["e6"].tokens[0] == GONE
    figures.take_off("e6")
    assert (unit("e6"), unit("d6")["level"], player.scene.astray) == (None, 2, {})
    tap("Flint Archer", "Nerissa")
    for _ in range(2):
        end_turn()
        end_turn()
        tap("Comet Blade", "Solmane", "Solmane", "Nerissa")
    figures.take_off("e7")

    assert player.sees("Ann won")
    assert player.touches == 9, "Only to end a turn, and to set the card"
    log = [event.text for event in table.session.recent(1000)]
    assert "Bo turns up Null Rune, in answer to Meteor" in log
    assert "Null Rune cancels Meteor" in log
    assert "Solmane rises to level 2, with 190 of 190 HP" in log
    assert log[-1] == "Ann wins"


def test_by_touch_alone_from_the_home_screen(sit):
    player = sit()
    for text in ("Zodiak", "Twilight Peaks", "Start", "Solmane"):
        player.touch(text)
    player.touch_spot("d1")
    player.touch("Deal at random")
    player.touch_spot("d12")
    player.touch("Nerissa")
    player.touch("Deal at random")
    assert (len(player.figures), player.figures["d12"].name, player.cells.board.cells["d6"].note) == (
        14,
        "Nerissa",
        "Wind",
    )
    player.touch_spot("d1")
    assert {"d4", "g4", "a4"} <= set(player.scene.lit) and "d5" not in player.scene.lit
    player.touch_spot("d4")
    assert player.figures["d4"].name == "Solmane"

    player.touch("Play a card")
    pick(player, "Muster")
    if player.sees("No answer"):
        player.touch("No answer")
    pick(player, "Brass Lion")
    player.touch_spot("d1")
    assert player.figures["d1"].name == "Brass Lion"
    player.touch("Set a card")
    player.touch("End turn")
    assert player.zones(Side)[0].rows[0][0].meaning == "A face-down card"
    assert player.sees("Player 2: Who moves or attacks?")
    assert [mark.text for mark in player.scene.counters] == ["3", "3"]


def test_an_attack_its_answer_a_power_and_an_edit_by_touch(store, sit):
    begin(store, *SET_UP, "end", "lay", "end", "set b12 at d2")
    player = sit()
    player.touch_spot("d1")
    assert player.scene.lit["d2"] == "−20"
    player.touch_spot("d2")
    assert (left_of(player.figures["d2"]), player.sees("−20")) == ((60, 80), True)
    player.touch("Reveal a card")
    pick(player, "Pitfall")
    player.touch("Powers…")
    if not player.sees("Taurus"):
        player.touch("More…")
    player.touch("♉ Taurus")
    player.touch_spot("h1", "g2")
    assert (player.figures["g2"].name, left_of(player.figures["d1"])) == ("Oxbow", (130, 160))
    assert next(mark for mark in player.zones(Side)[0].rows[1] if "Taurus" in mark.meaning).meaning.endswith("spent.")
    player.touch_spot("side p2")
    player.touch("Read, edit")
    assert player.sees("Cancer, once a game for each")


def test_text_that_is_by_hand_is_marked_and_applied_by_touch(store, sit):
    odd = 'card Oxbow class Guard hp 130 range 1 attack1_damage 30 ability "The moon takes 20 off whatever it likes."'
    charm = 'card Charm type Continuous effect "The field wraps around."'
    begin(store, odd, charm, *SET_UP, "play Charm", "done", "set b12 at h2", "attack h1 h2", "pass")
    player = sit()
    assert BY_HAND in player.figures["h1"].tokens and player.sees("The moon takes 20")
    player.touch("Damage")
    player.touch_spot("g12")
    player.touch("20")
    player.touch("Done")
    assert (left_of(player.figures["g12"]), left_of(player.figures["h2"])) == ((50, 70), (60, 80))


def test_every_square_and_every_button_is_48_pixels_or_more(store, sit):
    begin(store, *SET_UP, "lay", "end", "lay", "end", "play Meteor at e12")
    player = sit()
    assert player.small_targets() == [] and len(player.view.arrangement.viewport.centres) == 96


def test_the_whole_starter_deck_is_in_sight_and_the_heading_asks_for_each_choice(store, sit):
    begin(store, *SET_UP)
    player = sit()
    player.touch("Play a card")
    tiles = {tile.text: tile for tile in player.widgets(CardTile)}
    assert player.sees("Ann: Which card do you play?") and tiles.keys() == set(player.table.guide().cards)
    assert min(tile.to_window(*tile.pos)[1] for tile in tiles.values()) >= 48 and len(tiles) > 24
    assert tiles["Rebirth"].is_barred and not tiles["Meteor"].is_barred
    player.touch("Meteor")
    assert player.sees("Ann: Choose a foe")
    player.touch_spot("e12")
    assert player.table.session.last.line == "play Meteor at e12"


def test_a_call_shows_its_squares_and_then_the_whole_bench_even_after_a_hit_far_away(store, sit):
    begin(store, *SET_UP, "set b12 at d2", "end", "attack d2 d1", "play Muster")
    player = sit()
    assert set(player.scene.lit) <= player.view.arrangement.viewport.centres.keys()
    player.touch_spot("d12")
    tiles = player.widgets(CardTile)
    assert len(tiles) == 36 and min(tile.to_window(*tile.pos)[1] for tile in tiles) >= 48


def test_a_refusal_leaves_the_field_where_it_is(store, sit):
    begin(store, *SET_UP)
    player = sit()
    before = player.place_of("h12")
    player.app.screen.send("move c5 c6")
    player.frames()
    assert player.sees("No Unit stands on c5") and player.place_of("h12") == before


def test_a_mat_is_repainted_and_keeps_its_rules(store, sit):
    player = sit()
    from companion.ui.screens.library import LibraryScreen

    library = Library(store, GAME)
    player.app.open(LibraryScreen(player.app, library))
    player.frames()
    for text in ("Mat editor", "Ember Ford", "Water"):
        player.touch(text)
    squares = dict(player.app.screen.canvas.targets())
    assert len(squares) == 96 and squares["d1"].width >= 48, "It lies across the screen, as it does in play."
    player.touch_at(squares["d1"].x + 24, squares["d1"].y + 24)
    player.touch("Save")
    table = Table.start(store, GAME.set_up(), library.cards())
    table.submit("mat Ember Ford")
    table.submit("place d1 Nerissa")
    assert table.view()["field"]["d1"]["agility"] == 3 + 2
