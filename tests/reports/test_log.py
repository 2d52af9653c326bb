import io
import json

import pytest
from pypdf import PdfReader

from companion.games.zizerax import GAME, events
from companion.games.zizerax.state import PLACES
from companion.reports import plain
from companion.reports.log import build_log
from companion.reports.log_pdf import as_pdf
from companion.table.table import Table
from tests.support.zizerax import BLANK, CARDS

PLAYERS = ["<b>Zoë</b> & co", "Борис 龍"]
SCRIPT = f"""attack f1 f1; roll + + + +; undo; roll + - + +; roll - + 0 +; exhaust f2; undo
attack r1 f1; allow; {BLANK}; {BLANK}; set p2 reserves 5; concede p2""".replace("\n", ";")


@pytest.fixture
def table(store):
    played = Table.start(store, GAME.set_up(PLAYERS, {"tie_defeats": "on"}), CARDS)
    for line in [f"place {place} Pawn" for place in PLACES * 2] + SCRIPT.split(";"):
        played.submit(line)
    return played


def log_of(table):
    return build_log(table.store, table.store.games.find(table.id))


def test_the_log_has_players_rules_sums_corrections_result_and_figures(table):
    text = plain.as_text(log_of(table))
    for expected in (
        "Players: <b>Zoë</b> & co, Борис 龍",
        "House rules: Damage equal to health defeats: on (tie_defeats)",
        "Pawn attacks Pawn: 10 + 2 − 7 = 5",
        "! Undone after it was seen: Pawn's attack roll (roll + + + +)",
        "! Allowed against Z8",
        "! Set Борис 龍's Reserves from 6 to 5",
        "Result: <b>Zoë</b> & co won",
    ):
        assert expected in text
    assert "exhausted" not in text
    assert {each.name: each.cells for each in log_of(table).figures} == {
        "Attacks": ["2", "0"],
        "Damage dealt": ["10", "0"],
        "Fighters defeated": ["1", "0"],
        "Luck": ["+2.0", "−0.7"],
    }


def test_json_events_carry_their_arithmetic(table):
    struck = next(each for each in json.loads(plain.as_json(log_of(table)))["events"] if each["kind"] == "Struck")
    assert [struck["data"][key] for key in ("health", "defence_roll", "total", "damage")] == [10, 2, 7, 5]


def test_an_old_log_reads_the_same_after_the_wording_changes(table, monkeypatch):
    before = plain.as_text(log_of(table))
    monkeypatch.setattr(events.Struck, "text", lambda _: "Something new")
    assert plain.as_text(log_of(table)) == before


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_the_pdf_keeps_names_as_text_in_any_script(table, paper, width):
    page = PdfReader(io.BytesIO(as_pdf(log_of(table), paper))).pages[0]
    assert round(page.mediabox.width) == width
    assert "Zizerax: <b>Zoë</b> & co won" in page.extract_text()
    assert "Борис 龍" in page.extract_text() and "[U+" not in page.extract_text()
