import pytest

from companion.cards.games import find_game
from companion.cards.library import starter_cards
from companion.reports.playtest import Rate
from companion.table.simulation import simulate
from tests.support.command import objects, run


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (0, 0, 0, 1)]
)
def test_wilsons_interval(wins, games, low, high):
    rate = Rate.of("", wins, games)
    assert (rate.low, rate.high) == pytest.approx((low, high), abs=2e-4)


def test_an_overpowered_card_stands_out_whatever_the_cores(tmp_path):
    rows = ["<b>Titan,12,14", *(f"Peasant {number},5,5" for number in range(24))]
    (sheet := tmp_path / "cards.csv").write_text("\n".join(["Name,Attack,Health", *rows]))
    command = "simulate", "zizerax", "--cards", sheet, "--games", 120
    (one,), (two,) = objects(*command, "--cores", 1), objects(*command, "--cores", 2, "-o", tmp_path / "report.html")
    assert one | {"seconds": 0} == two | {"seconds": 0}
    assert one["cards"][0]["name"] == "<b>Titan" and one["cards"][0]["low"] > 0.6
    page = (tmp_path / "report.html").read_text()
    assert "&lt;b&gt;Titan" in page and "<b>" not in page and page.count("<svg") == 4 and "A random player" in page


def test_cards_that_were_never_played_are_listed():
    (report,) = objects("simulate", "zizerax", "--games", 1)
    assert len(report["cards"]) + len(report["never_played"]) == len(starter_cards(find_game("zizerax")))
    assert len(report["never_played"]) >= 24
    assert "random, easy, keen or sharp" in run("simulate", "zizerax", "--skill", "clever", status=1).stderr


def test_the_keen_player_beats_the_random_one_from_the_second_seat():
    game = find_game("zizerax")
    assert simulate(game, game.set_up(), starter_cards(game), 12, 1, ("random", "keen"), cores=2).wins[1] >= 10
