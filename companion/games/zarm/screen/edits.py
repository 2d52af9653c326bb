"""The any-time commands: `set` puts a value right, and `pity` grants XP (M7)."""

from collections.abc import Sequence
from functools import partial

from companion.engine.errors import Refusal, Refused, Unreadable
from companion.engine.events import Corrected
from companion.engine.notation import keyword, quote, read_number, read_seat
from companion.engine.values import Editable, Value
from companion.engine.words import did_you_mean, fold, shorten

from ..cards import STATS
from ..events import PITY, XpCorrected
from ..rules.experience import add_xp, against_earning, earn
from ..rules.growth import XP, no_xp
from ..rules.maps import OPEN, read_terrain
from ..rules.turns import begin_turn
from ..state import MOST_DICE, SPACE, Doom, Figure, Play, Unit, set_stat, take_off
from ..text.arena import Arena

NOTATION = (
    ("pity Moss Troll 1", "grant Pity Points, at any time"),
    ("set c4 life 2", "edit a figure; also set c4 at d5, set c4 off, and set Moss Troll at d5 to bring it back"),
    ("set Moss Troll xp 2", "edit a card; also any stat (max for its full Life), resting yes, and set turn p2"),
    ("set c4 terrain ice", "change a space's terrain, to water, fire, earth, open or a word of your own"),
)
STAT_WORDS = {"max" if stat == "life" else stat: stat for stat in STATS}
"""`life` is what one figure has left, so the card's stat is `max`."""
_CARD_WORDS = (*STAT_WORDS, "defence", "xp", "resting")


def figure_values(play: Play, figure: Figure) -> Editable[Figure]:
    """For a figure on the board. Life 0 sends it to the Devil, which must wait for set-up and rolls to end."""
    state = play.state
    least = 1 if figure.life and (state.clash or not state.turn) else 0
    allowed = range(least, state.units[figure.unit].stats["life"] + 1)
    return Editable(figure, [Value("life", "Life left", allowed, noun="Life", put=_put_life)], figure.cell, figure.name)


def card_values(play: Play, unit: Unit) -> Editable[Unit]:
    stats = [_stat_value(play, unit, word, stat) for word, stat in STAT_WORDS.items()]
    xp = Value[Unit]("xp", "XP, levels included", XP, get=lambda _, each: each.growth.xp, has_dial=not unit.leads)
    return Editable(unit, [*stats, xp, Value("resting", "Sits out", noun="sitting out")], quote(unit.name), unit.name)


def _stat_value(play: Play, unit: Unit, word: str, stat: str) -> Value[Unit]:
    return Value(
        word,
        "Full Life" if stat == "life" else STATS[stat][1],
        range(1 if stat == "life" else 0, max(MOST_DICE, unit.stats[stat]) + 1),
        noun=f"{STATS[stat][1]}, for this game,",
        synonyms=("defence",) if stat == "defense" else (),
        get=lambda _, each: each.stats[stat],
        put=partial(_put_stat, stat),
        has_dial=not _is_counted(play, stat),
    )


def _is_counted(play: Play, stat: str) -> bool:
    """Whether the d6 have been asked for, so that a change to this stat would come too late for them."""
    return bool(play.state.clash and play.state.clash.weighing) and stat in ("attack", "defense", "special")


def subject(figure: Figure) -> str:
    return figure.cell or quote(figure.name)


def edit(play: Play, words: Sequence[str], mid_step: bool) -> str:
    if keyword(words[0]) == "pity":
        return _pity(play, words[1:])
    words, line = words[1:], None
    match list(map(keyword, words)):
        case ["turn", _, *_] if keyword(words[-2]) not in ("at", "life", *_CARD_WORDS):
            line = _set_turn(play, read_seat(words[1:], play.setup.players))
        case [_, "terrain", kind] if play.state.map and keyword(words[0]) in play.state.ground.xy:
            line = _set_terrain(play, keyword(words[0]), read_terrain(kind))
        case [_, *_, "off"]:
            line = _set_place(play, _figure(play, words[:-1]), "")
        case [_, *_, "at", _]:
            line = _set_place(play, _figure(play, words[:-2]), SPACE.read(play, words[-1:]))
        case [_, *_, "life", _]:
            if not (figure := _figure(play, words[:-2])).cell:
                raise Unreadable(f"{figure.name} is off the board. Stand it on a space first, with set NAME at c4.")
            line = figure_values(play, figure).set(play, words[-2:])
        case [_, *_, "xp", _]:
            line = _set_xp(play, _unit(play, words[:-2]), words[-1])
        case [_, *_, word, _] if word in _CARD_WORDS:
            line = card_values(play, _unit(play, words[:-2])).set(play, words[-2:])
    if line:
        return line
    raise Unreadable(
        "That is written like set c4 life 2, set c4 at d5, set c4 off, set NAME xp 2, set NAME attack 3 (or max, "
        "defense, special, range, movement), set NAME resting no or set turn p2."
    )


def _figure(play: Play, words: Sequence[str]) -> Figure:
    state, name = play.state, " ".join(words)
    if len(words) == 1 and state.map and keyword(words[0]) in state.ground.xy:
        if figure := state.occupants().get(name.casefold()):
            return figure
        raise Unreadable(f"No figure stands on {name}.")
    if figure := next((each for each in state.figures if fold(each.name) == fold(name)), None):
        return figure
    advice = did_you_mean(name, [each.name for each in state.figures])
    raise Unreadable(f"No figure in this game is called “{shorten(name)}”.{advice}")


def _unit(play: Play, words: Sequence[str]) -> Unit:
    named = (unit for unit in play.state.units if unit.card.key == fold(" ".join(words)))
    return next(named, None) or play.state.units[_figure(play, words).unit]


def _between_rolls(play: Play) -> None:
    if play.state.clash:
        raise Refused(Refusal("M26", "Finish or undo these rolls first."))


def _in_the_game(play: Play, seat: int) -> None:
    team = play.state.teams[seat - 1]
    if team.conceded:
        raise Refused(Refusal("M13", f"{play.player(seat)} has left the game."))
    if not team.ready:
        raise Refused(Refusal("M1", f"{play.player(seat)}'s team is still being chosen."))


def _reprieve(play: Play, figure: Figure) -> None:
    play.state.dying = [doom for doom in play.state.dying if doom.figure != figure.index]


def _set_place(play: Play, figure: Figure, cell: str) -> str:
    state, line = play.state, f"set {subject(figure)} {f'at {cell}' if cell else 'off'}"
    _between_rolls(play)
    _in_the_game(play, figure.seat)
    if other := state.occupants().get(cell):
        raise Refused(Refusal("M14", f"{other.name} stands on {cell}."))
    play.tell(Corrected(f"{figure.name}'s place", figure.cell or "off the board", cell or "off the board"))
    if cell:
        figure.life = figure.life if figure.cell else max(1, figure.life)
        figure.cell, figure.away = cell, ""
    elif state.turn:
        _reprieve(play, figure)
        take_off(figure, "dead")
        Arena(play).forget(Arena(play).thing(figure))
    else:
        figure.cell, figure.away = "", "arriving"
    return line


def _set_terrain(play: Play, cell: str, kind: str) -> str:
    _between_rolls(play)
    play.tell(Corrected(f"the terrain of {cell}", play.state.ground.terrain[cell] or OPEN, kind))
    play.state.set_terrain({cell: "" if kind == OPEN else kind})
    return f"set {cell} terrain {kind}"


def _put_life(play: Play, figure: Figure, life: int) -> None:
    if life:
        _reprieve(play, figure)
    elif figure.life:
        play.state.dying.append(Doom(figure.index))
    figure.life = life


def _put_stat(stat: str, play: Play, unit: Unit, value: int) -> None:
    if _is_counted(play, stat):
        advice = "Undo as far as the d20 to change how many there are."
        raise Refused(Refusal("M26", f"The dice have been counted. {advice}"))
    set_stat(play.state, unit, stat, value)


def _set_xp(play: Play, unit: Unit, word: str) -> str:
    """Unlike the other values, it is told by an event of its own, which the roster counts (M6)."""
    if refusal := no_xp(unit.card):
        raise Refused(refusal)
    before, xp = unit.growth.xp, read_number(word, XP, "XP")
    play.tell(XpCorrected(unit.seat, unit.name, xp - before, "by a correction", before))
    add_xp(play.state, unit, xp - before)
    return f"set {quote(unit.name)} xp {xp}"


def _pity(play: Play, words: Sequence[str]) -> str:
    if not words:
        raise Unreadable("That is written like this: pity NAME 1")
    counted = len(words) > 1 and keyword(words[-1]).lstrip("+-").isdigit()
    unit = _unit(play, words[:-1] if counted else words)
    xp = read_number(words[-1], range(1, 10), "A grant") if counted else 1
    if refusal := against_earning(unit):
        raise Refused(refusal)
    earn(play, unit, xp, PITY)
    return f"pity {quote(unit.name)} {xp}"


def _set_turn(play: Play, seat: int) -> str:
    state = play.state
    _between_rolls(play)
    if not state.turn or seat not in state.on_board():
        raise Refused(Refusal("M8", f"{play.player(seat)} cannot have a turn before set-up ends, or with no figure."))
    play.tell(Corrected("the turn", play.player(state.active), play.player(seat)))
    begin_turn(play, seat)
    return f"set turn p{seat}"
