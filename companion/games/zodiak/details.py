"""A Unit, a player's side or the turn, laid open for reading and for editing by touch."""

from collections.abc import Iterator

from companion.engine.events import terms
from companion.engine.notation import spell
from companion.engine.pointing import SIDES, Details, Dial, Shortcut

from . import edits, signs
from .faces import card_lines, unit_line
from .field import SUMMONING_LINES
from .names import AGILITY, ARMOR, DAMAGE, DISARMED, GLYPHS, HELD, HP, RANGE, STAT_LABELS
from .rulebook import RULEBOOK
from .state import Play, Side, Unit, other, profile, zone_spot
from .survey import Survey

_NUMBERS = {
    HP: "HP",
    "level": "Level",
    AGILITY: "Agility",
    RANGE: "Range",
    DAMAGE: "Added damage",
    ARMOR: "Added armor",
}
_FLAGS = {"moved": "Has moved", "attacked": "Has attacked", "used": "Ability used"}


def details(play: Play, spot: str) -> Details:
    survey = Survey(play)
    if unit := play.state.units.get(spot):
        return _unit(survey, unit)
    return _side(survey, play.state.side(SIDES[spot])) if spot in SIDES else _turn(survey)


def _dial(label: str, value: int, line: str, allowed: range) -> Dial:
    return Dial(label, value, line, allowed[0], allowed[-1])


def _unit(survey: Survey, unit: Unit) -> Details:
    card, line, turn = survey.profile(unit), f"set {unit.cell}", survey.state.turn
    notes = [unit_line(card), *_sums(survey, unit), *card_lines(card)]
    notes += [f"By hand: {text.reminder}" for text in card.texts if text.reminder]
    dials = [
        _dial(label, edits.unit_number(survey, unit, what), f"{line} {what}", edits.UNIT_NUMBERS[what])
        for what, label in _NUMBERS.items()
    ]
    dials += [
        Dial(label, getattr(unit, edits.UNIT_FLAGS[what]) == turn != 0, f"{line} {what}")
        for what, label in _FLAGS.items()
    ]
    for ban, label in ((HELD, "Cannot move"), (DISARMED, "Cannot attack")):
        dials.append(Dial(label, any(boost.stat == ban for boost in unit.boosts), f"{line} {ban}"))
    off = Shortcut("Take it off" if survey.state.setting_up else "To the Grave", f"{line} grave")
    return Details(f"{unit.name} on {unit.cell}", tuple(notes), tuple(dials), (off,))


def _sums(survey: Survey, unit: Unit) -> Iterator[str]:
    for stat, label in STAT_LABELS.items():
        if modifiers := tuple(survey.modifiers(unit, stat)):
            printed = stat in (HP, AGILITY, RANGE)
            sum_ = f" {survey.printed(unit, stat)}{terms(modifiers)} = {survey.stat(unit, stat)}" if printed else ""
            yield label[0].upper() + label[1:] + (sum_ or terms(modifiers))


def _side_dials(survey: Survey, side: Side, whose: str) -> Iterator[Dial]:
    line = f"set p{side.seat}"
    for pile in ("hand", "deck", "bench"):
        yield _dial(f"{whose}{pile.title()}", getattr(side, pile), f"{line} {pile}", edits.PILES)
    if side.dead_position:
        yield _dial(f"{whose}Countdown", side.countdown, f"{line} countdown", edits.COUNTDOWN)


def _side(survey: Survey, side: Side) -> Details:
    play, seat, line = survey.play, side.seat, f"set p{side.seat}"
    notes, dials, buttons = list[str](), list(_side_dials(survey, side, "")), list[Shortcut]()
    for at, card in enumerate(side.zone):
        spot, bearer = zone_spot(at), play.state.unit(card.bearer)
        text = ". ".join(card_lines(profile(play, card.name))) if card.name else ""
        notes.append(
            f"{card.name}{f', on {bearer.name}' if bearer else ''}: {text}" if card.name else "A face-down card"
        )
        buttons.append(Shortcut(f"Discard {card.name or 'a face-down card'}", f"{line} {spot} gone"))
        if card.turns:
            dials.append(_dial(f"{card.name}: turns", card.turns, f"{line} {spot} turns", edits.TURN_COUNTS))
    for sign in signs.fielded(survey, seat):
        status, rule = signs.status(survey, seat, sign), RULEBOOK[signs.RULES[sign]].partition(" Ruling:")[0]
        why = {"blocked": f"Blocked by {signs.conflict(survey, seat, sign)}.", "idle": signs.unmet(survey, seat, sign)}
        notes.append(f"{GLYPHS[sign]} {rule} {why.get(status, f'{status.title()}.')}")
        if sign in (*signs.ONCE_A_GAME, *signs.ONCE_A_TURN):
            dials.append(Dial(f"{sign} spent", status == "spent", f"{line} {sign.lower()}"))
    if side.grave:
        notes.append(f"Grave: {', '.join(unit.name for unit in side.grave)}")
    free = next((cell for cell in SUMMONING_LINES[seat] if cell not in play.state.units), None)
    if free and not play.state.setting_up:
        buttons.append(Shortcut(f"Stand a Unit on {free}", f"{line} unit {free}", takes_card=True))
        for name in dict.fromkeys(unit.name for unit in side.grave):
            buttons.append(Shortcut(f"Bring back {name}", f"{line} unit {free} {spell(name)}"))
    return Details(play.player(seat), tuple(notes), tuple(dials), tuple(buttons))


def _turn(survey: Survey) -> Details:
    play, state = survey.play, survey.state
    notes = [f"{state.mat}: {each}" for each in card_lines(profile(play, state.mat))] if state.mat else []
    notes.append("To edit a Unit or a Zone, touch it and then Read, edit.")
    dials = [
        _dial("Moves left", state.moves, "set moves", edits.TURN_COUNTS),
        _dial("Activations left", state.activations, "set activations", edits.TURN_COUNTS),
        *(dial for side in state.sides for dial in _side_dials(survey, side, f"{play.player(side.seat)}: ")),
    ]
    buttons = (
        Shortcut("Back to Action 1", "set phase action1"),
        Shortcut(f"Begin a turn for {play.player(other(state.active))}", f"set turn p{other(state.active)}"),
    )
    return Details("The table", tuple(notes), tuple(dials), () if state.setting_up else buttons)
