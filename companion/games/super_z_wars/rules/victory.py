"""The end of the game (S17)."""

from companion.engine.actions import Action, check
from companion.engine.actions.checks import Why
from companion.engine.errors import Unreadable
from companion.engine.play import Outcome
from companion.engine.words import count

from ..state import Play, active_player
from .bag import bag_is_empty, bag_size


def goal(play: Play) -> int | None:
    wanted = play.rules["tokens_to_win"]
    return None if wanted == "none" else int(wanted)


def zombies_ran_out(play: Play) -> bool:
    """A game that began with no Zombies has not run out, or it would be over before its first turn."""
    return bool(play.state.collected) and not play.state.horde and bag_is_empty(play)


def outcome(play: Play) -> Outcome | None:
    playing, wanted = play.state.playing(), goal(play)
    reached = wanted and (max([ledger.tokens for ledger in playing]) >= wanted or zombies_ran_out(play))
    return _most_tokens(play) if reached or len(playing) == 1 else None


def _most_tokens(play: Play) -> Outcome:
    playing = play.state.playing()
    most = max(ledger.tokens for ledger in playing)
    return Outcome(tuple(ledger.seat for ledger in playing if ledger.tokens == most))


class Finish(Action, frozen=True):
    """finish: once the Zombies have run out, end the game on the most tokens"""

    weight = 8

    @check("S17")
    def horde_is_beaten(play: Play) -> Why:
        def why() -> str:
            left = count(bag_size(play) + sum(play.state.horde.values()), "Zombie")
            return f"The horde is not beaten, with {left} left. To stop now, name the winner."

        return None if zombies_ran_out(play) else why

    @staticmethod
    def label(play: Play) -> str:
        return f"{active_player(play)} ends the game"

    @staticmethod
    def do(play: Play) -> None:
        play.agreed = _most_tokens(play)


def concede(play: Play, seat: int) -> None:
    ledger = play.state.ledger(seat)
    if ledger.conceded:
        raise Unreadable(f"{play.player(seat)} has left the game already.")
    ledger.conceded, fight = True, play.state.fight
    if fight and (seat in (play.state.active, fight.defender) or outcome(play)):
        play.state.fight = None
