"""A stored game as it stood after any one of its inputs."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from .cards import Catalog
from .game import Game
from .journal import Entry, Journal, lineage
from .match import Match
from .play import S, Setup


class Kept(NamedTuple):
    """The state after an entry that has no checkpoint of its own."""

    snapshot: bytes
    since_checkpoint: int


def with_defaults(game: Game[Any], setup: Setup) -> Setup:
    """A switch that was added after the game began takes its default."""
    return replace(setup, rules={switch.name: switch.values[0] for switch in game.switches} | setup.rules)


def replay(
    game: Game[S], setup: Setup, cards: Catalog, journal: Journal, head: int, kept: Mapping[int, Kept] = {}
) -> tuple[Match[S], int, Entry | None]:
    """From the nearest checkpoint: the match, the number of entries since, and the first that disagrees.

    What is `kept`, by the numbers of entries, saves replaying from so far back.
    """
    pending: list[Entry] = []
    for base in lineage(journal, head):
        snapshot, since = kept.get(base.seq, (base.snapshot, 0))
        is_start = base.kind == "start"
        if match := Match(game, setup, cards) if is_start else _checkpoint(game, setup, cards, snapshot, base.digest):
            break
        pending.append(base)
    assert match is not None
    diverged = next((entry for entry in reversed(pending) if not _agrees(match, entry)), None)
    return match, since + len(pending), diverged


def _checkpoint(game: Game[S], setup: Setup, cards: Catalog, snapshot: bytes | None, digest: str) -> Match[S] | None:
    """One that is damaged, or of a shape that the game no longer has, is passed over. Its inputs still replay."""
    if snapshot is None:
        return None
    try:
        match = Match(game, setup, cards, snapshot)
    except Exception:
        return None
    return match if match.digest() == digest else None


def _agrees(match: Match[Any], entry: Entry) -> bool:
    if entry.prompt != (match.prompt.key if match.prompt else ""):
        return False
    try:
        match.apply(entry.line, waive=entry.kind == "waiver")
    except Exception:
        return False
    return match.digest() == entry.digest
