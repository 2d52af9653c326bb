import json

import cv2

from calibration.areas import Area, Areas
from companion.cards.library import Library
from companion.games.zizerax import GAME
from companion.reports.card_images import draw_cards
from companion.table.cameras import AREAS
from drivers.camera.cards.reference import from_jpeg
from tests.support.card_table import FACES, STRANGER, photo
from tests.support.command import Conversation, run


def test_see_names_cards_and_passes_over_bad_files_in_the_folder_and_among_the_pictures(tmp_path):
    (folder := tmp_path / "cards").mkdir()
    assert "no picture of a card" in run("see", "x.jpg", "--cards", folder, status=1).stderr
    cv2.imwrite(str(folder / "Éclair v1.2.PNG"), FACES["Card 0"])
    for name in ("broken.jpg", "._hidden.jpg", "notes.txt"):
        (folder / name).write_text("no picture")
    (table := tmp_path / "table.jpg").write_bytes(photo((FACES["Card 0"], (-60, 0), 200), (STRANGER, (60, 0))))
    result = run("see", folder / "broken.jpg", table, "--cards", folder, "--json", status=1)
    bad, good = map(json.loads, result.stdout.splitlines())
    assert good == {"cards": [{"name": "Éclair v1.2"}], "unknown": 1}
    assert (bad["cards"], bad["unknown"]) == ([], 0) and "broken.jpg" in bad["error"]
    assert "That card will not be known" in result.stderr and "hidden" not in result.stderr


def test_areas_are_marked_in_the_terminal_and_a_printed_card_and_a_strange_one_are_played(tmp_path, store):
    run("calibrate", "area", "cards", "--corner", "0.9,0", "--corner", "0,1")
    assert "outside" in run("calibrate", "area", "p1", "--corner", "0,0", "--corner", "640,480", status=1).stderr
    assert store.profiles.find(AREAS, Areas) == Areas(cards=Area((0, 0, 0.9, 1)))
    (sheet := tmp_path / "cards.csv").write_text("name,attack,health\nPawn,5,10\nOgre,9,12\n")
    ogre = from_jpeg(
        next(draw_cards(Library(store, GAME), [GAME.schema.card("Ogre", {"attack": "9", "health": "12"})]))
    )
    (folder := tmp_path / "frames").mkdir()
    (folder / "1.jpg").write_bytes(photo((ogre, (-60, 0), 10)))
    (folder / "2.jpg").write_bytes(photo((ogre, (-60, 0), 10), (STRANGER, (40, 0))))
    with Conversation("play", "zizerax", "--cards", sheet, "--camera", folder) as game:
        assert game.hear()["view"]["seats"][0]["army"]["f1"]["name"] == "Ogre"
        assert game.hear()["prompt"]["text"] == "Which card is this?"
        assert game.say("tag Pawn")["view"]["seats"][0]["army"]["f2"]["name"] == "Pawn"
