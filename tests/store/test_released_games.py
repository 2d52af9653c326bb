"""A store of each format, with a long unfinished game of each title, and where each game stood."""

import gzip
import json
import random
from contextlib import closing
from io import BytesIO
from pathlib import Path

import msgspec
import pytest
from PIL import Image

from companion.cards.games import find_game
from companion.cards.library import Library
from companion.engine.cards import Catalog
from companion.engine.journal import lineage
from companion.engine.match import Match
from companion.store import Store, backups, database
from companion.table.table import Table
from tests.support.golden import flattened

HERE = Path(__file__).parent
STOOD = {int(number): stood for number, stood in json.loads((HERE / "five_games.json").read_text()).items()}
each_game = pytest.mark.parametrize("number", STOOD, ids=[stood["game"] for stood in STOOD.values()])


@pytest.fixture
def released(home, request):
    home.mkdir()
    fixture = HERE / f"five_games_format_{getattr(request, 'param', 1)}.db.gz"
    (home / "tableside.db").write_bytes(gzip.decompress(fixture.read_bytes()))
    with closing(Store(home)) as store:
        yield store


def test_format_1_on_a_disk_that_cannot_be_written_is_read_and_backed_up_as_it_is(home, tmp_path, monkeypatch):
    home.mkdir()
    (home / "tableside.db").write_bytes(gzip.decompress((HERE / "five_games_format_1.db.gz").read_bytes()))
    monkeypatch.setattr(database, "is_read_only", lambda _: True)
    with closing(Store(home)) as store:
        assert (store.pictures.digests("zizerax"), store.pictures.find("zizerax", "Cave Bear")) == ({}, None)
        backups.back_up(store.database, tmp_path / "rescued.tableside")
    assert backups.check(tmp_path / "rescued.tableside") == len(STOOD)


@pytest.mark.parametrize("released", [2], indirect=True)
def test_the_pictures_of_format_2_are_read(released):
    library = Library(released, find_game("zizerax"))
    assert Image.open(BytesIO(library.picture("Cave Bear"))).size == (64, 88)
    assert Image.open(BytesIO(library.art("Cave Bear"))).size == (32, 22)


@each_game
@pytest.mark.parametrize("released", [1, 2], indirect=True)
def test_it_resumes_where_it_stood_and_plays_on(released, number):
    table, stood = Table(released, released.games.find(number)), STOOD[number]
    assert table.session.rewound is None
    assert (table.seq, table.prompt.key) == (stood["seq"], stood["key"])
    assert sorted(table.prompt.lines()) == stood["options"]
    assert flattened(stood["view"]).items() <= flattened(json.loads(msgspec.json.encode(table.view()))).items()
    chance = random.Random(1)
    for _ in range(20):
        if table.prompt:
            assert table.submit(str(table.prompt.sample(chance)))[-1].refusal is None


@each_game
def test_every_input_from_the_start_gives_the_stored_state_and_events(released, number):
    table = Table(released, released.games.find(number))
    match = Match(table.game, table.session.setup, Catalog(released.games.cards(number)))
    for entry in list(lineage(table.session.journal, table.session.last.head))[-2::-1]:
        events = [event.record() for event in match.apply(entry.line, waive=entry.kind == "waiver").events]
        assert match.digest() == entry.digest, entry.line
        assert [each.kind for each in events] == [each.kind for each in entry.events], entry.line
        for found, stored in zip(events, entry.events, strict=True):
            assert stored.data.items() <= json.loads(msgspec.json.encode(found.data)).items(), entry.line
