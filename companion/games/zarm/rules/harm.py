"""Losing and regaining Life (M27, M30)."""

from msgspec.structs import replace

from companion.engine.abilities.records import Happening
from companion.engine.events import Modifier, total
from companion.engine.language import common

from .. import events
from ..state import DISENGAGEMENT, Clash, Doom, Figure, Play
from ..text.arena import Arena
from .odds import ARMOUR, after_armour, is_armoured


def hurt(
    play: Play, doom: Doom, base: int, cause: str, extra: tuple[Modifier, ...] = (), armoured: bool = False
) -> int:
    """`doom` names the figure, and is what awaits it if this kills. Gives the damage."""
    state = play.state
    figure, full = state.figures[doom.figure], base + total(extra)
    amount, by_seat = after_armour(full, armoured), 0 if doom.killer is None else state.figures[doom.killer].seat
    modifiers = (*extra, ARMOUR) if 0 < amount < full else extra
    play.tell(events.Damaged(by_seat, figure.name, cause, modifiers, amount, figure.life))
    figure.life = max(0, figure.life - amount)
    if not figure.life:
        clash = state.clash
        if clash and clash.defender == figure.index and _is_leaving(play, clash):
            doom = replace(doom, at=clash.at)
        state.dying.append(doom)
    return amount


def _is_leaving(play: Play, clash: Clash) -> bool:
    """M18. A figure that an attack has pushed is not where it was struck either, but it has arrived."""
    is_parting = clash.kind == DISENGAGEMENT or not play.state.has_texts
    return is_parting and clash.at != play.state.figures[clash.defender].cell and play.setup.edition >= 4


def wound(arena: Arena, doom: Doom, by: Figure | None, base: int, cause: str, tags: tuple[str, ...]) -> bool:
    """Damage that no dice decide, less what texts and earth take off it."""
    figure = arena.state.figures[doom.figure]
    if not (figure.cell and figure.life):
        return False
    _, changes = arena.damage_to(Happening("damage", arena.thing_if(by), arena.thing(figure), tags, base))
    amount = hurt(arena.play, doom, base, cause, tuple(changes), is_armoured(arena.play, figure, figure.cell))
    if amount:
        arena.note("damage", by, figure, *tags, amount=amount)
    return amount > 0


def heal(play: Play, figure: Figure, amount: int) -> bool:
    arena, before = Arena(play), figure.life
    after = min(play.state.units[figure.unit].stats["life"], before + amount)
    if not (figure.cell and 0 < before < after) or arena.why(figure, common.CANNOT_BE_HEALED.name):
        return False
    play.tell(events.Healed(figure.name, before, after))
    figure.life = after
    arena.note("heal", None, figure, amount=after - before)
    return True
