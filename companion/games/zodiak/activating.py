"""One activation of an Enchantment or ability: its objections, its cost and its resolution (K16 to K25)."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion.engine.effects import Clause
from companion.engine.errors import Refusal
from companion.engine.events import Reminded
from companion.engine.words import count

from . import changes, effects, events, picks, stock
from .answers import Ability, Activate
from .company import Source
from .names import CALL, ENCHANTMENTS, EQUIPMENT, NORMAL, TRAP
from .occasions import bars, occasion, title_of
from .picks import Need, Picks
from .profiles import Profile
from .state import ACTION_2, COMBAT, Link, Play, Side, Unit, ZoneCard, other, profile, zone_card
from .survey import Survey
from .texts import Act, Text
from .vocabulary import needs_pick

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

    def __init__(self, survey: Survey, answer: Activate | Ability, link: Link | None) -> None:
        """`link` is what it would answer. An ability's Unit must be on the field."""
        self.survey, self.answer, self.link = survey, answer, link
        self.play, self.state = survey.play, survey.state
        state = survey.state
        self.card: ZoneCard | None = None
        self.unit = state.units[answer.cell] if isinstance(answer, Ability) else None
        if isinstance(answer, Activate):
            self.how, self.seat, self.name = str(answer.how), answer.seat or state.active, answer.card
        else:
            self.how, self.seat, self.name = "ability", state.units[answer.cell].seat, state.units[answer.cell].name
        self.side, self.profile = state.side(self.seat), survey.cards[self.name]
        self.is_new = self.how in ("play", "flip")
        self.equips = self.is_new and self.profile.kind == EQUIPMENT
        if self.how == "flip":
            # Which face-down card it was is unknown, so take the one that leaves the most Traps live.
            down = [card for card in self.side.zone if not card.name]
            self.card = down[0 if self.profile.kind == TRAP else -1] if down else None
        elif self.how == "use":
            self.card = least_used(self.side.zone, self.name)
            self.unit = state.unit(self.card.bearer) if self.card else None

    @property
    def title(self) -> str:
        return title_of(self.profile, self.how)

    def needs(self) -> list[Need]:
        """The bearer of an Equipment, then what the cost takes, then what the text is aimed at."""
        clauses = self.profile.asks_when_new if self.is_new else self.profile.asks_on_use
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

    def objections(self) -> Iterator[Refusal]:
        yield from self.hindrances()
        yield from picks.objections(self.state, self.title, "K16", self.needs(), self.answer.at)
        if self.how == "play" and not has_room(self.play, self.side, self.profile, self.answer.at):
            yield zone_is_full(self.play, self.seat)

    def hindrances(self) -> Iterator[Refusal]:
        """All objections but those that hang on its choices."""
        if self.how != "ability" and self.profile.kind not in ENCHANTMENTS:
            lacks = f" It has neither {self.profile.lacks.replace(' or ', ' nor ')}." * (not self.profile.kind)
            yield Refusal("K20", f"{self.name} is no Enchantment.{lacks}")
            return
        if self.how == "use" and not self.card:
            yield Refusal("K18", f"{self.play.player(self.seat)} has no active {self.name} in their Zone.")
        if self.is_new:
            yield from stock.objections(self.play, self.seat, self.profile)
        elif (holder := self.card or self.unit) and holder.used_on == self.state.turn:
            yield Refusal("K16", f"{self.title} has been used this turn.", True)
        yield from bars(occasion(self.survey, self.how, self.seat, self.link), self.profile)
        if payer := too_weak(self.survey, self.seat, self.profile, self.unit):
            has = f"{payer.name} has {self.survey.hp(payer)}"
            yield Refusal("K24", f"{self.title} costs {self.profile.hp_cost} HP, and {has}.", True)

    def declare(self) -> None:
        play, state, side = self.play, self.state, self.side
        picked = [_picked(play, state.side(other(self.seat)), spot) for spot in self.answer.at]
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
            self.card.name, self.card.kind, self.card.turns = self.name, kind, self.profile.turns
            self.card.bearer, self.card.waiting = bearer, True


def too_weak(survey: Survey, seat: int, card: Profile, unit: Unit | None) -> Unit | None:
    """The Unit that would pay the card's cost in HP, if it cannot."""
    payer = card.hp_cost and (unit or survey.state.hero(seat))
    return payer if payer and survey.hp(payer) <= card.hp_cost else None


def has_room(play: Play, side: Side, card: Profile, at: Picks) -> bool:
    """For a card from the hand."""
    if card.kind in (NORMAL, CALL) or not is_full(play, side):
        return True
    bearer = play.state.units.get(at[0]) if card.kind == EQUIPMENT and at else None
    return ZoneCard(0, kind=card.kind, bearer=bearer.id if bearer else 0).place in side.places


def least_used(zone: list[ZoneCard], name: str) -> ZoneCard | None:
    least = None
    for card in zone:
        if card.name == name and not card.waiting and (least is None or card.used_on < least.used_on):
            least = card
    return least


def zone_is_full(play: Play, seat: int) -> Refusal:
    places = count(zone_size(play), "place")
    return Refusal("K21", f"{play.player(seat)}'s Zone has {places}, all taken. Discard from it to make room.", True)


def _picked(play: Play, foe: Side, spot: str) -> tuple[int, str]:
    picked = play.state.units.get(spot) or zone_card(foe, spot)
    assert picked is not None
    return picked.id, picked.name or "a face-down card"


def objections(survey: Survey, answer: Activate | Ability, link: Link | None) -> Iterator[Refusal]:
    if isinstance(answer, Ability) and answer.cell not in survey.state.units:
        yield Refusal("K16", f"No Unit stands on {answer.cell}.")
    else:
        yield from Attempt(survey, answer, link).objections()


def hidden_piles(survey: Survey, seats: Sequence[int]) -> Iterator[Activate]:
    """Each hand and each Zone from which a card of any name could be activated, as an answer with no name."""
    state = survey.state
    for seat in seats:
        side, mark = state.side(seat), seat * (seat != state.active)
        if mark or state.activations > 0:
            if side.hand and (not mark or state.sudden_death):
                yield Activate("play", "", mark)
            if state.turn > state.locked_until and "" in [card.name for card in side.zone]:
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
