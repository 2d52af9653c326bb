"""One activation of an Enchantment or ability: its objections, its cost and its resolution (K16 to K25)."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion.engine.abilities.records import Happening
from companion.engine.effects import Clause
from companion.engine.errors import Refusal
from companion.engine.events import Reminded
from companion.engine.words import count

from .. import events
from ..facts import CardFacts
from ..names import CALL, ENCHANTMENTS, EQUIPMENT, NORMAL, TRAP
from ..state import Link, Play, Side, Unit, ZoneCard, facts, other, zone_card, zone_spot
from ..text import effects, uses
from ..text.in_play import Source
from ..text.texts import Text
from ..text.vocabulary import needs_pick
from . import changes, deck_lists, picks
from .picks import Need, Picks
from .position import Position
from .timing import bars, circumstances, title_of

_WANTED = {
    "own": "one of your {}Units",
    "friend": "a {}friend",
    "foe": "a {}foe",
    "unit": "a {}Unit",
    "near_friend": "an adjacent friend",
    "near_foe": "an adjacent foe",
}


def zone_size(play: Play) -> int:
    return int(play.rules["zone_size"])


def is_full(play: Play, side: Side) -> bool:
    size = zone_size(play)
    return len(side.zone) >= size and len(side.places) >= size


class Attempt:
    """One card or ability that a player is about to activate, whatever its choices will be."""

    def __init__(self, position: Position, how: str, seat: int, name: str, unit: Unit | None = None) -> None:
        """`how` is a `How`, or "ability" for that of `unit`."""
        self.position, self.play, self.state = position, position.play, position.state
        self.how, self.seat, self.name, self.unit = how, seat, name, unit
        self.side, self.facts = self.state.side(seat), position.cards[name]
        self.is_new = how in ("play", "flip")
        self.equips = self.is_new and self.facts.kind == EQUIPMENT
        self.card: ZoneCard | None = None
        if how == "flip":
            # Which face-down card it was is unknown, so take the one that leaves the most Traps live.
            down = [card for card in self.side.zone if not card.name]
            self.card = down[0 if self.facts.kind == TRAP else -1] if down else None
        elif how == "use":
            active = [card for card in self.side.zone if card.name == name and not card.waiting]
            self.card = min(active, key=lambda card: card.used_on, default=None)
            self.unit = self.state.unit(self.card.bearer) if self.card else None
        self.use = uses.Use(position, how, seat, self.facts, self.unit, self.card) if self.facts.is_worded else None

    @property
    def title(self) -> str:
        return title_of(self.facts, self.how)

    def needs(self) -> list[Need]:
        """The bearer of an Equipment, then what the cost takes, then what the text is aimed at."""
        clauses = self.facts.asks_when_new if self.is_new else self.facts.asks_on_use
        bearer = Need(
            "one of your Units to carry it", lambda _: [unit.cell for unit in _bearers(self.position, self.seat)]
        )
        if self.use and self.equips:
            bearer = self.use.bearer_need() or bearer
        return [*([bearer] if self.equips else []), *map(self._need, clauses), *(self.use.needs() if self.use else ())]

    def _need(self, clause: Clause) -> Need:
        if clause.target is None:
            return picks.zone_need("a card in the other Zone", self.state.side(other(self.seat)))
        kind = clause.target.kind.removesuffix("-type").title().replace("Non-", "non-")
        what = _WANTED[clause.target.id].format(f"{kind} " if kind else "")
        for condition in clause.conditions:
            if condition.id == "in_range" or (condition.id == "on" and clause.action != "boost"):
                what += f" on {condition.kind.title()}" if condition.kind else " in range"
        return Need(f"{what} to give up" if clause.action == "tribute" else what, partial(self._choices, clause))

    def _choices(self, clause: Clause, made: Picks) -> list[str]:
        cells = _spots(
            self.position, self.seat, self.state.units[made[0]] if self.equips else self.unit, clause, self.name
        )
        return [cell for cell in cells if cell not in made] if clause.action == "tribute" else cells

    def ways(self) -> list[Picks]:
        if self.use:
            ways = picks.every_way(self.needs())
            return [way for way in ways if self.how != "play" or has_room(self.play, self.side, self.facts, way)]
        return ways_to_pick(self.position, self.how, self.seat, self.facts, self.unit)

    def objections_to(self, at: Picks) -> Iterator[Refusal]:
        yield from picks.objections(self.state, self.title, "K16", self.needs(), at)
        if self.how == "play" and not has_room(self.play, self.side, self.facts, at):
            yield zone_is_full(self.play, self.seat)

    def hindrances(self) -> Iterator[Refusal]:
        """All objections but those that hang on its choices."""
        if self.how != "ability" and self.facts.kind not in ENCHANTMENTS:
            lacks = f" It has neither {self.facts.lacks.replace(' or ', ' nor ')}."
            yield Refusal("K20", f"{self.name} is no Enchantment.{'' if self.facts.kind else lacks}")
            return
        if self.how == "use" and not self.card:
            yield Refusal("K18", f"{self.play.player(self.seat)} has no active {self.name} in their Zone.")
        if self.is_new:
            yield from deck_lists.objections(self.play, self.seat, self.facts)
        elif (holder := self.card or self.unit) and holder.used_on == self.state.turn:
            yield Refusal("K16", f"{self.title} has been used this turn.", waivable=True)
        yield from bars(circumstances(self.position, self.how, self.seat), self.facts)
        if payer := too_weak(self.position, self.seat, self.facts, self.unit):
            has = f"{payer.name} has {self.position.hp(payer)}"
            yield Refusal("K24", f"{self.title} costs {self.facts.hp_cost} HP, and {has}.", waivable=True)
        if (
            self.how != "ability"
            and self.position.granted
            and (ban := self.position.ban_on_card(self.seat, self.facts))
        ):
            yield Refusal(
                "K16", f"{ban} keeps {self.play.player(self.seat)} from activating {self.name}.", waivable=True
            )
        if self.use:
            yield from self.use.hindrances()
        if (
            self.unit
            and self.how == "ability"
            and (ban := self.position.has(self.unit, "silenced") or self.position.has(self.unit, "muted"))
        ):
            yield Refusal("K16", f"{ban} keeps {self.name} from using its ability.", waivable=True)

    async def choose_and_declare(self, at: Picks) -> None:
        assert self.use is not None
        await self.use.choose_part()
        self.declare(at)

    def declare(self, at: Picks) -> None:
        play, state, side, answered = self.play, self.state, self.side, self.position.link
        picked = [_picked(play, state.side(other(self.seat)), spot) for spot in at]
        ids, paid = [id for id, _ in picked], self.equips + sum(map(needs_pick, self.facts.cost.at_once.clauses))
        on = tuple(name for _, name in (*picked[: self.equips], *picked[paid:]))
        answering = changes.name_of(answered) if answered and answered.seat != self.seat else ""
        play.tell(events.Activated(self.seat, play.player(self.seat), self.how, self.name, on, answering))
        unit = ids[0] if self.equips else self.unit.id if self.unit else 0
        if self.is_new:
            self._put_down(unit)
        elif (holder := self.card or self.unit) and (not self.use or self.use.is_used_up):
            holder.used_on = state.turn
        if self.seat == state.active and state.stage != "stalemate":
            if self.how != "ability":  # K9
                state.activations = max(0, state.activations - 1)
            if self.facts.level == 1 and not answered and not state.sudden_death:
                state.close_combat()
        source = Source(side.seat, self.name, self.unit)  # K24: the cost comes first.
        effects.carry_out(play, source, self.facts.cost.at_once.clauses, ids[self.equips : paid])
        changes.remind(play, f"the cost of {self.name}", self.facts.cost)
        link = Link("ability" if self.how == "ability" else "card", self.seat, self.name, unit, picks=tuple(ids[paid:]))
        link.zone_card, link.again = self.card.id if self.card else 0, not self.is_new
        if self.use:
            self.use.declare(link, self.card)
        if state.recent and self.seat == state.active and not (answered or link.about):
            state.recent = []
        state.chain.add(link)
        effects.fire(Position(play), other(self.seat), link.kind, "card_or_ability")
        if self.position.has_words and (happening := (table := Position(play).table).happening_of(link)):
            table.happened(link.kind, happening.actor, happening.target, happening.tags)

    def _put_down(self, bearer: int) -> None:
        side, kind = self.side, self.facts.kind
        side.shown[self.name] = side.shown.get(self.name, 0) + 1
        if self.card is None:
            side.hand = max(0, side.hand - 1)
            self.card = ZoneCard(self.state.new_id())
            side.zone.append(self.card)
        if kind in (NORMAL, CALL):  # K20
            side.zone.remove(self.card)
            self.card = None
        else:
            self.card.name, self.card.kind, self.card.turns = self.name, kind, self.facts.turns
            self.card.bearer, self.card.waiting = bearer, True


def too_weak(position: Position, seat: int, card: CardFacts, unit: Unit | None) -> Unit | None:
    """The Unit that would pay the card's cost in HP, if it cannot."""
    payer = card.hp_cost and (unit or position.state.hero(seat))
    return payer if payer and position.hp(payer) <= card.hp_cost else None


def has_room(play: Play, side: Side, card: CardFacts, at: Picks) -> bool:
    """For a card from the hand."""
    if card.kind in (NORMAL, CALL) or not is_full(play, side):
        return True
    bearer = play.state.units.get(at[0]) if card.kind == EQUIPMENT and at else None
    return ZoneCard(0, kind=card.kind, bearer=bearer.id if bearer else 0).place in side.places


def ways_to_pick(position: Position, how: str, seat: int, card: CardFacts, unit: Unit | None) -> list[Picks]:
    """The picks that meet `Attempt.needs`, and for which the Zone has room."""
    is_new, name = how in ("play", "flip"), card.card.name
    clauses = card.asks_when_new if is_new else card.asks_on_use
    ways: list[Picks]
    if not (is_new and card.kind == EQUIPMENT):
        ways = _with_picks(position, seat, unit, clauses, (), name) if clauses else [()]
    elif clauses:
        army = _bearers(position, seat)
        ways = [way for bearer in army for way in _with_picks(position, seat, bearer, clauses, (bearer.cell,), name)]
    else:
        ways = (
            [(unit.cell,) for unit in _bearers(position, seat)]
            if position.granted
            else list(zip(position.squares_of(seat)))
        )
    if how == "play" and card.kind not in (NORMAL, CALL) and is_full(position.play, side := position.state.side(seat)):
        return [way for way in ways if has_room(position.play, side, card, way)]
    return ways


def _bearers(position: Position, seat: int) -> list[Unit]:
    return [unit for unit in position.state.army(seat) if not position.has(unit, "cannot be equipped")]


def _with_picks(
    position: Position, seat: int, unit: Unit | None, clauses: Sequence[Clause], made: Picks, name: str
) -> list[Picks]:
    if len(clauses) == 1 and not made:
        return list(zip(_spots(position, seat, unit, clauses[0], name)))
    ways = [made]
    for clause in clauses:
        spots = _spots(position, seat, unit, clause, name)
        ways = [(*way, spot) for way in ways for spot in spots if clause.action != "tribute" or spot not in way]
    return ways


def _spots(position: Position, seat: int, unit: Unit | None, clause: Clause, name: str) -> list[str]:
    spots = _meant(position, seat, unit, clause)
    if "cannot be targeted" not in position.granted or clause.target is None or clause.action == "tribute":
        return spots
    table, units = position.table, position.state.units
    aim = Happening("aim", table.thing(unit) if unit else table.player(seat), tags=table.tags_of_card(name))
    return [cell for cell in spots if not table.has(units[cell], "cannot be targeted", aim)]


def _meant(position: Position, seat: int, unit: Unit | None, clause: Clause) -> list[str]:
    if clause.target is None:
        return list(map(zone_spot, range(len(position.state.side(other(seat)).zone))))
    if clause.target.id in ("own", "foe") and not (clause.target.kind or clause.conditions):
        return position.squares_of(seat if clause.target.id == "own" else other(seat))
    return [each.cell for each in position.reached(Source(seat, "", unit), clause)]


def zone_is_full(play: Play, seat: int) -> Refusal:
    places = count(zone_size(play), "place")
    return Refusal(
        "K21", f"{play.player(seat)}'s Zone has {places}, all taken. Discard from it to make room.", waivable=True
    )


def _picked(play: Play, foe: Side, spot: str) -> tuple[int, str]:
    picked = play.state.units.get(spot) or zone_card(foe, spot)
    assert picked is not None
    return picked.id, picked.name or "a face-down card"


def resolve(play: Play, link: Link) -> None:
    state, text = play.state, facts(play, link.name).text
    side = state.side(link.seat)
    card = next((card for card in side.zone if card.id == link.zone_card), None)
    if link.cancelled:
        if card and not link.again:
            changes.leave_zone(play, side, card, "it was cancelled")
    elif link.zone_card and not card:
        play.tell(events.Noted(f"{link.name} has left the Zone, and does nothing"))
    else:
        if card:
            card.waiting = False
        effects.carry_out(play, effects.source_of(play, link), effects.act_of_link(play, link).clauses, link.picks)
        if link.text:
            uses.resolve(play, link)
        if text.reading.by_hand and text.at_once.clauses:
            # A Unit Call makes its Call even if its text is not understood.
            play.tell(events.Noted(f"Tableside makes one Call for {link.name}, and the rest is by hand"))
        changes.remind(play, link.name, text)
        if text == Text():
            play.tell(Reminded(link.name, "do what the card says"))
        if card and card.kind == TRAP and not card.turns and card in side.zone:
            side.zone.remove(card)
