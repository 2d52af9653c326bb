"""Whom an effect of the short phrases can be aimed at (Z16)."""

from collections.abc import Iterator

from companion.engine.effects import Effect, Reminder, Term, is_kind
from companion.engine.errors import Refusal

from ..state import Fighter, Play
from ..text.meanings import CHOICES
from ..text.table import Battlefield, aim_by
from .front_line import behind, in_front_line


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
    if play.state.has_printed_text:
        table, aim = Battlefield(play), aim_by(user, target)
        for trait in ("unaffected", "cannot be targeted") if wanted.id in CHOICES else ("unaffected",):
            if reason := table.has(target, trait, aim):
                yield Refusal("Z16", f"{target.name} cannot be its target ({reason}).", waivable=True)


def within_aim(play: Play, user: Fighter, effect: Effect, wanted: Term) -> list[Fighter]:
    state = play.state
    armies = [state.army(user.seat)] if wanted.id in ("friend", "friends") else state.foes_of(user.seat)
    fighters = [fighter for army in armies for fighter in army.places.values() if fighter]
    return [target for target in fighters if not any(aim_objections(play, user, effect, wanted, target))]
