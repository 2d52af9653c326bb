"""Who stands in the front line (Z9)."""

from companion.engine.errors import Refusal

from ..state import FRONT, Fighter, Play


def in_front_line(play: Play, fighter: Fighter) -> bool:
    """Z9: a rear fighter with nobody before it counts."""
    if fighter.place in FRONT:
        return True
    army, ahead = play.state.armies[fighter.seat - 1], "f" + fighter.place[1:]
    if not fighter.place or army.places[ahead]:
        return False
    return not (ahead in army.gaps and army.reserves and play.is_on("gap_shields"))


def behind(play: Play, fighter: Fighter, rule: str, consequence: str) -> Refusal:
    """Why a fighter that is not in the front line is in the way of something."""
    ahead = "f" + fighter.place[1]
    if shield := play.state.at(fighter.seat, ahead):
        return Refusal(
            rule, f"{fighter.name} on {fighter.place} stands behind {shield.name}, {consequence}.", waivable=True
        )
    message = f"{fighter.name} on {fighter.place} is behind a gap that a Reserve will fill, {consequence}."
    return Refusal("Z9" if rule == "Z8" else rule, message, waivable=True)
