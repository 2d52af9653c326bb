import threading

import pytest
from msgspec.structs import replace

from companion.cards.library import Library, starter_cards
from companion.engine.errors import Problem
from companion.engine.pointing import Touch
from companion.games.varz import GAME as VARZ
from companion.games.zizerax import GAME
from companion.games.zizerax.state import PLACES
from companion.table.inputs import Line
from companion.table.table import Table
from drivers.dice.simulator import COCKED, SIDE_UP
from drivers.observations import DieThrown, TagTapped
from tests.support.hands import uid
from tests.support.played import played
from tests.support.zizerax import CARDS, card


def thrown(side):
    return DieThrown("1", SIDE_UP[side], 3000)


def reopened(table):
    return Table(table.store, table.store.games.find(table.id))


def first_place(table):
    return table.view()["seats"][0]["army"]["f1"]


@pytest.fixture
def fresh(store):
    return Table.start(store, GAME.set_up(), CARDS, seed=1)


@pytest.fixture
def table(fresh):
    for place in PLACES * 2:
        fresh.submit(f"place {place} Pawn")
    return fresh


def test_an_unknown_tag_asks_once_and_is_remembered(fresh, store):
    fresh.observe(TagTapped(uid(1)))
    assert (reopened(fresh).draft.unknown_tag, first_place(fresh)) == (uid(1), None)
    assert "Did you mean Titan?" in fresh.name_tag("Titn")[0].refusal.message
    fresh.name_tag("bow")
    assert first_place(fresh)["name"] == "Bow"
    later = Table.start(store, GAME.set_up(), CARDS)
    later.observe(TagTapped(uid(1)))
    assert (first_place(later)["name"], later.draft.unknown_tag) == ("Bow", "")
    assert later.observe(TagTapped(uid(1)))[0].refusal.rule == "Z2"


def test_a_new_tag_is_asked_about_again_once_the_move_that_it_was_named_for_is_undone(fresh, store):
    fresh.observe(TagTapped(uid(1)))
    fresh.name_tag("bow")
    fresh.submit("undo")
    fresh.observe(TagTapped(uid(1)))
    fresh.name_tag("titan")
    assert [link.card for link in store.tags.of_game(GAME.id)] == [first_place(fresh)["name"]] == ["Titan"]
    for line in ("place f2 Pawn", "undo"):
        fresh.submit(line)
    assert fresh.observe(TagTapped(uid(1)))[0].refusal.rule == "Z2"


def test_one_tag_that_answers_two_questions_in_a_row_is_remarked_on(store):
    table = Table.start(store, VARZ.set_up(), starter_cards(VARZ))
    store.tags.link(uid(1), VARZ.id, "Pyrra")
    first, second = (table.observe(TagTapped(uid(1)))[-1].notice for _ in range(2))
    assert first == "" and "the very same card" in second


def test_a_phone_is_not_taken_for_a_card(fresh):
    assert "new number each time" in fresh.observe(TagTapped("08AABBCC"))[0].notice
    assert not fresh.draft.unknown_tag


def test_a_tag_finds_its_card_after_a_rename_and_one_imported_since(store):
    library = Library(store, GAME)
    library.save(card("Imp attack 1 health 2"))
    store.tags.link(uid(1), GAME.id, "Imp")
    table = Table.start(store, GAME.set_up(), library.cards())
    library.save(card("Devil attack 9 health 9"), was="Imp")
    library.save(card("Late attack 3 health 4"))
    store.tags.link(uid(2), GAME.id, "Late")
    table.observe(TagTapped(uid(1)))
    table.observe(TagTapped(uid(2)))
    army = reopened(table).view()["seats"][0]["army"]
    assert [(army[place]["name"], army[place]["health"]) for place in ("f1", "f2")] == [("Imp", 2), ("Late", 4)]


def test_editing_or_deleting_a_card_never_changes_a_stored_game(store):
    library = Library(store, GAME)
    imp = card("Imp attack 1 health 2")
    library.save(imp)
    table = Table.start(store, GAME.set_up(), library.cards())
    table.submit("place f1 Imp")
    library.save(replace(imp, values=imp.values | {"health": 50}), was="Imp")
    assert reopened(table).view() == table.view()
    library.delete("Imp")
    resumed = reopened(table)
    resumed.submit("place f2 Imp")
    assert resumed.view()["seats"][0]["army"]["f2"]["health"] == 2


def test_a_card_made_in_mid_game_is_kept_for_later(fresh):
    fresh.submit("card Moss Troll attack 6 health 9")
    assert fresh.library.find("moss troll").number("health") == 9


def test_half_a_roll_outlasts_a_restart_and_an_edit_but_not_an_undo(table):
    table.submit("attack f1 f1")
    table.observe(thrown(1))
    table.observe(thrown(2))
    table.submit("set p2 f1 health 9")
    table = reopened(table)
    assert table.draft.faces == (1, -1)
    table.observe(thrown(3))
    assert "rolls + − 0 +" in table.observe(thrown(6))[0].events[0].text
    table.observe(thrown(1))
    table.submit("undo")
    assert table.draft.faces == reopened(table).draft.faces == ()


def test_a_cocked_die_and_a_throw_that_nobody_asked_for_change_nothing(table):
    assert "No roll is being asked for" in table.observe(thrown(1))[0].notice
    table.submit("attack f1 f1")
    assert "cocked" in table.observe(DieThrown("1", COCKED, 3000))[0].notice
    assert table.draft.faces == ()


def test_a_touch_for_an_earlier_prompt_is_ignored(table):
    table.submit("attack f1 f1")
    seq = table.seq
    assert table.submit("roll", seq)
    assert table.submit("roll", seq) == table.point(Touch("p1 f1"), seq) == []
    assert table.prompt.key == "defence-roll"


def test_a_seed_gives_the_same_rolls_with_or_without_a_break(store):
    def rolls(seed, interrupted):
        table = Table.start(store, GAME.set_up(), CARDS, seed)
        lines = [f"place {place} Wall" for place in PLACES * 2] + [
            "attack f1 f1",
            "roll",
            "roll",
            "attack f2 f1",
            "roll",
        ]
        for line in lines:
            table = reopened(table) if interrupted else table
            table.submit(line)
        return [entry.line for entry in store.games.journal(table.id).entries()]

    assert rolls(5, False) == rolls(5, True) != rolls(6, False)


def test_a_second_instance_cannot_play_over_the_first(table):
    other = reopened(table)
    table.submit("exhaust f1")
    assert "Another Tableside" in other.submit("exhaust f2")[0].refusal.message
    assert reopened(table).view() == table.view()


def test_a_full_disk_refuses_the_input_and_loses_nothing(table, store):
    pages = store.database.rows("PRAGMA page_count")[0][0]
    store.database.rows(f"PRAGMA max_page_count={pages}")
    while not (update := table.submit("end")[0]).refusal:
        shown = table.view()
    assert "full" in update.refusal.message
    assert table.view() == reopened(table).view() == shown
    store.database.rows("PRAGMA max_page_count=100000")
    assert not table.submit("end")[0].refusal


def test_a_failure_after_an_input_was_played_is_no_refusal(store):
    table = played(store, inputs=12)

    def fail(_):
        raise Problem("The disk is full.")

    table.on_updates = fail
    played_turn, remark = table.submit("end")
    assert played_turn.events and (remark.refusal, remark.notice) == (None, "The disk is full.")


def test_inputs_from_listeners_and_other_threads_are_played_in_turn_and_all_listeners_hear_them(store):
    table, heard, woken = played(store, inputs=12), ([], []), threading.Event()
    table.inputs.wake = woken.set
    table.inputs.listen(lambda given, _: table.submit("undo") if given == Line("end") else None)
    stops = [table.inputs.listen(lambda given, _, each=each: each.append(given.text)) for each in heard]
    before = table.view()
    table.submit("end")
    assert heard == (["end", "undo"],) * 2 and table.view() == before
    stops[0]()
    phone = threading.Thread(target=lambda: [table.submit("redo", table.seq) for _ in range(2)])
    phone.start()
    phone.join()
    assert woken.is_set() and table.view() == before
    seq = table.seq
    table.inputs.drain()
    assert (table.seq, heard[0], heard[1][2:]) == (seq + 1, ["end", "undo"], ["redo", "redo"])


def test_what_a_card_is_taught_is_kept_in_the_library_and_follows_undo(store):
    library, imp = (
        Library(store, GAME),
        card('Imp attack 3 health 9 effect "Slippery when\\nthe tide is in, and\\nonly then."'),
    )
    library.save(imp)
    table = Table.start(store, GAME.set_up(), [imp])
    while table.prompt.key != "action":
        table.deal()
    table.submit("attack f1 f1")
    while table.prompt.key != "by-hand":
        table.submit("roll")
    table.submit("hand sum -1")
    assert not table.submit("hand always")[-1].refusal
    taught = library.find("Imp")
    assert GAME.schema.explain(taught).is_understood and "the tide" in taught.text("effect")
    table.submit("undo")
    assert library.find("Imp").text("effect").split() == imp.text("effect").split()
    table.submit("redo")
    assert library.find("Imp") == taught
