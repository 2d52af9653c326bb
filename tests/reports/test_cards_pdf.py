import io

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from companion.cards.library import Library
from companion.engine.errors import Problem
from companion.games.zizerax import GAME
from companion.reports.cards_pdf import cards_as_pdf
from tests.support.zizerax import card


def pages(store, cards, paper):
    return PdfReader(io.BytesIO(cards_as_pdf(Library(store, GAME), cards, paper))).pages


@pytest.mark.parametrize(("paper", "size", "count"), [("a4", (595, 842), 6), ("letter", (792, 612), 6)])
def test_the_starter_set_prints_whole_at_poker_size(store, paper, size, count):
    starter = Library(store, GAME).starter()
    printed = pages(store, starter, paper)
    assert (len(printed), tuple(round(side) for side in printed[0].mediabox[2:])) == (count, size)
    text = " ".join(" ".join(page.extract_text().split()) for page in printed)
    assert all(each.name in text and each.text("effect").split("; ")[-1] in text for each in starter)
    assert text.count("unofficial") == len(starter)

    strokes = [operands for operands, operator in printed[0].get_contents().operations if operator == b"m"]
    across = sorted({round(float(x), 1) for x, y in strokes if 0 < float(y) < 40 and float(x) > 25})
    cuts = [x for x in across if any(abs(abs(x - other) - 180) < 0.2 for other in across)]
    assert len(cuts) >= 4, "Cut marks stand 2.5 inches apart."


def test_each_copy_is_printed_and_markup_stays_text(store):
    text = pages(store, [replace(card('"<i>Imp" attack 1 health 1 effect "a < b & c"'), copies=3)], "a4")[
        0
    ].extract_text()
    assert (text.count("<i>Imp"), text.count("a < b & c"), text.count("unofficial")) == (3, 3, 0)


def test_too_many_cards_are_refused(store):
    with pytest.raises(Problem, match="2,997 cards"):
        pages(store, [replace(card("Imp attack 1 health 1"), copies=999)] * 3, "a4")
