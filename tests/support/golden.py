"""Golden playthroughs: lines in, and the events, questions and views that they gave.

A file has one JSON object a line: the set-up, then a step for each input, with what changed in the view.
To record one again after a rule is corrected: python -m tests.support.golden FILE
"""

import hashlib
import json
import sys
from pathlib import Path

import msgspec

from companion.cards.games import find_game
from companion.engine.cards import Card, Catalog
from companion.engine.errors import Refused
from companion.engine.play import Setup
from companion.engine.session import Session, first_entry
from tests.support.scene import MemoryJournal

FOLDER = Path(__file__).parents[1] / "games" / "golden"


def read(path):
    head, *steps = map(json.loads, path.read_text().splitlines())
    setup = msgspec.json.decode(json.dumps(head["setup"]), type=Setup)
    return setup, msgspec.convert(head["cards"], list[Card]), steps


def write(path, setup, cards, steps):
    head = json.loads(msgspec.json.encode({"setup": setup, "cards": cards}))
    rows = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in (head, *steps))
    path.write_text("\n".join(rows) + "\n")


def flattened(value, path=""):
    """Each leaf by its path. A list has its length too, so that an item too many is noticed."""
    if isinstance(value, dict):
        return {at: leaf for key, each in value.items() for at, leaf in flattened(each, f"{path}/{key}").items()}
    if isinstance(value, list):
        return {f"{path}/#": len(value)} | flattened(dict(enumerate(value)), path)
    return {path: value}


class Playthrough:
    def __init__(self, setup, cards):
        game, catalog = find_game(setup.game), Catalog(cards)
        self.session = Session(game, setup, catalog, MemoryJournal(first_entry(game, setup, catalog)))
        self.view = {}

    def step(self, line):
        try:
            entry = self.session.submit(line)
        except Refused as error:
            refusal = error.refusal
            return {"in": line, "refused": [refusal.rule, refusal.message if refusal.rule else "", refusal.waivable]}
        before, self.view = self.view, flattened(json.loads(msgspec.json.encode(self.session.match.view())))
        return {
            "in": line,
            "line": entry.line,
            "label": entry.label,
            "events": [[event.kind, event.text] for event in entry.events],
            "asks": self._question(),
            "view": {at: leaf for at, leaf in self.view.items() if at not in before or before[at] != leaf},
            "gone": [at for at in before if at not in self.view],
        }

    def _question(self):
        if (prompt := self.session.match.prompt) is None:
            return None
        lines = sorted(prompt.lines())
        return [prompt.key, prompt.seat, prompt.text, len(lines), hashlib.sha256(repr(lines).encode()).hexdigest()[:8]]


if __name__ == "__main__":
    for name in sys.argv[1:]:
        setup, cards, steps = read(Path(name))
        playthrough = Playthrough(setup, cards)
        write(Path(name), setup, cards, [playthrough.step(step["in"]) for step in steps])
