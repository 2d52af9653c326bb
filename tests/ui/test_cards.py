import threading
import time

import openpyxl
from pypdf import PdfReader

from companion.cards.library import Library
from companion.engine.cards import Card
from companion.games.zizerax import GAME
from tests.support.hands import tap, uid
from tests.support.zizerax import card


def at_the_cards(sit, **devices):
    player = sit(**devices)
    player.touch("Cards")
    if not player.sees("Zizerax cards"):
        player.touch("Other game")
        player.touch("Zizerax")
    return player


def test_from_a_workbook_on_a_stick_to_tagged_cards(sit, store, stick, reader):
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("Beasts")):
        for row in (["Name", "Wallop", "HP", "Qty"], [f"{sheet.title} Ox", 3, 4, 2], ["Yak", 5, 6, 1]):
            sheet.append(row)
    book.save(stick / "designs.xlsx")
    player = at_the_cards(sit, nfc=reader.path)
    player.touch("Import a sheet")
    player.touch("designs.xlsx")
    player.wait(lambda: player.sees("Which sheet?"))
    player.touch("Beasts")
    assert player.sees("No column holds Attack")
    assert player.find("Import").action is None
    player.touch("Wallop")
    player.touch("Attack")
    assert player.sees("2 new, 0 changed")
    assert store.cards.of_game(GAME.id) == []
    player.touch("Import")
    player.touch("Tag them now")

    player.touches = 0
    for tag, then in ((1, "Beasts Ox, copy 2 of 2"), (1, "That is copy 1 again"), (2, "2 of 3"), (3, "the whole pile")):
        tap(reader, uid(tag))
        player.wait(lambda: player.sees(then))  # noqa: B023
    assert player.touches == 0
    player.touch("Done")
    tap(reader, uid(3))
    player.wait(lambda: player.sees("Zizerax, copy 1"))
    assert [widget.face.name for widget in player.widgets() if hasattr(widget, "face")] == ["Yak"]


def test_a_file_that_cannot_be_read_gets_a_message(sit, stick):
    (stick / "twice.csv").write_text("Name,Name\n")
    player = at_the_cards(sit)
    player.touch("Import a sheet")
    player.touch("twice.csv")
    player.wait(lambda: player.sees("“Name” is repeated"))


def test_the_editor_advises_on_effects_and_a_rename_keeps_the_tag(sit, store):
    Library(store, GAME).save(card("Imp attack 1 health 2"))
    store.tags.link(uid(1), GAME.id, "Imp")
    player = at_the_cards(sit)
    for label in ("Imp", "Edit", "Imp"):
        player.touch(label)
    player.type(" ", enter=True)
    assert player.sees("The name is empty")
    player.touch("✕")
    player.type("Devil", enter=True)
    player.touch("+")
    player.touch_widget([each for each in player.widgets() if getattr(each, "text", "") == "…"][-1])
    player.type("+1 atack")
    assert player.sees("Did you mean “+1 attack”?")
    player.type("+1 attack")
    player.touch("OK")
    player.touch("Save")
    assert store.cards.of_game(GAME.id) == [card('Devil attack 2 health 2 effect "+1 attack"')]
    assert store.tags.find(uid(1)).card == "Devil"


def test_a_built_deck_narrows_what_a_seat_is_offered(sit):
    from companion.ui.card_views import CardTile

    player = at_the_cards(sit)
    player.touch("Decks")
    player.touch("New deck")
    player.type("Guards", enter=True)
    for label in ("Gate Warden", "Gate Warden", "Cave Bear", "2 × Gate Warden"):
        player.touch(label)
    assert player.sees("Z1: The deck has 2 cards, not 12.")
    for label in ("‹", "‹", "‹", "Zizerax", "Deck", "Guards (1 problem)", "Start"):
        player.touch(label)
    assert {tile.text for tile in player.widgets(CardTile)} == {"Gate Warden", "Cave Bear"}


def test_cards_are_printed_and_a_template_saved_to_the_stick(sit, stick):
    player = at_the_cards(sit)
    for labels in (("Print cards", "The starter set", "Letter", "Fronts only"), ("Export", "A blank template (.csv)")):
        for label in labels:
            player.touch(label)
        player.wait(lambda: player.sees("Saved"))
        player.touch("✕")
    assert len(PdfReader(stick / "zizerax-cards.pdf").pages) == 6
    assert (stick / "zizerax-template.csv").read_text(encoding="utf-8-sig").startswith('"Name","Attack"')


def test_the_screen_stays_alive_while_a_file_is_made(sit, stick):
    player, is_made = at_the_cards(sit), threading.Event()
    player.app.screen.save_file("slow.pdf", lambda: b"%PDF" if is_made.wait(10) else b"The screen stood still")
    until = time.monotonic() + 0.3
    player.wait(lambda: time.monotonic() > until)
    assert player.sees("Saving…")
    is_made.set()
    player.wait(lambda: player.sees("Saved"))
    assert (stick / "slow.pdf").read_bytes() == b"%PDF"


def test_ten_thousand_cards_make_only_the_tiles_in_sight(sit, store):
    from companion.ui.card_views import CardTile

    values = card("Imp attack 1 health 2").values
    store.cards.save(GAME.id, [Card(f"Imp {number}", values) for number in range(10_000)])
    player = at_the_cards(sit)
    assert len(player.widgets(CardTile)) < 40
    player.type("imp 9999")
    assert [tile.text for tile in player.widgets(CardTile)] == ["Imp 9999"]


def test_an_imported_deck_shows_what_was_passed_over(sit, stick):
    (stick / "bears.txt").write_text("3 Cave Bear\nSB: 2 Pack Hound\n")
    player = at_the_cards(sit)
    for text in ("Decks", "Import a list", "bears.txt"):
        player.touch(text)
    player.wait(lambda: player.sees("“SB: 2 Pack Hound”) is in the sideboard"))


def test_a_deck_is_imported_from_a_workbook(sit, stick):
    import openpyxl

    book = openpyxl.Workbook()
    for row in (("Name", "Count"), ("Cave Bear", 3)):
        book.active.append(row)
    book.save(stick / "bears.xlsx")
    (stick / "wolves.ods").touch()
    player = at_the_cards(sit)
    for text in ("Decks", "Import a list"):
        player.touch(text)
    assert player.sees("wolves.ods")
    player.touch("bears.xlsx")
    player.wait(lambda: player.sees("Rename"))
    assert player.app.screen.deck.counts == {"Cave Bear": 3}


def test_long_text_is_cut_to_its_box(sit):
    sit()
    from kivy.graphics import Canvas, Rectangle

    from companion.ui.drawing import Box, write

    canvas = Canvas()
    with canvas:
        write("A verse that goes on and on. " * 30, Box(0, 0, 120, 60), 14, lines=2)
    (drawn,) = (each for each in canvas.children if isinstance(each, Rectangle))
    assert 40 < drawn.size[1] <= 64
