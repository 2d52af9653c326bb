"""Who stands in the front line, and so who can be aimed at (Z9, Z16)."""

from collections.abc import Iterator

from companion.engine.effects import Effect, Reminder, Term, is_kind
from companion.engine.errors import Refusal

from ..state import FRONT, Fighter, Play
from ..text.meanings import CHOICES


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


def chosen_by(effect: Effect | Reminder) -> Term | None:
    """The first target that the effect's owner has to pick."""
    for clause in () if isinstance(effect, Reminder) else effect.clauses:
        if clause.target and clause.target.id in CHOICES:
            return clause.target
    return None


def aim_objections(play: Play, user: Fighter, effect: Effect, wanted: Term, target: Fighter) -> Iterator[Refusal]:
    if wanted.id in ("friend", "friends"):
        if target.seat != user.seat or target is user:
            yield Refusal("Z16", f"{user.name}'s effect is for another fighter of its own army.")
    elif target.seat == user.seat or play.state.army(target.seat).is_out:
        yield Refusal("Z16", f"{user.name}'s effect is for a foe that is still in the game.")
    elif effect.trigger != "ranged_ability" and not in_front_line(play, target):
        yield behind(play, target, "Z16", f"and {user.name}'s ability is not ranged")
    if wanted.kind and not is_kind(wanted.kind, target.race):
        message = f"{user.name}'s effect is for a {wanted.kind.title()}, which {target.name} is not."
        yield Refusal("Z16", message, waivable=True)


def within_aim(play: Play, user: Fighter, effect: Effect, wanted: Term) -> list[Fighter]:
    state = play.state
    armies = [state.army(user.seat)] if wanted.id in ("friend", "friends") else state.foes_of(user.seat)
    fighters = [fighter for army in armies for fighter in army.places.values() if fighter]
    return [target for target in fighters if not any(aim_objections(play, user, effect, wanted, target))]
