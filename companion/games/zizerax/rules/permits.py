"""What printed texts change about a fighter's actions: what each costs, and who may take it (Z4, Z6, Z7)."""

from ..state import Fighter, Play
from ..text.table import Battlefield, thing_of

_ATTACKS = "attacks since ready"


def reason_for(play: Play, fighter: Fighter, trait: str) -> str:
    return Battlefield(play).has(fighter, trait) if play.state.has_printed_text else ""


def spends(play: Play, fighter: Fighter, trait: str) -> str:
    """The card that gives it a permission, or nothing. One with a limit is used up by this."""
    if not play.state.has_printed_text:
        return ""
    table = Battlefield(play)
    grants = table.grants(thing_of(fighter), trait)
    if grants:
        table.spend(grants[0])
    return grants[0].reason if grants else ""


def note_attack(play: Play, fighter: Fighter) -> None:
    """It comes before the attack exhausts the fighter."""
    if play.state.has_printed_text:
        table, thing = Battlefield(play), thing_of(fighter)
        if fighter.exhausted and not _has_attacks_left(table, fighter):
            spends(play, fighter, "attacks exhausted")
        table.set_tally(thing, _ATTACKS, 1 + (table.tally(thing, _ATTACKS, "round") if fighter.exhausted else 0))


def may_attack_again(play: Play, fighter: Fighter) -> bool:
    """For a fighter that its own attack has exhausted."""
    if not (play.state.has_printed_text and fighter.exhausted):
        return False
    table = Battlefield(play)
    return _has_attacks_left(table, fighter) or bool(table.has(fighter, "attacks exhausted"))


def _has_attacks_left(table: Battlefield, fighter: Fighter) -> bool:
    thing = thing_of(fighter)
    return any(
        0 < table.tally(thing, _ATTACKS, per) <= table.total(thing, f"more attacks a {per}")
        for per in ("turn", "round")
    )
