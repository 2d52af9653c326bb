import io

import pypdfium2
import pytest
from msgspec.structs import replace
from PIL import Image
from pypdf import PdfReader

from companion.cards.library import Library
from companion.engine.errors import Problem
from companion.games.zizerax import GAME
from companion.reports.cards_pdf import cards_as_pages, cards_as_pdf
from tests.support.zizerax import card


def pages(store, cards, paper, **options):
    return PdfReader(io.BytesIO(cards_as_pdf(Library(store, GAME), cards, paper, **options))).pages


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


def rendered(pdf):
    return [page.render(scale=0.5).to_pil() for page in pypdfium2.PdfDocument(pdf)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_backs_lie_behind_their_cards_when_the_sheet_is_turned_over(store, paper):
    def coloured(page):
        return page.convert("HSV").getchannel("S").point(lambda part: 255 * (part > 90)).getbbox()

    library = Library(store, GAME)
    front, back = rendered(cards_as_pdf(library, library.starter()[:2], paper, backs=True))
    assert coloured(back.transpose(Image.Transpose.FLIP_LEFT_RIGHT)) == pytest.approx(coloured(front), abs=1)
    assert coloured(back) != pytest.approx(coloured(front), abs=20)


def test_a_card_shows_its_picture_and_otherwise_its_emblem(store):
    library, cards = Library(store, GAME), [card(f"{name} attack 1 health 1") for name in ("Imp", "Bat", "Owl")]
    library.keep_picture("Imp", Image.new("RGB", (30, 90), "#ff00ff"))
    imp, bat, owl = (page.crop((12, 25, 78, 70)) for page in rendered(cards_as_pages(library, cards)))
    assert imp.getpixel((0, 0))[:3] == imp.getpixel((65, 44))[:3] == pytest.approx((255, 0, 255), abs=4)
    assert bat.tobytes() != owl.tobytes()


def test_names_in_other_scripts_are_drawn_and_can_be_searched_for(store):
    names = ["龍の騎士", "용기사", "योद्धा", "ผู้พิทักษ์", "אביר", "فارس"]
    cards = [replace(card("Imp attack 1 health 1"), name=name) for name in (*names, "\ue123")]
    pdf = cards_as_pages(Library(store, GAME), cards)
    texts = [page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages]
    assert [name for name, text in zip([*names, "[U+E123]"], texts, strict=True) if name not in text] == []
    assert len({page.crop((8, 6, 82, 17)).tobytes() for page in rendered(pdf)}) == len(cards)
