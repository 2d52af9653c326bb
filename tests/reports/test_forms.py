"""Every game's log in every form."""

import csv
import io
import re
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from calibration.shapes import Polygon
from companion.cards.games import all_games
from companion.reports import log_html, log_pdf, plain
from companion.reports.drawings import INKS, charts
from companion.reports.log import Swing, build_log
from companion.reports.receipt import as_receipt
from drivers.printer.receipt import Line, encode
from drivers.printer.simulator import SimulatedPrinter
from tests.support.command import objects, run
from tests.support.played import played

GAMES = [game.id for game in all_games()]


class Page(HTMLParser):
    def __init__(self, content):
        super().__init__()
        self.text, self.tags = "", set()
        self.feed(content.decode())

    def handle_starttag(self, tag, attributes):
        # The picture's icons are drawn once, and pointed to from within the page.
        self.tags |= {tag, *(key for key, value in attributes if not (key == "href" and value.startswith("#icon-")))}

    def handle_data(self, data):
        self.text += data


def forms(log):
    printer = SimulatedPrinter(512)
    printer.answers(b"".join(encode(as_receipt(log, 80))))
    assert printer.cuts == 1
    return {
        "text": plain.as_text(log),
        "json": plain.as_json(log),
        "html": Page(log_html.as_html(log)).text,
        "pdf": " ".join(page.extract_text() for page in PdfReader(io.BytesIO(log_pdf.as_pdf(log))).pages),
        "receipt": printer.text,
    }


@pytest.mark.parametrize("game", GAMES)
def test_a_log_in_mid_game_has_its_picture_and_chart_and_names_no_unseen_card(store, game):
    table = played(store, game, 70)
    log = build_log(store, store.games.find(table.id))
    assert log.picture and log.picture_title == "The table so far"
    assert [drawing.title for drawing in charts(log, 80)] == [f"{log.swing.measure}, turn by turn"]
    # The first release's function, which only an old program asks for.
    from companion.reports.drawings import drawings

    assert [drawing.title for drawing in drawings(log, 80)] == ["The table so far", charts(log, 80)[0].title]
    # A card that players showed, or that is face up in the view, is no secret; nor is one that such a card names.
    public = " ".join(
        [log.board.title if log.board else "", *log.moves, str(table.view()), *(event.text for event in log.events)]
    )
    unseen = [card.name for card in table.cards if card.name not in public]
    assert unseen
    for form, text in forms(log).items():
        assert log.figures[0].name in text, form
        assert [name for name in unseen if re.search(rf"\b{re.escape(name)}\b", text)] == [], form


def test_the_chart_follows_undo_and_the_short_form_keeps_the_corrections(store):
    table = played(store, inputs=12)
    for line in ("end", "end", "undo", "set p1 f1 health 1", "concede"):
        assert table.submit(line)[-1].refusal is None
    short = build_log(store, store.games.find(table.id), is_short=True)
    assert [event.tone for event in short.events] == ["correction", "result"]
    first, second, last = short.swing.standings
    assert first == second and last[0] < first[0] and last[1] == 0


def test_a_player_has_their_own_colour_and_their_seats_shape_on_the_chart(store):
    log = build_log(store, store.games.find(played(store, inputs=12).id))
    (chart,) = charts(replace(log, colours=(3, 0), swing=Swing("Health", ((5, 5), (4, 3)))), 100)
    marks = {(each.fill, len(each.points)) for each in chart.shapes if isinstance(each, Polygon) and each.fill}
    assert marks == {(INKS[3], 4), (INKS[0], 20)}, "A purple square, and a blue circle"


@pytest.mark.parametrize("name", ["<script>&amp;</b>", "=SUM(A1)", "[b]x[/b] (1) \\", "Zoë Ελένη Дима"])
def test_a_name_comes_out_as_text(store, name):
    log = build_log(store, store.games.find(played(store, players=(name, "\x1b@\x1dV\x00 Bo")).id))
    for form, text in forms(log).items():
        assert "@ V Bo" in text and "\x1b" not in text
        assert name.replace("\\", "\\\\" if form == "json" else "\\") in text or (
            form == "receipt" and not name.isascii()
        )
    assert not Page(log_html.as_html(log)).tags & {"script", "b", "src", "href"}


def test_a_receipt_draws_what_the_printer_cannot_type_and_marks_what_no_font_has(store):
    def receipt(name):
        return as_receipt(build_log(store, store.games.find(played(store, inputs=0, players=(name, "B")).id)), 58)

    greek, cyrillic = (receipt(name)[2] for name in ("Ελένη", "Димас"))
    assert greek.tobytes() != cyrillic.tobytes()
    assert receipt("漢")[2].tobytes() != receipt("字")[2].tobytes()
    assert receipt("\ue123")[2] == Line("Players: [U+E123], B")


def test_history_is_searched_added_up_and_exported(store, tmp_path):
    for game, players, line in (
        ("zizerax", ("=Ann", "Bo"), "concede p2"),
        ("zodiak", ("bo", "Cy"), "draw"),
        ("zizerax", ("Cy", "BO"), "concede p1"),
    ):
        played(store, game, 0, players).submit(line)
    played(store, "zizerax", 0, ("Bo", "Di"))
    today = store.games.find(1).started[:10]

    def found(*options):
        return [each["id"] for each in objects("games", *options)[0]]

    assert (found("--game", "Zodiak"), found("--player", "cy"), found("--until", "2001-01-01")) == ([2], [3, 2], [])
    assert found("--since", today, "--until", today, "--player", "ann", "--csv", tmp_path / "games.csv") == [1]
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["Player"], row["Won"], row["Result"]) for row in rows] == [
        ("'=Ann", "1", "'=Ann won"),
        ("Bo", "0", "'=Ann won"),
    ]
    assert run("records", "--player", "bo").stdout.splitlines() == [
        "BO, Zizerax: 1 won, 0 drawn, 1 lost",
        "BO, Zodiak: 0 won, 1 drawn, 0 lost",
    ]


def test_the_command_writes_a_page_and_a_receipt(store, tmp_path):
    played(store)
    run("log", "-o", tmp_path / "log.html")
    run("log", "--format", "escpos", "--width", 80, "--short", "-o", tmp_path / "log.bin")
    (printer := SimulatedPrinter(512)).answers((tmp_path / "log.bin").read_bytes())
    assert "Turn 2" in Page((tmp_path / "log.html").read_bytes()).text
    assert "Luck" in printer.text and "Turn 2" not in printer.text
