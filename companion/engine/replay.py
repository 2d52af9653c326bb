"""A stored game as it stood after any one of its inputs."""

from typing import Any

from msgspec.structs import replace

from .cards import Catalog
from .game import Game
from .journal import Entry, Journal, lineage
from .match import Match
from .play import S, Setup


def with_defaults(game: Game[Any], setup: Setup) -> Setup:
    """A switch that was added after the game began takes its default."""
    return replace(setup, rules={switch.name: switch.values[0] for switch in game.switches} | setup.rules)


def replay(
    game: Game[S], setup: Setup, cards: Catalog, journal: Journal, head: int
) -> tuple[Match[S], int, Entry | None]:
    """From the nearest checkpoint: the match, the number of entries since, and the first that disagrees."""
    pending: list[Entry] = []
    for base in lineage(journal, head):
        if match := Match(game, setup, cards) if base.kind == "start" else _checkpoint(game, setup, cards, base):
            break
        pending.append(base)
    assert match is not None
    return match, len(pending), next((entry for entry in reversed(pending) if not _agrees(match, entry)), None)


def _checkpoint(game: Game[S], setup: Setup, cards: Catalog, entry: Entry) -> Match[S] | None:
    """One that is damaged, or of a shape that the game no longer has, is passed over. Its inputs still replay."""
    if entry.snapshot is None:
        return None
    try:
        match = Match(game, setup, cards, entry.snapshot)
    except Exception:
        return None
    return match if match.digest() == entry.digest else None


def _agrees(match: Match[Any], entry: Entry) -> bool:
    if entry.prompt != (match.prompt.key if match.prompt else ""):
        return False
    try:
        match.apply(entry.line, waive=entry.kind == "waiver")
    except Exception:
        return False
    return match.digest() == entry.digest
