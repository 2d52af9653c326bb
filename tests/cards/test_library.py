import csv
import io

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.cards.exporting import export_cards
from companion.cards.importing import apply_import, describe_change, load_cards, open_sheet, plan_import
from companion.cards.library import Library
from companion.cards.search import CardSearch
from companion.cards.tagging import Retagging, TaggingRun
from companion.engine.cards import Deck
from companion.engine.errors import Problem, Refused
from companion.games.zizerax import GAME
from drivers.observations import TagTapped
from tests.support.hands import uid
from tests.support.zizerax import card

SHEET = "Name,Attack,Health,Qty\nImp,1,2,2\nOx,3,4,1\nYak,5,6,1\n"


@pytest.fixture
def library(store):
    return Library(store, GAME)


@pytest.fixture
def plan(library, tmp_path):
    def planned(content, name="cards.csv", chosen=None):
        (tmp_path / name).write_text(content)
        return plan_import(library, open_sheet(tmp_path / name, GAME.schema), name, chosen)

    return planned


@pytest.fixture
def stocked(library, plan):
    apply_import(library, plan(SHEET))
    return library


def names(cards):
    return [each.name for each in cards]


def test_a_plan_shows_what_would_change_and_stores_nothing(stocked, plan):
    planned = plan(SHEET.replace("Ox,3", "Ox,9") + "Eel,1,1,1\n")
    assert planned.summary == "1 new, 1 changed, 2 unchanged"
    assert describe_change(GAME.schema, *planned.changed[0]) == "Ox: attack 3 → 9"
    assert stocked.find("Ox").number("attack") == 3


def test_an_import_is_all_or_nothing(stocked, plan, monkeypatch):
    before = stocked.own()
    with pytest.raises(Problem, match="Row 6"):
        apply_import(stocked, plan(SHEET + "Eel,1,1,1\nBad,x,1,1\n"))
    stocked.store.database.run(
        "CREATE TEMP TRIGGER fails BEFORE INSERT ON cards WHEN NEW.key = 'eel' BEGIN SELECT RAISE(ABORT, 'disk'); END"
    )
    with pytest.raises(Problem, match="Nothing was changed"):
        apply_import(stocked, plan(SHEET.replace("Ox,", "Bull,") + "Eel,1,1,1\n"))
    assert stocked.own() == before


def test_the_player_can_map_and_unmap_columns(plan):
    sheet = "Wer,Hau,DEF,Zäh\nImp,1,2,3\n"
    assert len(plan(sheet).problems) == 2
    assert plan(sheet, chosen={0: "name", 1: "attack", 2: "block", 3: "health"}).added == [
        card("Imp attack 1 health 3 block 2")
    ]


def test_what_a_sheet_has_no_column_for_is_kept(stocked, plan):
    stocked.save(replace(card("Imp attack 1 health 2 race Demon"), copies=2), was="Imp")
    apply_import(stocked, plan("Name,Attack,Health\nIMP,7,2\n"))
    assert stocked.find("imp") == replace(card("IMP attack 7 health 2 race Demon"), copies=2)


def test_tags_and_decks_survive_a_reimport_and_a_rename_in_the_sheet_or_the_editor(stocked, plan, store):
    store.tags.link(uid(1), GAME.id, "Ox")
    store.decks.save(GAME.id, Deck("Herd", {"ox": 3}))
    apply_import(stocked, plan(SHEET.replace("Ox,3", "Ox,9")))
    assert store.tags.find(uid(1)).card == "Ox"
    apply_import(stocked, plan(SHEET.replace("Ox,3", "Bull,9")))
    assert (store.tags.find(uid(1)).card, names(stocked.own())) == ("Bull", ["Imp", "Bull", "Yak"])
    stocked.save(card("Aurochs attack 1 health 1"), was="Bull")
    assert (store.tags.find(uid(1)).card, stocked.deck("herd").counts) == ("Aurochs", {"Aurochs": 3})


def test_a_twin_in_another_sheet_is_no_rename(stocked, plan):
    apply_import(stocked, plan(SHEET.replace("Ox", "Bull"), "expansion.csv"))
    assert names(stocked.own()) == ["Imp", "Ox", "Yak", "Bull"]


def test_a_card_cannot_take_anothers_name(stocked):
    for was in ("Imp", None):
        with pytest.raises(Problem, match="already have a card called"):
            stocked.save(card("ox attack 1 health 1"), was)


def test_an_own_card_hides_the_starter_card_of_its_name(library):
    library.save(card("Cave Bear attack 1 health 1"))
    assert [each.number("attack") for each in library.cards() if each.name == "Cave Bear"] == [1]
    library.delete("Cave Bear")
    assert len(library.cards()) == len(library.starter()) >= 48


AWKWARD = [
    replace(card('"=1+1" attack 0 health 1 race "@x" effect "+4 attack against Beast\\n-1 move"'), copies=0),
    card('"\'=quoted" attack 1 health 1 race "a;=b, \\"c\\"" ranged yes'),
    card("Total attack 9 health 9"),
    card('"007" attack 1 health 1 effect "http://example.com"'),
    card("Дракон attack 1 health 1"),
]


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx"])
def test_an_export_imports_back_unchanged(library, tmp_path, suffix):
    cards, path = [*AWKWARD, *library.starter()], tmp_path / f"out{suffix}"
    path.write_bytes(export_cards(GAME.schema, cards, suffix))
    assert load_cards(path, GAME.schema)[0] == cards
    path.write_bytes(export_cards(GAME.schema, [], suffix))
    blank = plan_import(library, open_sheet(path, GAME.schema), path.name)
    assert (blank.problems, blank.notes, blank.added) == ([], [], [])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(min_size=1, max_size=12), st.text("'=+-@\",;\t\n aé", max_size=8))
def test_any_text_survives_a_csv(tmp_path, name, effect):
    try:
        made = GAME.schema.card(name, {"attack": "1", "health": "1", "effect": effect})
    except Refused:
        return
    (tmp_path / "out.csv").write_bytes(export_cards(GAME.schema, [made], ".csv"))
    assert load_cards(tmp_path / "out.csv", GAME.schema)[0] == [made]


def test_no_exported_cell_is_a_formula():
    rows = csv.reader(io.StringIO(export_cards(GAME.schema, AWKWARD, ".csv").decode("utf-8-sig")))
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]
    sheet = openpyxl.load_workbook(io.BytesIO(export_cards(GAME.schema, AWKWARD, ".xlsx"))).active
    assert (sheet["A2"].value, sheet["A2"].data_type) == ("=1+1", "s")
    assert sheet.column_dimensions["G"].number_format == "@"


def test_search_ignores_case_and_accents_and_puts_beginnings_first():
    cards = [card(f"{name} attack 1 health 1 race Elf") for name in ("Old Éclaireur", "Éclair", "Ox")]
    search = CardSearch(cards, "race")
    assert names(search.find("ECL")) == ["Éclair", "Old Éclaireur"]
    assert names(search.find("elf ox")) == ["Ox"]


def test_tagging_goes_copy_by_copy_with_skip_and_back(stocked, store):
    run = TaggingRun(stocked, stocked.own())
    assert str(run.slot) == "Imp, copy 1 of 2"
    assert run.tap(TagTapped(uid(1))).linked
    run.tap(TagTapped(uid(2)))
    run.skip()
    assert str(run.slot) == "Yak"
    run.back()
    run.tap(TagTapped(uid(3)))
    assert [(link.card, link.copy) for link in store.tags.of_game(GAME.id)] == [("Imp", 1), ("Imp", 2), ("Ox", 1)]
    assert (str(TaggingRun(stocked, stocked.own()).slot), run.tagged) == ("Yak", 3)


def test_tagging_warns_of_a_tag_in_use_or_one_that_changes(stocked, store):
    run = TaggingRun(stocked, stocked.own()[1:])
    run.tap(TagTapped(uid(1)))
    assert "new number each time" in run.tap(TagTapped("08010203")).message
    assert (run.tap(TagTapped(uid(1))).message, str(run.slot)) == ("That tag is already on Ox.", "Yak")
    assert run.take_over().linked
    assert [link.card for link in store.tags.of_game(GAME.id)] == ["Yak"]


def test_a_lost_tag_is_replaced(stocked, store):
    store.tags.link(uid(1), GAME.id, "Ox")
    run = TaggingRun(stocked, [stocked.find("Ox")])
    run.back()
    assert "old one is forgotten" in run.tap(TagTapped(uid(2))).message
    assert (store.tags.find(uid(1)), store.tags.find(uid(2)).copy) == (None, 1)


def test_the_copies_whose_tags_work_are_tapped_first_so_that_the_right_one_is_replaced(stocked, store):
    for number in (1, 2, 3):
        store.tags.link(uid(number), GAME.id, "Imp")
    run = Retagging(stocked, stocked.find("Imp"))
    assert run.tap(TagTapped(uid(3))).message == "The tag of Imp, copy 3 of 3 works."
    run.tap(TagTapped(uid(1)))
    assert "copy 2 of 3 has a new tag" in run.tap(TagTapped(uid(7))).message and run.slot is None
    assert run.tap(TagTapped(uid(8))).message == "Tagged Imp, copy 4 of 4."
    assert [link.uid for link in store.tags.of_game(GAME.id)] == [uid(1), uid(7), uid(3), uid(8)]


def test_a_tag_that_is_tapped_twice_is_not_offered_for_the_next_copy(stocked):
    run = TaggingRun(stocked, stocked.own())
    run.tap(TagTapped(uid(1)))
    assert not run.tap(TagTapped(uid(1))).linked and run.contested is None
    run.skip()
    assert run.tap(TagTapped(uid(1))).message == "That tag is already on Imp, copy 1."
    assert list(map(str, run.left_out)) == ["Imp, copy 2 of 2", "Ox", "Yak"]


def test_a_copy_with_no_tag_comes_first_and_then_every_other(stocked, store):
    store.tags.link(uid(1), GAME.id, "Imp", 1)
    run = Retagging(stocked, stocked.find("Imp"))
    for number in (7, 8):
        run.tap(TagTapped(uid(number)))
    assert [link.uid for link in store.tags.of_game(GAME.id)] == [uid(8), uid(7)]
