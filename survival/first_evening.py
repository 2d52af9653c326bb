"""A new owner's first evening: cards are photographed, a lesson is taken, and each game is played out and printed.

The first seat shows its cards to the camera, the second answers from a phone, and both throw plain dice.
"""

import random
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import requests
from msgspec.structs import replace

from benchmarks.rig.launch import environment, faults, the_app
from benchmarks.rig.sensors import every_sensor
from benchmarks.scanning_photos import photograph
from calibration.pictures import Picture
from companion.cards.games import all_games
from companion.cards.library import Library, starter_cards
from companion.engine.game import Game
from companion.engine.words import listing
from companion.printing.printers import Printer, choose_printer
from companion.store import Store
from companion.table.cameras import AREAS
from companion.table.demo_sight import USUAL_AREAS
from companion.table.printed_cards import printed_cards
from drivers.camera.cards.reference import from_jpeg
from drivers.camera.simulator import SimulatedCamera

from .deeds import LayCard, OnThePhone, ThrowDice
from .memory import peak_finding
from .receipts import receipts_finding

_PHOTOGRAPHED, _A_PHOTO, _FEW = 12, 6, 3
_SECOND_SEAT = 3
"""Its place among the phones' addresses."""


def _box_of(store: Store, game: Game[Any]) -> dict[str, Picture]:
    """The starter cards on paper, by name."""
    cards = starter_cards(game)
    faces = map(from_jpeg, printed_cards(store.folder, game.id, cards))
    return {card.name: face for card, face in zip(cards, faces, strict=True)}


def _photograph(store: Store, game: Game[Any], box: dict[str, Picture]) -> int:
    """Some of the cards: the camera knows the rest as Tableside prints them. Returns how many were kept unchanged."""
    (folder := store.folder / f"photos of {game.id}").mkdir()
    faces = random.Random(0).sample(list(box.values()), _PHOTOGRAPHED)
    for at in range(0, len(faces), _A_PHOTO):
        (folder / f"{at}.jpg").write_bytes(photograph(faces[at : at + _A_PHOTO], at)[0])
    program = Path(sys.executable).with_name("tableside")
    command = [str(program), "cards", "scan", str(folder), "--game", game.id, "--yes"]
    subprocess.run(command, env=environment(), capture_output=True, check=False)
    library = Library(store, game)
    printed = {card.key: card.values for card in library.starter()}
    return sum(card.values == printed.get(card.key) for card in library.own() if library.picture(card.name))


def _lay(camera: SimulatedCamera, face: Picture) -> None:
    assert USUAL_AREAS.cards
    camera.put({})
    camera.wait_for_frames(10)
    camera.put({"played": camera.card(face, USUAL_AREAS.cards.middle)})


def _do(deed: object, camera: SimulatedCamera, box: dict[str, Picture], phone: str) -> None:
    assert USUAL_AREAS.dice
    match deed:
        case LayCard(name):
            _lay(camera, box[name])
        case ThrowDice(kind, faces):
            camera.throw(kind, faces, USUAL_AREAS.dice)
        case OnThePhone():
            with requests.Session() as session:
                session.trust_env = False
                session.post(f"{phone}/answer", json=deed._asdict(), timeout=30).raise_for_status()


def run(is_short: bool) -> Iterator[tuple[str, bool]]:
    games = all_games()[1:2] if is_short else all_games()
    with closing(Store()) as store, every_sensor(store) as sensors:
        boxes = [_box_of(store, game) for game in games]
        for game, box in zip(games, boxes, strict=True) if not is_short else ():
            kept = _photograph(store, game, box)
            yield f"{game.title}: {kept} of {_PHOTOGRAPHED} photographed cards are right", kept >= _PHOTOGRAPHED - 1
        store.profiles.keep(AREAS, replace(USUAL_AREAS, seats={}))
        choose_printer(store, Printer(f"serial:{sensors.printer.path}"))
        sensors.camera.lay_nothing()
        titles = [game.title for game in games]
        with the_app("survival.newcomer:play", titles, _FEW if is_short else None, sensors=sensors) as app:
            phone = app.report()[_SECOND_SEAT]
            for game, box in zip(games, boxes, strict=True):
                while not isinstance(told := app.report(), Counter):
                    _do(told, sensors.camera, box, phone)
                counts = listing([f"{number} {what}" for what, number in sorted(told.items())])
                is_right = not any(what.startswith("WRONG") for what in told)
                yield f"{game.title}: {counts}; {faults() or 'no fault'}", is_right and not faults()
            yield receipts_finding(sensors.printer, len(games))
            peak = app.megabytes(peak=True)
    if not is_short:
        yield peak_finding(peak)
