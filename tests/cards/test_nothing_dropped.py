"""Every filled cell of a sheet and every line of a list is used, named in a note, or refused."""

import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.cards.columns import bare
from companion.cards.decks import read_deck_file, read_list, write_list
from companion.cards.files import MAX_ROWS
from companion.cards.importing import load_cards
from companion.engine.cards import NAME, Card, Catalog, Deck
from companion.engine.errors import Problem
from companion.games.zizerax import GAME
from tests.support.command import objects, run
from tests.support.samples import sample

KNOWN = Catalog(
    Card(name, {})
    for name in ("Hedge Knight", "Gate Warden", "Thorn Archer", "Lamp Priest", "Boar Spearman", "Old Marshal", "Knight")
)
TWELVE = {"Hedge Knight": 4, "Gate Warden": 4, "Thorn Archer": 4}
HEADER = "Name,Attack,Health,Effect\n"


@pytest.fixture
def load(tmp_path):
    def write_and_load(content):
        if isinstance(content, str):
            (path := tmp_path / "cards.csv").write_text(content)
        else:
            book, out = openpyxl.Workbook(), io.BytesIO()
            for number, row in content.items() if isinstance(content, dict) else enumerate(content, 1):
                for column, cell in enumerate(row, 1):
                    book.active.cell(number, column, cell)
            book.save(out)
            (path := tmp_path / "cards.xlsx").write_bytes(out.getvalue())
        return load_cards(path, GAME.schema)

    return write_and_load


def stats(cards):
    return [(card.name, card.number("attack"), card.number("health"), card.text("effect")) for card in cards]


@pytest.mark.parametrize(
    "text",
    [
        f'{HEADER}Imp,3,5,"Flies\nOwl,2,2,\nElk,2,2,"Runs"\nBat,1,1,\n',
        f'{HEADER}Imp,3,5,"Flies\nOwl,2,2,Reaches 5"\n',
        'Name;Effect;Attack;Health\nImp;"Flies, swims;3;5\nOwl;Sees";2;2\n',
    ],
)
def test_a_forgotten_quote_that_a_later_one_closes_is_refused(load, text):
    with pytest.raises(Problem, match="row 2: a quotation mark is never closed"):
        load(text)


@pytest.mark.parametrize("effect", ["Roll a die:\n1,2,3: miss\n4,5,6: hit", "One, two, three,\nfour, five, six, seven"])
def test_a_cell_of_several_lines_with_commas_is_one_cell(load, effect):
    assert stats(load(f'{HEADER}Imp,3,5,"{effect}"\n')[0]) == [("Imp", 3, 5, effect)]


@pytest.mark.parametrize(
    "text",
    [
        "Name\t\tAttack\tHealth\tEffect\nImp\t\t3\t5\tFlies\nHedge Knight\t6\t7\tRuns\n",
        "Name\t\tAttack\tHealth\tEffect\nImp\t\t3\t5\tFlies\nHedge Knight\t6\t7\tRuns\nOwl\t\t1\t1\n",
        "Name\tAttack\tHealth\tEffect\nImp\t\t\t3\t\t5\tFlies\nHedge Knight\t6\t7\tRuns\n",
        "Name\t\tAttack\tHealth\tEffect\nImp\told\t3\t5\tFlies\nHedge Knight\t\t6\t7\tRuns\n",
    ],
)
def test_columns_that_are_lined_up_with_tabs_keep_their_numbers(load, text):
    assert stats(load(text)[0])[:2] == [("Imp", 3, 5, "Flies"), ("Hedge Knight", 6, 7, "Runs")]


def test_tabs_that_line_nothing_up_are_refused(load):
    with pytest.raises(Problem, match="row 3: its tabs do not bring"):
        load("Name\t\tAttack\tHealth\tBlock\nImp\t\t3\t5\t1\nA very long name for a card\t6\t7\n")


def test_cells_under_no_header_and_above_it_are_named(load):
    _, notes = load([["My set"], [None, "Name", "Attack", "Health"], ["new", "Imp", 3, 5, None, "Wolf", 6]])
    assert all(cell in " ".join(notes) for cell in ("A3 (“new”)", "F3 (“Wolf”)", "G3 (“6”)", "row 1 (“My set”)"))


def test_text_that_runs_on_into_the_next_row_is_joined(load):
    cards, notes = load(f"{HEADER}Imp,3,5,+1 attack\n,,,against Imp\n,,,+1 defence\nOwl,1,1,\n\n,,,A remark\n")
    assert stats(cards) == [("Imp", 3, 5, "+1 attack against Imp\n+1 defence"), ("Owl", 1, 1, "")]
    assert [note[:5] for note in notes[:3]] == ["Row 3", "Row 4", "Row 7"]


def test_a_formula_that_just_misses_a_whole_number_is_that_number(load):
    assert stats(load([["Name", "Attack", "Health"], ["Imp", 0.1 * 3 * 10, 4.999999999999999]])[0])[0][1:3] == (3, 5)
    with pytest.raises(Problem, match="not a whole number"):
        load(f"{HEADER}Imp,3.001,5,\n")


@pytest.mark.parametrize("mark", ["%n", "\\n", "<br>", "<BR />", "\\13\\", "\\r\\n"])
def test_a_mark_for_a_line_break_is_one(load, mark):
    assert stats(load(f"{HEADER}Imp,3,5,+1 attack{mark}+1 defence\n")[0])[0][3] == "+1 attack\n+1 defence"


def test_rows_of_one_name_that_differ_are_never_merged_in_silence(load):
    with pytest.raises(Problem, match="also on row 2"):
        load("Name,Attack,Health,Description\nImp,3,5,Flies\nImp,3,5,Swims\n")
    cards, notes = load("Name,Attack,Health,Artist\nImp,3,5,One\nImp,3,5,Another\n")
    assert cards[0].copies == 2 and "Row 3 is counted as more copies" in notes[1]


def test_empty_rows_count_toward_no_limit(load):
    gap = MAX_ROWS + 10
    assert len(load(f"{HEADER}Imp,3,5,\n" + ",,,\n" * gap + "Owl,1,1,\n" + "\n" * gap)[0]) == 2
    assert len(load(",,,\n" * gap + f"{HEADER}Imp,3,5,\n")[0]) == 1
    assert len(load({1: ["Name", "Attack", "Health"], 2: ["Imp", 3, 5], gap: ["Owl", 1, 1]})[0]) == 2
    assert read_list("\n" * 5000 + "2 Knight", KNOWN)[0] == {"Knight": 2}


@pytest.mark.parametrize(
    ("line", "unused"),
    [
        *((f"Hedge Knight{joint}3", "") for joint in (" - ", " – ", " = ", " ... ", "…", " | ", ": x", " -> ")),
        *((line, "") for line in ("Hedge Knight;3,0", "3.0 Hedge Knight", "(3) Hedge Knight", "3 **Hedge Knight**")),
        ("3x Hedge Knight (abc) 12 [Front]", "(abc) 12 [Front]"),
        ("3 Hedge Knight PR-AB AB19", "PR-AB AB19"),
        ("3 Hedge Knight Base Set 12", "Base Set 12"),
        ("3 [ABC:12] Hedge Knight", "[ABC:12]"),
        ("3 copies of Hedge Knight", "of"),
        ("Front row: 3 Hedge Knight", "Front row"),
        ("ABC-012 Hedge Knight x3", "ABC-012"),
        ("Hedge Knight (ABC) 12 x3", "(ABC) 12"),
        ("Hedge Knight - 3 (foil)", "(foil)"),
        ("Hedge Knight [Human] - 3", "[Human]"),
        ("3 hedge knight foil $0.25", "foil $0.25"),
    ],
)
def test_a_known_card_is_found_whatever_stands_around_its_name(line, unused):
    counts, notes = read_list(line, KNOWN)
    assert counts == {"Hedge Knight": 3}
    assert unused in notes[0] if unused else not notes


@pytest.mark.parametrize("name", ["Hedge Knight Captain", "Black Knight", "Knight of the Vale", "Hedg Knight"])
def test_a_longer_name_is_not_taken_for_the_known_one_inside_it(name):
    assert read_list(f"2 {name}", KNOWN)[0] == {name: 2}


@pytest.mark.parametrize("line", ["2.5 Hedge Knight", "Hedge Knight;2,5"])
def test_a_count_that_is_no_whole_number_is_refused(line):
    with pytest.raises(Problem, match=r"Line 1: the count “2.5” is no whole number"):
        read_list(line, KNOWN)


@pytest.mark.parametrize("heading", ["Humans: {}", "Humans - {}", "{} Humans", "Humans ({})", "Front x{}"])
def test_a_heading_with_a_count_is_no_card(heading):
    text = f"{heading.format(8)}\nHedge Knight x4\nGate Warden x4\n\n{heading.format(4)}\nThorn Archer x4"
    counts, notes = read_list(text, KNOWN)
    assert counts == TWELVE and len(notes) == 2


def test_an_unknown_card_is_no_heading_though_the_counts_below_add_up_to_its_own():
    assert len(read_list("4 Cave Bear\n4 Gate Warden\n4 Thorn Archers\n4 Hedge Knight", KNOWN)[0]) == 4


def test_each_line_that_adds_no_card_is_named():
    counts, notes = read_list("// by me\n0 Knight\n2 Hedge Knight # the best\n1 Lamp Priest [Sideboard]", KNOWN)
    assert counts == {"Hedge Knight": 2}
    assert all(words in " ".join(notes) for words in ("by me", "0 Knight", "the best", "Lamp Priest"))


@pytest.mark.parametrize(
    ("text", "copies", "note"),
    [
        ("Total Qty,Reg Qty,Card\n4,3,Knight", 4, "“Total Qty” is read as"),
        ("Name;#\nKnight;4", 4, "“#” is read as"),
        ("Name,Set,Number\nKnight,ABC,112", 1, "each row is one card"),
        ("My deck\nCount,Name\n4,Knight", 4, "My deck"),
    ],
)
def test_a_table_says_which_column_it_took_for_the_count(text, copies, note):
    counts, notes = read_list(text, KNOWN)
    assert counts == {"Knight": copies} and note in notes[0]


def _as_name(text):
    try:
        return NAME.read(text)
    except ValueError:
        return None


_WORDS = st.sampled_from(
    ["Total", "Sideboard", "Deck", "cards", "x3", "4", "//", "#", '"', ",", "=", ":", "Name", "Knight"]
)
_NAMES = st.lists(_WORDS | st.text(max_size=4), min_size=1, max_size=3).map(" ".join).map(_as_name).filter(bool)


@given(st.lists(_NAMES, min_size=1, max_size=4, unique_by=lambda name: Card(name, {}).key), st.booleans())
def test_an_exported_deck_reads_back_whatever_its_cards_are_called(tmp_path_factory, names, are_known):
    deck = Deck("Odd", {name: number for number, name in enumerate(names, 1)})
    known = Catalog(Card(name, {}) for name in names if are_known)
    # In a table, a row called Total is its sum, and a note says so.
    for suffix in (".txt",) if "total" in map(bare, names) else (".txt", ".csv", ".tsv"):
        (path := tmp_path_factory.mktemp("deck") / f"Odd{suffix}").write_bytes(write_list(deck, suffix))
        assert read_deck_file(path, known) == (deck, [])


def test_the_command_exports_a_deck(tmp_path):
    (tmp_path / "Wall.txt").write_text("Cave Bear x3\n2 Agent 47\n")
    before = objects("decks", "import", tmp_path / "Wall.txt", "--game", "zizerax")
    assert run("decks", "export", "wall", "--game", "zizerax").stdout == '3 Cave Bear\n2 "Agent 47"\n'
    run("decks", "export", "Wall", "--game", "zizerax", "-o", tmp_path / "out.csv")
    assert objects("decks", "import", tmp_path / "out.csv", "--game", "zizerax") == before
    assert "Did you mean" in run("decks", "export", "Walll", "--game", "zizerax", status=1).stderr


@pytest.mark.parametrize(
    ("file", "counts"),
    [
        *((f"{name}.txt", TWELVE) for name in ("counted_headings", "categories", "bare_set_codes", "sideboard_first")),
        ("total_qty.csv", TWELVE),
        ("count_named_number.txt", {"Hedge Knight": 3}),
        ("dashes.txt", {"Hedge Knight": 3, "Gate Warden": 2, "Boar Spearman": 4, "Old Marshal": 2}),
        ("decimal_counts.txt", {"Hedge Knight": 3, "Gate Warden": 3}),
    ],
)
def test_the_sample_lists(file, counts):
    assert read_deck_file(sample(f"faults/{file}"), KNOWN)[0].counts == counts


def test_the_sample_sheets():
    def loaded(file):
        return load_cards(sample(f"faults/{file}"), GAME.schema)

    assert stats(loaded("tab_aligned.txt")[0])[1] == ("Hedge Knight", 6, 7, "")
    assert "Wolf" in loaded("second_table.xlsx")[1][0]
    assert loaded("effect_runs_on.xlsx")[0][0].text("effect").count("\n") == 1
    assert stats(loaded("almost_five.xlsx")[0])[0][1] == 5
    assert [card.text("effect").count("\n") for card in loaded("line_break_marks.csv")[0]] == [1] * 4
    for file, words in (("open_quote.csv", "row 2"), ("same_name_other_text.csv", "also on row 2")):
        with pytest.raises(Problem, match=words):
            loaded(file)
    with pytest.raises(Problem, match="is XML"):
        read_deck_file(sample("faults/xml_deck.cod"), KNOWN)
