import pypdf
import pytest
from msgspec.structs import replace
from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

from companion.cards.games import all_games, find_game
from companion.cards.library import Library
from companion.reports.cards_pdf import cards_as_pdf
from companion.reports.printed_card import draw_card
from companion.scanning import sources
from companion.scanning.folder import Task
from companion.scanning.limits import MAX_PAGES
from companion.scanning.review import Review
from companion.scanning.terms import terms_of
from companion.scanning.worker import Worker
from tests.support.scanning import ZIZERAX

WIDTH, HEIGHT = 180, 252
CARDS = [("Bog Warden", 3, 7), ("Ivory Lancer", 12, 4), ("Bog Warden", 3, 7), ("Cinder Sapper", 0, 1)]


@pytest.fixture(autouse=True)
def coarse(monkeypatch):
    """Only the pictures that are kept depend on it, and they take most of the time."""
    monkeypatch.setattr(sources, "_PIXELS_A_POINT", 1)


def read(store, *paths, game=ZIZERAX):
    """With no models, which a PDF's own text does not need."""
    review = Review(Library(store, game))
    for order, path in enumerate(paths):
        Worker(review.folder).do(Task(f"file{order}", order, path.name, bytes(path)))
    return review


def face(canvas, name, attack, health):
    canvas.setFont("Helvetica-Bold", 13)
    canvas.drawString(12, 228, name)
    canvas.line(10, 110, 170, 110)
    canvas.setFont("Times-Roman", 10)
    canvas.drawString(12, 90, "+2 attack against Beast")
    canvas.drawString(12, 14, f"ATK {attack}")
    canvas.drawRightString(168, 14, f"HP {health}")


def borders(canvas):
    canvas.roundRect(0, 0, WIDTH, HEIGHT, 6)


def corner_marks(canvas):
    for x, across in ((0, -1), (WIDTH, 1)):
        for y, up in ((0, -1), (HEIGHT, 1)):
            canvas.lines([(x + across, y, x + 4 * across, y), (x, y + up, x, y + 4 * up)])


def long_lines(canvas):
    canvas.setDash(3, 3)
    canvas.lines([(x, -900, x, 900) for x in (0, WIDTH)] + [(-900, y, 900, y) for y in (0, HEIGHT)])


def sheet(path, cuts, gap=0, turned=False, **options):
    canvas = Canvas(str(path), A4, **options)
    canvas.drawString(60, 700, "How to play: shuffle the deck, and deal six cards to each player.")
    canvas.showPage()
    for is_front in (True, False):
        canvas.drawString(20, 12, "Print at full size. Page 2")
        for at, card in enumerate(CARDS):
            canvas.beginForm(form := f"card{at}{is_front}", -900, -900, 900, 900)
            cuts(canvas)
            if turned:
                canvas.transform(-1, 0, 0, -1, WIDTH, HEIGHT)
            face(canvas, *card) if is_front else canvas.drawCentredString(90, 126, "BOG WARS")
            canvas.endForm()
            canvas.saveState()
            canvas.translate(15 + at % 3 * (WIDTH + gap), 560 - at // 3 * (HEIGHT + gap))
            canvas.doForm(form)
            canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return path


def summary(review):
    return [(each.card.name, each.read["attack"], each.read["health"], each.card.copies) for each in review.drafts()]


EXPECTED = [("Bog Warden", 3, 7, 2), ("Ivory Lancer", 12, 4, 1), ("Cinder Sapper", 0, 1, 1)]


@pytest.mark.parametrize(
    "cuts, gap, turned", [(borders, 0, False), (borders, 9, True), (corner_marks, 10, False), (long_lines, 0, False)]
)
def test_cut_lines_give_the_cards_and_backs_and_rules_are_passed_over(store, tmp_path, cuts, gap, turned):
    review = read(store, sheet(tmp_path / "cards.pdf", cuts, gap, turned))
    assert summary(review) == EXPECTED and not review.status().problems
    assert {(each.findings.text, each.unsure) for each in review.drafts()} == {("+2 attack against Beast", ())}


def test_a_page_that_is_turned_and_cropped(store, tmp_path):
    writer = pypdf.PdfWriter(clone_from=sheet(tmp_path / "plain.pdf", borders))
    writer.pages[1].rotate(90).cropbox = pypdf.generic.RectangleObject((10, 200, 580, 830))
    writer.write(tmp_path / "turned.pdf")
    assert summary(read(store, tmp_path / "turned.pdf")) == EXPECTED


def test_a_card_to_a_page_on_its_side(store, tmp_path):
    canvas = Canvas(str(tmp_path / "one.pdf"), (HEIGHT, WIDTH))
    canvas.transform(0, 1, -1, 0, HEIGHT, 0)
    face(canvas, *CARDS[1])
    canvas.save()
    assert summary(read(store, tmp_path / "one.pdf")) == EXPECTED[1:2]


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_our_own_print_is_read_back_as_the_cards_that_it_shows(store, tmp_path, game):
    starter = terms_of(game).starter
    cards = [replace(card, copies=1) for card in starter[:: len(starter) // 8][:9]]
    (tmp_path / "own.pdf").write_bytes(cards_as_pdf(Library(store, game), cards, "a4"))
    review = read(store, tmp_path / "own.pdf", game=game)
    review.knows_our_print = False
    drafts = review.drafts()

    def shown(card):
        face = game.face(card)
        return face.name, face.kind, face.stats, face.text.replace("; ", "\n")

    assert [shown(draft.card) for draft in drafts] == list(map(shown, cards))
    assert not any(draft.unsure for draft in drafts)


@pytest.mark.parametrize("has_footnote", [True, False])
@pytest.mark.parametrize(("game", "name"), [("super-z-wars", "Weapon Upgrade"), ("zarm", "Flooded Quarry")])
def test_our_print_of_a_card_in_the_library_changes_none_of_its_rules(store, tmp_path, game, name, has_footnote):
    library = Library(store, find_game(game))
    card = library.find(name)
    canvas = Canvas(str(tmp_path / "one.pdf"), (WIDTH, HEIGHT))
    draw_card(canvas, library.game.face(card), None, f"{library.game.title} · unofficial starter card" * has_footnote)
    canvas.save()
    review = read(store, tmp_path / "one.pdf", game=library.game)
    review.keep(*review.drafts())
    assert library.own() == [card] and library.picture(name)


@pytest.mark.parametrize("change", [{"attack": 9}, {"effect": "+2 attack against Goblin"}, {"effect": ""}])
def test_a_card_that_only_shares_a_starter_cards_name_is_read(store, tmp_path, change):
    library = Library(store, find_game("zizerax"))
    card = library.find("Boar Spearman")
    changed = replace(card, values=card.values | change)
    (tmp_path / "own.pdf").write_bytes(cards_as_pdf(library, [changed], "a4"))
    assert [draft.card for draft in read(store, tmp_path / "own.pdf", game=library.game).drafts()] == [changed]


def test_each_bad_file_is_named_and_the_rest_are_read(store, tmp_path):
    good = sheet(tmp_path / "good.pdf", borders)
    (tmp_path / "cut.pdf").write_bytes(good.read_bytes()[:900])
    (tmp_path / "empty.jpg").touch()
    writer = pypdf.PdfWriter()
    for _ in range(MAX_PAGES + 1):
        writer.add_blank_page(100, 100)
    writer.write(tmp_path / "long.pdf")
    causes = {
        sheet(tmp_path / "locked.pdf", borders, encrypt="secret"): "locked",
        tmp_path / "cut.pdf": "damaged",
        tmp_path / "long.pdf": f"limit is {MAX_PAGES}",
        tmp_path / "empty.jpg": "not a picture",
        tmp_path / "gone.png": "no such file",
    }
    review = read(store, *causes, good)
    assert summary(review) == EXPECTED
    for (path, cause), problem in zip(causes.items(), review.status().problems, strict=True):
        assert path.name in problem and cause in problem


def test_what_lies_beside_the_page_is_no_card(store, tmp_path):
    canvas = Canvas(str(tmp_path / "set.pdf"), A4)
    canvas.translate(300, 400)
    for card in CARDS[:2]:
        borders(canvas)
        face(canvas, *card)
        canvas.translate(600, 0)
    canvas.save()
    assert [each.card.name for each in read(store, tmp_path / "set.pdf").drafts()] == ["Bog Warden"]
