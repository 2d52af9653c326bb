"""The survival command in its short form, which times nothing."""

import subprocess
import sys

import pytest
from msgspec import json

from companion.store.games import as_text
from survival import NAMES
from survival.evening import growth
from survival.kills import loss
from survival.victims import Shown
from tests.support.played import played


@pytest.mark.parametrize("name", NAMES)
def test_the_app_survives(name, request):
    command = [sys.executable, "-m", "survival", "--short", name]
    result = subprocess.run(command, capture_output=True, text=True, timeout=600, cwd=request.config.rootpath)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "  met  " in result.stdout


def test_a_loss_would_be_noticed(store):
    table = played(store, inputs=20)
    shown = Shown(table.id, table.seq, json.decode(as_text(table.view())), False)
    assert loss(shown) == ""
    assert "another table" in loss(shown._replace(seq=3))
    store.database.run("DELETE FROM entries WHERE seq = 20")
    assert "its journal ends at 19" in loss(shown)


@pytest.mark.parametrize(
    ("hours", "is_met"),
    [
        ((150, 200, 205, 205), True),
        ((150, 200, 260, 205), False),
        ((150, 200, 205, 260), False),
        ((999, 200, 200, 200), False),
    ],
)
def test_memory_that_grows_in_any_hour_would_be_noticed(hours, is_met):
    readings = [(megabytes, 9, 30) for megabytes in hours for _ in range(10)]
    assert all(met for _, met in growth(readings, peak=max(hours))) == is_met


def test_a_peak_between_two_readings_would_be_noticed():
    missed = [line for line, met in growth([(200, 9, 30)] * 40, peak=351) if not met]
    assert missed == ["Megabytes at the peak: 351 (at most 350)"]
