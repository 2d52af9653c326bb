import json
import os
import pty
import subprocess

import cv2

from benchmarks.scanning_designs import DESIGNS, as_pdf, as_pictures, invented
from companion.cards.library import Library
from companion.scanning.review import Review
from tests.support.command import TABLESIDE, run
from tests.support.scanning import MODELS, ZIZERAX

CARDS = invented(2, 2)


def scan(*arguments):
    return json.loads(run("cards", "scan", *arguments, "--game", "zizerax", "--json").stdout)


def test_a_dry_run_lists_a_photos_card_and_keeps_nothing(store, home, tmp_path):
    [picture] = as_pictures(DESIGNS["framed"], CARDS[:1])
    cv2.imwrite(str(tmp_path / "card.png"), cv2.resize(picture, None, fx=0.6, fy=0.6, interpolation=cv2.INTER_AREA))
    told = scan(tmp_path / "missing.jpg", tmp_path / "card.png", "--dry-run", "--yes", "--models", MODELS)
    [card] = told["cards"]
    assert (card["file"], card["name"]) == ("card.png", CARDS[0].name)
    assert card["fields"]["attack"] == CARDS[0].number("attack") and card["text"].startswith(CARDS[0].text("effect"))
    assert ["missing.jpg" in problem for problem in told["problems"]] == [True]
    assert Library(store, ZIZERAX).own() == [] and not (home / "scans").exists()


def test_cards_wait_for_the_screen_unless_yes_is_given(store, tmp_path):
    library = Library(store, ZIZERAX)
    (tmp_path / "gems.pdf").write_bytes(as_pdf(DESIGNS["gems"], CARDS))
    assert scan(tmp_path / "gems.pdf")["waiting"] == 2
    assert library.own() == [] and [draft.card.name for draft in Review(library).drafts()] == [c.name for c in CARDS]
    scan(tmp_path / "gems.pdf", "--yes", "--point", "attack=13,91", "--point", "health=87,91", "--point", "block=13,9")
    assert library.own() == CARDS


def test_at_a_terminal_an_answer_that_is_not_known_is_told_what_to_type(store, tmp_path):
    (tmp_path / "card.pdf").write_bytes(as_pdf(DESIGNS["framed"], CARDS[:1]))
    ours, theirs = pty.openpty()
    os.write(ours, b"no\nattack=77\n\n")
    command = [TABLESIDE, "cards", "scan", tmp_path / "card.pdf", "--game", "zizerax"]
    subprocess.run(command, stdin=theirs, stdout=theirs, timeout=60, check=True)
    assert os.read(ours, 10_000).count(b"The fields are name, copies, attack") == 2
    assert [card.number("attack") for card in Library(store, ZIZERAX).own()] == [77]
