from collections.abc import Iterator
from typing import Any

from companion.engine.actions import ActionPrompt
from companion.engine.actions.declaration import declaration_of
from companion.engine.card_facts import FactsCache
from companion.engine.cards import Catalog
from companion.engine.chance import Chance
from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt
from companion.games.varz import GAME
from companion.games.varz.names import SPELLS
from companion.games.varz.rules import attacking, casting, deck_lists, showing
from companion.games.varz.rules.abilities import Use, UseSkill, VSync
from companion.games.varz.rules.attacking import Attack
from companion.games.varz.rules.blocking import Block
from companion.games.varz.rules.casting import PlaySpell
from companion.games.varz.rules.fighting import AssignPrompt
from companion.games.varz.rules.main_phase import MainPrompt
from companion.games.varz.rules.paying import PayPrompt
from companion.games.varz.rules.position import Position, Source, source_of
from companion.games.varz.rules.setting_up import GoFirst, GoSecond, MulliganPrompt, OrderPrompt
from companion.games.varz.rules.shifting import Shift
from companion.games.varz.rules.slots import HEX
from companion.games.varz.rules.window import SlashWindow
from companion.games.varz.screen.looking_ahead import Outlook
from companion.games.varz.state import SEATS, Assault, Link, Play, Side, Skill, Stack, State, Unit, UnitBoost
from companion.games.varz.text.choosing import ChoicePrompt, Choose, ChooseCard
from companion.games.varz.text.facts import CardFacts, Front, facts_of

from . import OldNames, add_attributes, add_methods, old_class, with_stored_names

OLD = OldNames("companion.games.varz")
_NO_GAME: Any = None
"""For a question that was made without one, and whose options do not hang on it."""
_SHOWS = {kind: getattr(showing, f"Show{kind}") for kind in ("Board", "Hero", "Portal", "Skill")}


class _Told(Position):
    """A position now knows what would be answered, and by whom. Callers used to say."""

    answering: Link | None = None
    casters: tuple[int, ...] = ()


def _asked(survey: Position, answering: Link | None = None, *seats: int) -> ActionPrompt:
    position = _Told(survey.play)
    position.answering, position.casters = answering, seats or SEATS
    return ActionPrompt(survey.play, survey.state.active, position)


def _carry_out(survey: Position, answer: Any, answering: Link | None = None) -> None:
    _asked(survey, answering).run(answer.do, answer)
    survey.refresh()


def _objections(survey: Position, answer: Any, answering: Link | None = None) -> Iterator[Refusal]:
    return _asked(survey, answering).objections(answer)


@OLD("abilities.bearer")
def _bearer(survey: Position, answer: Use | UseSkill) -> tuple[Unit | Skill, Source, Front] | None:
    seat, holder = survey.state.active, survey.state.own.holder
    if isinstance(answer, Use):
        unit = survey.state.units.get(answer.cell)
        return (unit, source_of(unit), survey.front(unit)) if unit and unit.seat == seat else None
    skill = holder[answer.place - 1] if 0 < answer.place <= len(holder) else Skill()
    return (skill, Source(seat, skill.name), survey.cards[skill.name].faces[0]) if skill.name else None


@OLD("attacking.targets")
def _targets(survey: Position, unit: Unit) -> list[Unit | Stack | None]:
    return [survey.at(each.target) for each in _asked(survey).listed(Attack) if each.start == unit.cell]


@OLD("attacking.assault_of")
def _assault_of(survey: Position, answer: Attack) -> Assault:
    target = survey.at(answer.target)
    assert target is not None
    return attacking.assault_of(survey, survey.state.units[answer.start], target)


@OLD("casting.hindrances")
def _hindrances(survey: Position, seat: int, card: CardFacts, answering: Link | None) -> Iterator[Refusal]:
    may_play = (seat,) if answering else (survey.state.active,)
    known = {"play": survey.play, "turn": _asked(survey, answering, *may_play).turn, "card": card.name}
    return declaration_of(PlaySpell).objections(known | {"seat": 0 if seat == survey.state.active else seat})


@OLD("casting.playable")
def _playable(survey: Position, seat: int, answering: Link | None) -> list[CardFacts]:
    return [card for card in survey.cards.of_kind(*SPELLS) if not any(_hindrances(survey, seat, card, answering))]


@OLD("casting.legal")
def _plays(survey: Position, seat: int, answering: Link | None) -> list[PlaySpell]:
    return _asked(survey, answering, seat).listed(PlaySpell)


@OLD("casting.sample")
def _sample(survey: Position, seat: int, answering: Link | None, chance: Chance) -> PlaySpell | None:
    play: PlaySpell | None = _asked(survey, answering, seat).draw(chance, [PlaySpell])
    return play


@OLD("casting.no_room")
def _no_room(survey: Position, cell: str, rule: str) -> Iterator[Refusal]:
    if why := survey.why_taken(cell):
        yield Refusal(rule, why)


@OLD("stock.objections")
def _not_in_the_deck(survey: Position, seat: int, card: CardFacts) -> Iterator[Refusal]:
    if why := deck_lists.why_missing(survey, seat, card):
        yield Refusal("V1", why, waivable=True)


@OLD("shifting.destinations")
def _destinations(survey: Position, unit: Unit) -> list[str]:
    return [each.to for each in _asked(survey).listed(Shift) if each.start == unit.cell]


@OLD("shifting.movers")
def _movers(survey: Position) -> list[Unit]:
    own = [unit for unit in survey.state.units.values() if unit.seat == survey.state.active]
    return [unit for unit in own if unit.shifted_on != survey.state.turn and not unit.synced]


@OLD("moments.following")
def _following(play: Play, prompt: Prompt[Any] | None) -> tuple[Position, Prompt[Any] | None]:
    outlook = Outlook(play, prompt)
    return outlook.later, outlook.question


@OLD("moments.windows")
def _windows(prompt: Prompt[Any] | None) -> Iterator[SlashWindow]:
    return prompt.with_later() if isinstance(prompt, SlashWindow) else iter(())


@OLD("moments.chances")
def _chances(prompt: Prompt[Any]) -> Iterator[tuple[Position, int, Link | None]]:
    chances = Outlook(prompt.play, prompt).chances if isinstance(prompt, MainPrompt | SlashWindow) else ()
    return ((position, seat, position.answering) for position, seat in chances)


@OLD("moments.hindrances")
def _fewest_hindrances(prompt: Prompt[Any], seat: int, card: CardFacts) -> list[Refusal]:
    if isinstance(prompt, MainPrompt | SlashWindow):
        return Outlook(prompt.play, prompt).hindrances(seat, card)
    return [Refusal("V16", "No Slash window is open.", waivable=True)]


def _mulligan_prompt(side: Side) -> MulliganPrompt:
    return MulliganPrompt(Play(GAME.set_up(), Catalog(()), State([side, side])), side.seat)


OLD.add(
    "abilities",
    legal=lambda survey: _asked(survey).listed(UseSkill, Use, VSync),
    objections=_objections,
    use=_carry_out,
    vsync=lambda survey: _carry_out(survey, VSync()),
    vsync_objections=lambda survey: _objections(survey, VSync()),
)
OLD.add(
    "acting",
    MainPrompt=old_class(lambda survey: MainPrompt(survey.play, survey.state.active, survey), MainPrompt),
    carry_out=lambda survey, action: _carry_out(survey, action),
)
OLD.add(
    "answers",
    Choose=old_class(lambda choice, is_card=False: (ChooseCard if is_card else Choose)(choice), Choose),
    Order=old_class(lambda first: GoFirst() if first else GoSecond(), GoFirst, GoSecond),
    Show=old_class(lambda kind, card: _SHOWS[kind](card), showing.Show),
    Use=old_class(lambda cell="", place=0: Use(cell) if cell else UseSkill(place), Use, UseSkill),
)
OLD.add("attacking", declare=_carry_out, legal=lambda survey: _asked(survey).listed(Attack), objections=_objections)
OLD.add(
    "blocking",
    block=lambda survey, assault, answer: _carry_out(survey, answer, assault),
    legal=lambda survey, assault: iter(_asked(survey, assault).listed(Block)),
    objections=lambda survey, assault, answer: _objections(survey, answer, assault),
)
OLD.add(
    "casting",
    begin=_carry_out,
    describe=lambda answer: f"{answer.card} onto {answer.cell}" if answer.cell else answer.card,
    objections=_objections,
    outline=lambda survey, seat, answering: casting.outline(_plays(survey, seat, answering)),
)
OLD.add(
    "fighting",
    AssignPrompt=old_class(lambda assault, division: AssignPrompt(_NO_GAME, assault, division), AssignPrompt),
)
OLD.add(
    "moments",
    blockable=lambda prompt: next((window for window in _windows(prompt) if window.blockers), None),
    likely_owner=lambda play, prompt, card: Outlook(play, prompt).likely_owner(card),
)
OLD.add("notation", NOTATION=GAME.notation, read=GAME.read, read_cell=lambda play, word: HEX.read(play, [word]))
OLD.add(
    "opening",
    MulliganPrompt=old_class(_mulligan_prompt, MulliganPrompt),
    OrderPrompt=old_class(lambda seat: OrderPrompt(_NO_GAME, seat), OrderPrompt),
)
OLD.add("profiles", PROFILER=FactsCache(facts_of))
OLD.add("shifting", legal=lambda survey: _asked(survey).listed(Shift), objections=_objections, shift=_carry_out)

add_attributes(AssignPrompt, attacker="assault.name")
add_attributes(AssignPrompt, names=lambda self: {unit.cell: unit.name for unit in self.division.blockers})
add_attributes(UnitBoost, what="stat", reason="source")
OLD.add("state", Boost=with_stored_names(UnitBoost))
add_attributes(ChoicePrompt, survey="position")
add_attributes(Choose, is_card=lambda self: isinstance(self, ChooseCard))
add_attributes(GoFirst, first=lambda _: True)
add_attributes(GoSecond, first=lambda _: False)
add_attributes(MainPrompt, survey="turn")
add_attributes(MulliganPrompt, hand=lambda self: self.play.state.side(self.seat).hand)
add_attributes(PayPrompt, survey="position")
add_attributes(showing.Show, kind=lambda self: type(self).__name__.removeprefix("Show"))
add_attributes(showing.ShowPrompt, survey="position")
add_attributes(SlashWindow, survey="position")
add_attributes(Use, place=lambda _: 0)
add_attributes(UseSkill, cell=lambda _: "")
add_methods(MainPrompt, specials=MainPrompt.abilities)
add_methods(SlashWindow, carry_out=lambda self, reply: self.replying.run(reply.do, reply))
