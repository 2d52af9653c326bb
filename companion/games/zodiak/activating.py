"""Enchantments and abilities: when they may be activated, what they ask for, and their resolution (K16 to K25)."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from companion.engine.effects import Clause
from companion.engine.errors import Refusal
from companion.engine.events import Reminded
from companion.engine.words import count

from . import changes, effects, events, picks, stock
from .answers import Ability, Activate
from .field import SUMMONING_LINES
from .names import CALL, ENCHANTMENTS, EQUIPMENT, NORMAL, TRAP
from .picks import Need, Picks
from .state import ACTION_2, COMBAT, Link, Play, Side, ZoneCard, other, profile, zone_card
from .survey import Source, Survey
from .texts import Act, Text
from .vocabulary import ATTACK_TRIGGERS, needs_pick

_ANSWERS = {
    **dict.fromkeys(ATTACK_TRIGGERS, (("attack",), "an attack")),
    "card": (("card",), "an Enchantment"),
    "ability": (("ability",), "an ability"),
    "card_or_ability": (("card", "ability"), "an Enchantment or ability"),
}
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
    return len(side.places) >= zone_size(play)


class Attempt:
    """One card or ability that a player is about to activate, whatever its choices will be."""

    def __init__(self, survey: Survey, answer: Activate | Ability, link: Link | None) -> None:
        """`link` is what it would answer. An ability's Unit must be on the field."""
        self.survey, self.answer, self.link = survey, answer, link
        self.play, self.state = play, state = survey.play, survey.state
        self.card: ZoneCard | None = None
        self.unit = state.units[answer.cell] if isinstance(answer, Ability) else None
        if isinstance(answer, Activate):
            self.how, self.seat, self.name = str(answer.how), answer.seat or state.active, answer.card
        else:
            self.how, self.seat, self.name = "ability", state.units[answer.cell].seat, state.units[answer.cell].name
        self.side, self.profile = state.side(self.seat), profile(play, self.name)
        self.is_new = self.how in ("play", "flip")
        self.act = self.profile.text.at_once if self.is_new else self.profile.text.on_use or Act()
        self.equips = self.is_new and self.profile.kind == EQUIPMENT
        if self.how == "flip":
            # Which face-down card it was is unknown, so take the one that leaves the most Traps live.
            down = [card for card in self.side.zone if not card.name]
            self.card = down[0 if self.profile.kind == TRAP else -1] if down else None
        elif self.how == "use":
            up = [card for card in self.side.zone if card.name == self.name and not card.waiting]
            self.card = min(up, key=lambda card: card.used_on, default=None)
            self.unit = state.unit(self.card.bearer) if self.card else None

    @property
    def title(self) -> str:
        return f"{self.name}'s ability" if self.how == "ability" else self.name

    def needs(self) -> list[Need]:
        """The bearer of an Equipment, then what the cost takes, then what the text is aimed at."""
        clauses = filter(needs_pick, (*self.profile.cost.at_once.clauses, *self.act.clauses))
        bearer = Need("one of your Units to carry it", lambda _: [unit.cell for unit in self.state.army(self.seat)])
        return [bearer] * self.equips + list(map(self._need, clauses))

    def _need(self, clause: Clause) -> Need:
        if clause.target is None:
            return picks.zone_need("a card in the other Zone", self.state.side(other(self.seat)))
        kind = clause.target.kind.removesuffix("-type").title().replace("Non-", "non-")
        what = _WANTED[clause.target.id].format(f"{kind} " * bool(kind))
        for condition in clause.conditions:
            if condition.id == "in_range" or (condition.id == "on" and clause.action != "boost"):
                what += f" on {condition.kind.title()}" if condition.kind else " in range"
        return Need(what + " to give up" * (clause.action == "tribute"), partial(self._choices, clause))

    def _choices(self, clause: Clause, made: Picks) -> list[str]:
        source = Source(self.seat, self.name, self.state.units[made[0]] if self.equips else self.unit)
        cells = [unit.cell for unit in self.survey.reached(source, clause)]
        return [cell for cell in cells if cell not in made] if clause.action == "tribute" else cells

    def ways(self) -> Iterator[Activate | Ability]:
        if not any(self.hindrances()):
            ways = picks.every_way(self.needs())
            yield from (replace(self.answer, at=made) for made in ways if self._has_room(made))

    def objections(self) -> Iterator[Refusal]:
        yield from self.hindrances()
        yield from picks.objections(self.state, self.title, "K16", self.needs(), self.answer.at)
        if not self._has_room(self.answer.at):
            yield zone_is_full(self.play, self.seat)

    def _has_room(self, at: Picks) -> bool:
        kind = self.profile.kind
        if self.how != "play" or kind in (NORMAL, CALL) or not is_full(self.play, self.side):
            return True
        bearer = self.state.units.get(at[0]) if self.equips and at else None
        return ZoneCard(0, kind=kind, bearer=bearer.id if bearer else 0).place in self.side.places

    def hindrances(self) -> Iterator[Refusal]:
        """All objections but those that hang on its choices."""
        if self.how != "ability" and self.profile.kind not in ENCHANTMENTS:
            lacks = f" It has neither {self.profile.lacks.replace(' or ', ' nor ')}." * (not self.profile.kind)
            yield Refusal("K20", f"{self.name} is no Enchantment.{lacks}")
            return
        yield from self._whereabouts()
        if self.state.stage != "stalemate":
            yield from self._timing()
        yield from self._means()

    def _whereabouts(self) -> Iterator[Refusal]:
        state, player, name, is_trap = self.state, self.play.player(self.seat), self.name, self.profile.kind == TRAP
        if self.how == "play" and not state.sudden_death and state.stage != "stalemate":
            if self.seat != state.active:
                yield Refusal("K18", f"In the other's turn, {player} can activate only cards in their Zone.", True)
            if is_trap:
                yield Refusal("K22", f"{name} is a Trap, and has to be set face down first.", True)
        if self.how == "play" and not self.side.hand:
            yield Refusal("K6", f"{player} has no card in hand.", True)
        if self.how in ("flip", "use") and not self.card:
            lacking = "face-down card" if self.how == "flip" else f"active {name}"
            yield Refusal("K18", f"{player} has no {lacking} in their Zone.")
        if self.how == "flip" and is_trap and self.card and self.card.set_on >= state.turn and not state.sudden_death:
            yield Refusal("K22", f"{name} was set this turn, and is live from the next.", True)
        if self.is_new:
            yield from stock.objections(self.play, self.seat, self.profile)
        elif not self.profile.text.on_use:
            yield Refusal("K16", f"{name} has nothing to activate.")
        elif (holder := self.card or self.unit) and holder.used_on == state.turn:
            yield Refusal("K16", f"{self.title} has been used this turn.", True)
        in_zone = self.how in ("flip", "use") or (self.how == "play" and self.profile.kind not in (NORMAL, CALL))
        if in_zone and state.turn <= state.locked_until:
            yield Refusal("K38", f"Pisces keeps the Zones quiet until turn {state.locked_until} is over.", True)

    def _timing(self) -> Iterator[Refusal]:
        state, link, is_card = self.state, self.link, self.how != "ability"
        level = 3 if state.sudden_death and is_card else self.profile.level
        has = f"{self.title} is level {level}"
        if link and link.kind != "attack" and level < 3:
            yield Refusal("K16", f"{has}; only level 3 answers an Enchantment or ability.", True)
        elif link and level < 2:
            yield Refusal("K17", f"{has}; during an attack it takes level 2 or 3.", True)
        elif self.seat != state.active and level < 2:
            yield Refusal("K16", f"{has}, so only for its owner's Action phases.", True)
        if self.act.trigger:
            kinds, what = _ANSWERS[self.act.trigger]
            if not (link and link.kind in kinds and link.seat != self.seat):
                yield Refusal("K16", f"{self.title} answers {what} of the opponent's, and none is waiting.", True)
        if is_card and self.seat == state.active and state.activations <= 0:
            yield Refusal("K9", f"{self.play.player(self.seat)} has no activations left this turn.", True)

    def _means(self) -> Iterator[Refusal]:
        state, side, player, cost = self.state, self.side, self.play.player(self.seat), self.profile.cost.at_once
        cards, hp = (sum(each.amount for each in cost.clauses if each.action == way) for way in ("discard", "pay"))
        if cards > (held := max(0, side.hand - (self.how == "play"))):
            yield Refusal("K24", f"{self.title} costs {count(cards, 'card')}, and {player} has {held} to give.", True)
        if hp and (payer := self.unit or state.hero(self.seat)) and self.survey.hp(payer) <= hp:
            yield Refusal("K24", f"{self.title} costs {hp} HP, and {payer.name} has {self.survey.hp(payer)}.", True)
        if any(each.action == "tribute" for each in cost.clauses) and len(state.army(self.seat)) < 2:
            yield Refusal("K24", f"{self.title} costs a Unit, and {player} has only the Hero.")
        for clause in self.act.clauses:
            if clause.action not in ("call", "revive"):
                continue
            if not (side.bench if clause.action == "call" else side.grave):
                yield Refusal("K25", f"{player}'s {'Bench' if clause.action == 'call' else 'Grave'} is empty.", True)
            if all(cell in state.units for cell in SUMMONING_LINES[self.seat]):
                yield Refusal("K25", f"{player}'s Summoning Line is full.", True)

    def declare(self) -> None:
        play, state, side = self.play, self.state, self.side
        picked = [_picked(play, need, spot) for need, spot in zip(self.needs(), self.answer.at, strict=True)]
        ids, paid = [id for id, _ in picked], self.equips + sum(map(needs_pick, self.profile.cost.at_once.clauses))
        on = tuple(name for _, name in (*picked[: self.equips], *picked[paid:]))
        answering = changes.name_of(self.link) if self.link and self.link.seat != self.seat else ""
        play.tell(events.Activated(self.seat, play.player(self.seat), self.how, self.name, on, answering))
        unit = ids[0] if self.equips else self.unit.id if self.unit else 0
        if self.is_new:
            self._put_down(unit)
        elif holder := self.card or self.unit:
            holder.used_on = state.turn
        if self.seat == state.active and state.stage != "stalemate":
            state.activations = max(0, state.activations - (self.how != "ability"))
            if state.phase == COMBAT and self.profile.level == 1 and not self.link and not state.sudden_death:
                state.phase = ACTION_2
        source = Source(side.seat, self.name, self.unit)
        effects.carry_out(play, source, self.profile.cost.at_once.clauses, ids[self.equips : paid])
        changes.remind(play, f"the cost of {self.name}", self.profile.cost)
        link = Link("ability" if self.how == "ability" else "card", self.seat, self.name, unit, picks=tuple(ids[paid:]))
        link.zone_card, link.again = self.card.id if self.card else 0, not self.is_new
        state.chain.add(link)
        effects.fire(Survey(play), other(self.seat), link.kind, "card_or_ability")

    def _put_down(self, bearer: int) -> None:
        side, kind = self.side, self.profile.kind
        side.shown[self.name] = side.shown.get(self.name, 0) + 1
        if self.card is None:
            side.hand = max(0, side.hand - 1)
            self.card = ZoneCard(self.state.new_id())
            side.zone.append(self.card)
        if kind in (NORMAL, CALL):
            side.zone.remove(self.card)
            self.card = None
        else:
            card = self.card
            card.name, card.kind, card.turns, card.bearer, card.waiting = (
                self.name,
                kind,
                self.profile.turns,
                bearer,
                True,
            )


def zone_is_full(play: Play, seat: int) -> Refusal:
    places = count(zone_size(play), "place")
    return Refusal("K21", f"{play.player(seat)}'s Zone has {places}, all taken. Discard from it to make room.", True)


def _picked(play: Play, need: Need, spot: str) -> tuple[int, str]:
    if need.zone and (card := zone_card(need.zone, spot)):
        return card.id, card.name or "a face-down card"
    unit = play.state.units[spot]
    return unit.id, unit.name


def objections(survey: Survey, answer: Activate | Ability, link: Link | None) -> Iterator[Refusal]:
    if isinstance(answer, Ability) and answer.cell not in survey.state.units:
        yield Refusal("K16", f"No Unit stands on {answer.cell}.")
    else:
        yield from Attempt(survey, answer, link).objections()


def in_view(survey: Survey, seats: Sequence[int]) -> Iterator[Activate | Ability]:
    """The abilities and face-up cards that can be activated at all, as yet without their choices."""
    state = survey.state
    for unit in state.units.values():
        if unit.seat in seats and survey.profile(unit).text.on_use:
            yield Ability(unit.cell)
    for seat in seats:
        for name in dict.fromkeys(card.name for card in state.side(seat).zone if card.name):
            if profile(survey.play, name).text.on_use:
                yield Activate("use", name, seat * (seat != state.active))


def hidden_piles(survey: Survey, seats: Sequence[int]) -> Iterator[Activate]:
    """Each hand and each Zone from which a card of any name could be activated, as an answer with no name."""
    state = survey.state
    for seat in seats:
        side, mark = state.side(seat), seat * (seat != state.active)
        if mark or state.activations > 0:
            if side.hand and (not mark or state.sudden_death):
                yield Activate("play", "", mark)
            if state.turn > state.locked_until and any(not card.name for card in side.zone):
                yield Activate("flip", "", mark)


def resolve(play: Play, link: Link) -> None:
    state, text = play.state, profile(play, link.name).text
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
        act = (text.on_use or Act()) if link.again else text.at_once
        source = effects.in_battle(play, Source(link.seat, link.name, state.unit(link.unit)))
        effects.carry_out(play, source, act.clauses, link.picks)
        changes.remind(play, link.name, text)
        if text == Text():
            play.tell(Reminded(link.name, "do what the card says"))
        if card and card.kind == TRAP and not card.turns and card in side.zone:
            side.zone.remove(card)
