import io
import os
import re
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from odf import opendocument, table, text

from companion.cards.files import MAX_BYTES, MAX_ROWS, as_text
from companion.cards.importing import apply_import, load_cards, open_sheet, plan_import
from companion.cards.library import Library
from companion.cards.rows import read_cards
from companion.cards.sheets import WhichSheet
from companion.engine.cards import Field, Schema
from companion.engine.effects import Effect, Reminder
from companion.engine.errors import Problem
from companion.games.zarm import GAME as ZARM
from companion.games.zizerax import GAME
from tests.support.samples import sample
from tests.support.zizerax import card

ROWS = [
    ["Name", "Attack", "Health", "Ranged", "Race", "Effect"],
    ["Chevalière", 5, 12, "no", "Human", ""],
    ["Wolf", 6, 7, "yes", "Beast", "+4 attack against Human"],
]
EXPECTED = [
    card("Chevalière attack 5 health 12 race Human"),
    card('Wolf attack 6 health 7 ranged yes race Beast effect "+4 attack against Human"'),
]
CLEAN = "".join(",".join(map(str, row)) + "\n" for row in ROWS)
HEADER, KNIGHT, WOLF = CLEAN.splitlines(keepends=True)


@pytest.fixture
def load(tmp_path):
    def write_and_load(content, name="cards.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return load_cards(tmp_path / name, GAME.schema)

    return write_and_load


def xlsx(**sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def ods(rows, repeat_last=1):
    document, sheet, out = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Cards"), io.BytesIO()
    for row in rows:
        times = repeat_last if row is rows[-1] else 1
        line = table.TableRow(numberrowsrepeated=times)
        for value in row:
            kind = {"valuetype": "float", "value": value} if isinstance(value, int) else {"valuetype": "string"}
            cell = table.TableCell(numbercolumnsrepeated=min(times, 2000), **kind)
            cell.addElement(text.P(text=str(value)))
            line.addElement(cell)
        sheet.addElement(line)
    document.spreadsheet.addElement(sheet)
    document.write(out)
    return out.getvalue()


def repacked(workbook, change):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as old,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            new.writestr(
                name, change(old.read(name)) if name.endswith(("sheet1.xml", "content.xml")) else old.read(name)
            )
    return out.getvalue()


FORMS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "a stray NUL": CLEAN.replace("Wolf", "Wolf\0"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "decomposed accents": CLEAN.replace("è", "e\u0300"),
    "separator hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "title and empty rows": f"My cards, version 2\n\n,,,,,\n{HEADER}\n{KNIGHT},,,,,\n{WOLF}\n\n",
    "headings, a rule and a total": f"{HEADER}-,-,-,-,-,-\nHumans,,,,,\n{KNIGHT}{HEADER}{WOLF}Total,11,19,,,\n",
    "a second header in another order": f"{HEADER}{KNIGHT}Name,HP,ATK,Race,Effect,Ranged\n"
    "Wolf,7,6,Beast,+4 attack against Human,yes\n",
    "sums that are not plain totals": f"{CLEAN}Total,17,26,,,\nAverage,6,10,,,\nMean:,5.5,9.5,,,\nMax,6,12,,,\n",
    "headings of every sort": f"{HEADER}# Ours,,,,,\nHuman,,,,,\n{KNIGHT}WILD,,,,,\n{WOLF}Made in 2020,,,,,\n",
    "dashes in several effect columns": "Name,Attack,Health,Ranged,Race,Modifier,Ability,Passive\n"
    "Chevalière,5,12,no,Human,-,none,N/A\nWolf,6,7,yes,Beast,+4 attack against Human,–,-\n",
    "loose headers": " CARD NAME ,atk,HP (max),Ranged?,race,Effect 1\n" + KNIGHT + WOLF,
    "spaces and decimals": CLEAN.replace(",12,", ",12.0,").replace(",", " , "),
    "scientific notation": CLEAN.replace(",12,", ",1.2E+01,"),
    "other words for yes": CLEAN.replace("yes", "WAHR").replace(",no,", ",melee,"),
    "empty first column": "".join("," + line for line in (HEADER, KNIGHT, WOLF)),
    "xlsx": xlsx(Cards=ROWS),
    "xlsx among other sheets": xlsx(Notes=[["Name", "Done"]], Cards=[["Title"], [], *ROWS], Empty=[]),
    "ods": ods(ROWS),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_sheet_as_people_save_it_gives_the_same_cards(load, form):
    assert load(FORMS[form])[0] == EXPECTED


PROBLEMS = {
    "Row 3, column B \\(Attack\\): “six” is not a whole number from 0 to 999": CLEAN.replace(",6,", ",six,"),
    "Row 2, column C \\(Health\\): the cell is empty": CLEAN.replace("12", ""),
    "“1.000” could be 1 or 1000": CLEAN.replace("12", "1.000"),
    "“7.5” is not a whole number": CLEAN.replace(",7,", ",7.5,"),
    "“maybe” is neither yes nor no": CLEAN.replace("yes", "maybe"),
    "Row 4, column A: “wolf” is also on row 3": CLEAN + "wolf,1,1,,,\n",
    "Row 3 has more cells than the header, from “moo twice”": HEADER + KNIGHT + "Imp,1,1,,,when hit, moo twice\n",
    "row 2: a quotation mark is never closed": HEADER + 'Imp,1,1,,,"unclosed\n' + WOLF,
    "Columns B .* and C .* each look like Attack": "Name,Attack,ATK,Health\nImp,1,2,3\n",
    "Row 3, column B .* is empty. If “Archer” is a heading": f"{HEADER}{KNIGHT}Archer,,\n{WOLF}",
    "Row 3 is a second header with other columns": f"Name,Attack,Health\nImp,1,2\n{HEADER}{WOLF}",
    "“#REF!” is a spreadsheet's error": "Name,Attack,Health,Modifier,Passive\nImp,1,2,+1 move,#REF!\n",
    "“#DIV/0!” is a spreadsheet's error. Mend its formula": CLEAN.replace("12", "#DIV/0!"),
    "No column holds Health": "Name,Attack\nImp,1\n",
    "“#NAME\\?” is a spreadsheet's error": CLEAN.replace("+4 attack against Human", "#NAME?"),
    "Row 2, column F .* is a spreadsheet's error": xlsx(Cards=[ROWS[0], ["Imp", 1, 1, "", "", "#NAME?"]]),
    "Row 2, column F .* is a formula with no stored result": xlsx(Cards=[ROWS[0], ["Imp", 1, 1, "", "", "=G1"]]),
    "Row 3, column D .*“#DIV/0!”": repacked(
        ods(ROWS),
        lambda xml: xml.replace(b"><text:p>yes", b' office:string-value="" calcext:value-type="error"><text:p>#DIV/0!'),
    ),
    "1,001 characters long; the limit is 1,000": CLEAN.replace("+4 attack against Human", "x" * 1001),
    "is empty": "\n \n",
    "a header but no cards": HEADER,
    "not a workbook that can be read": xlsx(Cards=ROWS)[:900],
    "several sheets: One and Two": xlsx(One=ROWS, Two=ROWS),
}


@pytest.mark.parametrize("message", PROBLEMS)
def test_a_sheet_that_cannot_be_read_says_where_and_why(load, message):
    with pytest.raises(Problem, match=message):
        load(PROBLEMS[message])


def ods_of(*rows):
    """Each row is the XML of its cells."""
    header = "".join(map(ods_cell, ("Name", "Attack", "Health", "Race", "Effect")))
    xml = "".join(f"<table:table-row>{row}</table:table-row>" for row in (header, *rows)).encode()
    return repacked(ods([["x"]]), lambda old: re.sub(rb"<table:table-row.*</table:table-row>", xml, old))


def ods_cell(text, rows=1, kind="table-cell", beside=""):
    opening = f'<table:{kind} office:value-type="string" table:number-rows-spanned="{rows}">'
    return f"{opening}{beside}<text:p>{text}</text:p></table:{kind}>"


COVERED = "<table:covered-table-cell/>"


def test_a_merged_ods_cell_holds_for_each_row_whatever_lies_hidden_under_it(load):
    ant = ods_cell("Ant") + ods_cell(3, rows=3) + ods_cell(1) + ods_cell("Bug", rows=2)
    bee = ods_cell("Bee") + COVERED + ods_cell(2) + ods_cell("Old", kind="covered-table-cell")
    cards, _ = load(ods_of(ant, bee, ods_cell("Cat") + COVERED + ods_cell(4)))
    assert [(each.number("attack"), each.text("race")) for each in cards] == [(3, "Bug"), (3, "Bug"), (3, "")]


def test_rows_under_one_merged_name_are_one_card(load):
    top = "".join(ods_cell(each, rows=2) for each in ("Ant", 3, 1, "Bug")) + ods_cell("+1 block")
    [ant], _ = load(ods_of(top, COVERED * 4 + ods_cell("+2 attack while wounded")))
    assert (ant.copies, ant.text("effect")) == (1, "+1 block\n+2 attack while wounded")


def test_a_row_with_numbers_of_its_own_under_a_merged_name_is_a_copy(load):
    numbers = ods_cell(3) + ods_cell(1)
    assert [each.copies for each in load(ods_of(ods_cell("Ant", rows=2) + numbers, COVERED + numbers))[0]] == [2]


def test_the_words_of_a_drawing_are_no_part_of_the_cell_that_it_is_anchored_to(load):
    box = "<draw:g><draw:rect><text:p>Too strong</text:p></draw:rect><draw:line/></draw:g>"
    [ant], _ = load(ods_of(ods_cell("Ant") + ods_cell(3) + ods_cell(1) + ods_cell("Bug", beside=box)))
    assert ant.text("race") == "Bug"


def test_rows_that_repeat_a_card_are_its_copies(load):
    assert [each.copies for each in load(CLEAN + WOLF + WOLF)[0]] == [1, 3]


def test_utf_8_that_mixes_scripts_is_read_as_it_is(load):
    cards, _ = load("Name,Attack,Health\n哄瓜户果哄瓜,5,12\nÉclaireur,3,7\n")
    assert [each.name for each in cards] == ["哄瓜户果哄瓜", "Éclaireur"]


def test_cards_may_be_named_like_sums(load):
    cards, _ = load(f"{CLEAN}Max,3,4,,,\nAverage,1,2,no,Elf,\nTotal Eclipse,11,19,,,\n")
    assert [each.name for each in cards[2:]] == ["Max", "Average", "Total Eclipse"]


def test_a_merged_cell_holds_for_every_row_beside_it(load):
    rows = [["Race", "Name", "Attack", "Health"], ["Elf", "Ash", 1, 2], [None, "Elm", 3, 4], [], ["Orc", "Ug", 5, 6]]
    book, out = openpyxl.load_workbook(io.BytesIO(xlsx(Cards=rows))), io.BytesIO()
    for cells in ("A2:A4", "B3:B4"):
        book.active.merge_cells(cells)
    book.save(out)
    cards = [(each.name, each.text("race"), each.copies) for each in load(out.getvalue())[0]]
    assert cards == [("Ash", "Elf", 1), ("Elm", "Elf", 1), ("Ug", "Orc", 1)]


def test_a_header_that_is_a_trigger_applies_to_the_text_under_it(load):
    cards, _ = load(
        "Name,Attack,Health,Modifier,Ability,Ranged ability\n"
        "A,1,1,+1 move,+2 block,Bolt: deal 3 damage\nB,1,1,,when this attacks: +2 attack,Sings\n"
    )
    assert [each.text("effect").splitlines() for each in cards] == [
        ["+1 move", "ability: +2 block", "Bolt (ranged ability): deal 3 damage"],
        ["when this attacks: +2 attack", "Sings"],
    ]


def test_under_a_lone_ability_header_a_modifier_stays_one_and_that_is_said(load):
    cards, notes = load("Name,Attack,Health,Abilities\nA,1,1,+2 block\nB,1,1,Heal a friend 2\n")
    assert [each.text("effect") for each in cards] == ["+2 block", "ability: Heal a friend 2"]
    assert notes == ["Row 2, A: “+2 block” always holds. If it should not, start it with “ability:”."]


def test_what_is_guessed_or_passed_over_is_said(load):
    _, notes = load("Name,Power,Health,Box,Effect\nImp,1,2,green,+1 attack against Beest\nDemons\nOx,1,1,,moo twice\n")
    assert notes[:3] == [
        "Column “Power” is read as Attack.",
        "Not used: column “Box”.",
        "Row 3 (“Demons”) is passed over as a heading or a remark.",
    ]
    assert "no card has the race “Beest”" in notes[3]
    assert "Row 4, Ox: “moo twice” is kept as a reminder" in notes[4]


LIMITS = {
    "larger than the limit of 20 MB": lambda: b"a" * (MAX_BYTES + 1),
    "limits are 50,000 rows": lambda: HEADER + WOLF * MAX_ROWS,
    "and 200 columns": lambda: "x," * 201 + "\n",
    "a cell is far too long": lambda: HEADER + "x" * 200_000,
    "unpacks to 25. MB": lambda: repacked(xlsx(Cards=ROWS), lambda xml: xml + b" " * 250_000_000),
    "too large once unpacked": lambda: repacked(
        xlsx(Cards=ROWS), lambda xml: xml.replace(b'r="F3"', b'r="XFD1048576"')
    ),
    "of 50,001 rows": lambda: xlsx(Cards=[[1]] * (MAX_ROWS + 1)),
    "too many cells": lambda: ods(ROWS, 1_000_000),
}


@pytest.mark.parametrize("message", LIMITS)
def test_a_file_past_a_limit_is_refused(load, message):
    with pytest.raises(Problem, match=message):
        load(LIMITS[message]())


def test_a_sheet_at_the_row_limit_is_read(load):
    rows = "".join(f"Card {number},1,1\n" for number in range(MAX_ROWS - 1))
    assert len(load("Name,Attack,Health\n" + rows)[0]) == MAX_ROWS - 1


def test_sample_saved_by_a_german_excel():
    cards, notes = load_cards(sample("zizerax/cards_as_saved.csv"), GAME.schema)
    assert [each.name for each in cards] == ["Knight", "Wolf", "Éclaireur", "Bard"]
    scout, bard = cards[2:]
    assert (scout.values["ranged"], scout.values["health"]) == (True, 7)
    kinds = [type(part) for each in (scout, bard) for part in GAME.schema.grammar.read(each.text("effect"))]
    assert kinds == [Effect, Reminder]
    assert "row 1" in notes[0] and "Bard" in notes[1]


def test_sample_with_def_for_health():
    cards, notes = load_cards(sample("sheets/atk_def.xlsx"), GAME.schema)
    assert cards == [card("Elf attack 3 health 2"), card("Dwarf attack 2 health 3")]
    assert notes == ["Column “DEF” is read as Health."]


def test_samples_of_no_game_of_ours():
    schema = Schema((Field("notes", "Notes", "effects"),))

    def cards(name, sheet=None):
        return list(read_cards(open_sheet(sample(f"sheets/{name}"), schema, sheet), schema).cards.values())

    with pytest.raises(WhichSheet, match="Base, Expansion and Resources"):
        cards("three_sheets.xlsx")
    assert [(each.name, each.copies) for each in cards("three_sheets.xlsx", "resources")] == [
        ("Wood", 3),
        ("Metal", 2),
        ("Stone", 1),
    ]
    assert [(each.name, each.text("notes")) for each in cards("newline.csv")] == [("Foo", "a\nb")]
    assert [each.copies for each in cards("qty_named.csv")] == [3, 1]
    assert [row for _, row in open_sheet(sample("sheets/formulas.xlsx"), schema).rows] == [
        ["1", "3", "4"],
        ["2", "4", "6"],
    ]
    with pytest.raises(Problem, match="“h1” is repeated"):
        cards("dup_cols.csv")


def test_fences_headings_and_footnotes_are_no_cards_even_where_a_name_alone_makes_one(tmp_path):
    (tmp_path / "cards.csv").write_text(
        "```\nName,Rank,Life\nAda,Leader,2\nTHE REST\nRat\nThis is only a draft.\n```\n"
    )
    assert [each.name for each in load_cards(tmp_path / "cards.csv", ZARM.schema)[0]] == ["Ada", "Rat"]


@given(st.text("ab ,\nëéÀÉß–×’€", min_size=1) | st.text("ab ,\në–×Дим漢😀Ł", min_size=1))
def test_any_text_comes_back_from_each_encoding(typed):
    # A plain letter between the others, or Windows-1252 could happen to be valid UTF-8.
    typed = "x".join(typed) + "\n# coding: cp1252"
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        saved = typed.encode(encoding, "replace")
        assert as_text(saved, "list") == saved.decode(encoding)


@pytest.mark.parametrize(
    ("content", "words"),
    [(b"%PDF-1.4\n", "is a PDF"), (rb"{\rtf1\ansi Name,Attack}", "rich text"), (CLEAN.encode("utf-16-le"), "as UTF-8")],
)
def test_what_only_looks_like_text_is_named(load, content, words):
    with pytest.raises(Problem, match=words):
        load(content)


def test_a_files_name_need_not_be_utf_8(store, tmp_path):
    (path := tmp_path / os.fsdecode(b"b\xeates.csv")).write_text(CLEAN)
    library = Library(store, GAME)
    apply_import(library, plan_import(library, open_sheet(path, GAME.schema), path.name))
    assert library.own() == EXPECTED
