"""What a Skill, a Spil or a Hero can be made to do in its owner's Main phase, and V-Sync (V11, V17, V18)."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from companion.engine.abilities.records import Text
from companion.engine.abilities.selecting import Scope
from companion.engine.actions import Action, Kind, Pick, check, checks, derives, finds
from companion.engine.actions.slots import ANY_NUMBER_OF_WORDS
from companion.engine.errors import Refusal, Unreadable
from companion.engine.notation import keyword, read_number
from companion.engine.words import count, fold, shorten

from .. import events
from ..state import Play, Skill, Unit
from ..text import choosing, using
from ..text.facts import Front
from ..text.printed import say_ways
from ..text.table import Table
from . import changes
from .paying import PLACE
from .position import Position, Source, source_of
from .slots import HEX, need_a_name


def _is_once_a_turn(front: Front) -> bool:
    return front.text.ability is not None and front.text.ability.trigger == "once"


def _printed(position: Position, card: Unit | Skill, front: Front) -> Text | None:
    """The card's text, if what it can be made to do is read in the language of printed cards."""
    if position.table is None or front.text.ability or not front.is_usable:
        return None
    if isinstance(card, Unit):
        return position.table.text_of(card)
    place = next(place for place, skill in enumerate(position.state.own.holder, 1) if skill is card)
    return position.table.skill_text(position.state.active, place)


def _hindrances(position: Position, card: Unit | Skill, source: Source, front: Front) -> Iterator[Refusal]:
    if text := _printed(position, card, front):
        if card.synced:
            yield Refusal("V17", f"{card.name} is Synced.", waivable=True)
        yield from (Refusal("V11", why, waivable=True) for why in using.hindrances(Table(position), text))
        return
    if front.text.ability is None:
        yield Refusal("V11", f"{card.name} has no ability that Tableside can use.")
    if isinstance(card, Unit) and _is_once_a_turn(front) and card.used_on == position.state.turn:
        yield Refusal("V11", f"{card.name}'s ability has been used this turn.", waivable=True)
    if card.synced and (position.play.setup.edition >= 2 or not _is_once_a_turn(front)):
        yield Refusal("V17", f"{card.name} is Synced.", waivable=True)
    if need := choosing.lacking(position, source, front.needs):
        yield Refusal("V11", f"{card.name} needs {need.what}, and there is none.", waivable=True)


def _use(position: Position, card: Unit | Skill, source: Source, front: Front) -> None:
    if text := _printed(position, card, front):
        position.state.using = text
        return
    if isinstance(card, Unit) and _is_once_a_turn(front):
        card.used_on = position.state.turn
    else:
        card.synced = True
        position.play.tell(events.Turned(card.name, synced=True))
        if table := position.table:
            places = [place for place, skill in enumerate(position.state.own.holder, 1) if skill is card]
            thing = table.thing_of(card) if isinstance(card, Unit) else table.skill_at(source.seat, places[0])
            table.happened("sync", target=thing)
    if front.text.ability and front.text.ability.clauses:
        changes.queue(position, source, front.text.ability)
    else:
        changes.remind(position, card.name, front)


def _units_with_abilities(turn: Position) -> list[str]:
    names, seat = turn.card_set.with_abilities, turn.state.active
    return [unit.cell for unit in turn.state.units.values() if unit.name in names and unit.seat == seat]


class Use(Action, frozen=True):
    """use c4: use the ability of a Spil or Hero; use 3 or use Forge, that of a Skill"""

    button, button_after, weight = "Use its ability", 1, 0.3
    cell: Annotated[str, Pick(HEX, _units_with_abilities)]

    @finds("V11")
    def unit(turn: Position, cell: str) -> Unit | str:
        unit, seat = turn.state.units.get(cell), turn.state.active
        return unit if unit and unit.seat == seat else f"{turn.play.player(seat)} has no card on {cell}."

    @checks
    def is_able(turn: Position, unit: Unit) -> Iterator[Refusal]:
        return _hindrances(turn, unit, source_of(unit), turn.front(unit))

    @staticmethod
    def label(unit: Unit) -> str:
        return f"Use {unit.name}"

    @staticmethod
    def do(turn: Position, unit: Unit) -> None:
        _use(turn, unit, source_of(unit), turn.front(unit))


def place_of(play: Play, name: str) -> int | None:
    """In the active player's Holder, of such a Skill that is ready if there is one."""
    holder = enumerate(play.state.own.holder, 1)
    places = [(skill.synced, place) for place, skill in holder if fold(skill.name) == fold(name)]
    return min(places)[1] if places else None


class _PlaceOrName(Kind):
    words = ANY_NUMBER_OF_WORDS

    def read(self, play: Play, words: Sequence[str]) -> int:
        need_a_name(words)
        if len(words) == 1 and keyword(words[0]).isdigit():
            return read_number(words[0], PLACE.allowed, PLACE.what)
        if place := place_of(play, name := " ".join(words)):
            return place
        raise Unreadable(f"{play.player(play.state.active)}'s Holder has no Skill called “{shorten(name)}”.")


def _skills_with_abilities(turn: Position) -> list[int]:
    names = turn.card_set.with_abilities
    return [place for place, skill in enumerate(turn.state.own.holder, 1) if not skill.synced and skill.name in names]


class UseSkill(Action, frozen=True):
    form, weight = "use {place}", 0.5
    place: Annotated[int, Pick(_PlaceOrName(), _skills_with_abilities, pointed=False)]

    @finds("V11")
    def skill(play: Play, place: int) -> Skill | str:
        holder = play.state.own.holder
        if place <= len(holder) and holder[place - 1].name:
            return holder[place - 1]
        return f"{play.player(play.state.active)} has no face-up Skill at place {place}."

    @checks
    def is_able(turn: Position, skill: Skill) -> Iterator[Refusal]:
        return _hindrances(turn, skill, Source(turn.state.active, skill.name), turn.cards[skill.name].faces[0])

    @staticmethod
    def label(skill: Skill) -> str:
        return f"Use {skill.name}"

    @staticmethod
    def do(turn: Position, skill: Skill) -> None:
        _use(turn, skill, Source(turn.state.active, skill.name), turn.cards[skill.name].faces[0])


class VSync(Action, frozen=True):
    """vsync: turn your Hero to its stronger face"""

    synonyms, weight = ("v-sync",), 0.3

    @derives
    def hero(play: Play) -> Unit | None:
        return play.state.hero(play.state.active)

    @check("V18")
    def is_the_first(hero: Unit) -> str | None:
        return f"{hero.name} has V-Synced already." if hero.evolved else None

    @checks
    def meets_its_condition(turn: Position, hero: Unit) -> Iterator[Refusal]:
        side, needs = turn.state.own, turn.cards[hero.name].condition
        if printed := turn.cards[hero.name].printed_ways:
            table = Table(turn)
            if not any(Scope(table, table.text_of(hero)).holds(way.conditions) for way in printed):
                why = f"{hero.name} V-Syncs only {say_ways(printed)}."
                yield Refusal("V18", why, waivable=True)
        if needs is None:
            return
        if side.level < needs.level:
            why = f"{hero.name} V-Syncs from level {needs.level}, and is at level {side.level}."
            yield Refusal("V18", why, waivable=True)
        if needs.life and (life := turn.left(hero)) > needs.life:
            yield Refusal("V18", f"{hero.name} V-Syncs at {needs.life} Life or less, and has {life}.", waivable=True)
        if len(side.abyss) < needs.abyss:
            why = f"{hero.name} V-Syncs with {count(needs.abyss, 'card')} in the Abyss, which has {len(side.abyss)}."
            yield Refusal("V18", why, waivable=True)

    @staticmethod
    def label() -> str:
        return "V-Sync"

    @staticmethod
    def do(turn: Position, hero: Unit) -> None:
        changes.evolve(turn, hero)
