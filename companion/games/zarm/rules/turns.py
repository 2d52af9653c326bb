"""The course of a game: set-up, turns, their close, and the end (M8, M9, M13, M31)."""

from itertools import takewhile
from typing import Any

from companion.engine.actions import Action, ActionPrompt, check
from companion.engine.chance import Chance, one_of, weighted
from companion.engine.errors import Unreadable
from companion.engine.events import TurnBegan
from companion.engine.explaining import BY_HAND_MARK
from companion.engine.play import Outcome, Setup
from companion.engine.words import percent

from .. import events
from ..state import FREE_ATTACK, Doom, Figure, Play, State, Team, take_off
from ..text import knacks, traits
from ..text.arena import Arena
from ..text.kits import Attack
from ..text.powers import always
from ..text.vocabulary import CLOSES, FIREPROOF, HEAL
from . import attacks, deaths, experience, moving, placing, teams
from .acting import Activate, Extract, Turn, has_finished
from .attacks import Fighting, Strike
from .harm import heal, hurt, wound
from .maps import FIRE
from .moving import FAR, Move
from .odds import Odds, odds_of
from .order import Order, may_be_followed, sitting_out
from .routes import Mover
from .uncounted import leaves_out_text
from .using import Use

_WHIMS = 0.02
"""The share of random play that may be any action at all."""
_ABILITIES = 0.15
"""The share that is an ability, where one can be used."""


def start(setup: Setup) -> State:
    return State([Team(seat) for seat in range(1, len(setup.players) + 1)])


async def step(play: Play) -> None:
    state = play.state
    if state.clash and state.has_texts:
        # Its step was dropped, as when a third player concedes while a text is being played.
        state.clash = None
        Arena(play).end_attack()
    if not state.map:
        await teams.MapPrompt(play).ask()
    elif play.records.due:
        await Fighting(play).settle()
    elif state.dying:
        await deaths.meet_the_devil(play)
    elif state.strikes:
        clash = state.strikes.pop(0)
        await (attacks.strike_freely if clash.kind == FREE_ATTACK else moving.disengage)(play, clash)
    elif unit := experience.next_to_spend(state):
        await experience.RaisePrompt(play, unit).ask()
    elif figure := placing.next_to_place(state):
        await placing.PlacePrompt(play, figure).ask()
    elif not state.turn:
        await _prepare(play)
    elif unit := deaths.next_to_return(state):
        await deaths.offer_rebirth(play, unit)
    elif state.closing:
        begin_turn(play, next_seat(play))
    elif state.route:
        await moving.ask_the_way(play, state.figures[state.route[0]], state.route[1])
    else:
        await _act(play)


async def _prepare(play: Play) -> None:
    state = play.state
    if team := next((team for team in state.teams if not (team.ready or team.conceded)), None):
        await teams.TeamPrompt(play, team.seat).ask()
        return
    for unit in state.units:
        unit.began = unit.stats["attack"], unit.stats["special"]
    arena = Arena(play)
    arena.note("game start", None)
    if state.map_rules:
        arena.show_by_hand(arena.map_text())
    seats = play.seats_after((play.setup.first or 1) - 1)
    begin_turn(play, next(seat for seat in seats if seat in state.on_board()))


def next_seat(play: Play) -> int:
    on_board = play.state.on_board()
    return next(filter(on_board.__contains__, play.seats_after(play.state.active)))


def begin_turn(play: Play, seat: int) -> None:
    state = play.state
    # A turn that was closed has left nothing over, unless a text has.
    if state.has_texts or not state.closing:
        for unit in state.units:
            unit.used = False
        if play.setup.edition >= 4:
            _clear_for(play, seat)
    state.turn, state.active, state.acting, state.closing, state.route = state.turn + 1, seat, None, False, None
    play.tell(TurnBegan(state.turn, seat, play.player(seat)))
    if state.has_texts:
        state.ending, arena = False, Arena(play)
        for figure in state.figures:
            figure.steps, figure.attacks, figure.last_target, figure.struck = 0, 0, None, False
        arena.begin_turn(seat)
        for figure in state.figures:
            if figure.seat == seat and figure.cell:
                _linger(arena, figure, "start")
                arena.note("rise", figure)


def _clear_for(play: Play, seat: int) -> None:
    """What no close of a turn has ended: for a player who is out, or after the turn was set by hand."""
    state = play.state
    for figure in state.figures:
        figure.walked_in = False
    for passed in takewhile(seat.__ne__, play.seats_after(state.active)) if state.has_texts else ():
        if passed not in state.on_board():
            Arena(play).pass_over(passed)


class End(Action, frozen=True):
    """end: end your turn"""

    synonyms = ("pass", "end turn", "pass turn")

    @check("M8", waivable=True)
    def has_chosen_a_card(turn: Turn) -> str | None:
        if turn.acting or turn.has_begun:
            return None
        return "A turn is for one card, though its figures need do nothing. Choose one."

    @staticmethod
    def label(play: Play, turn: Turn) -> str:
        return f"{play.player(turn.seat)} ends the turn"

    @staticmethod
    def do(play: Play) -> None:
        if _holds_for_its_text(play):
            play.state.ending = True
        else:
            _close_turn(play)


_PLAIN_ACTIONS = (Strike, Move, End, Activate, Extract)


class TurnPrompt(ActionPrompt):
    key, rule = "action", "M8"
    takes = (*_PLAIN_ACTIONS, Use)
    opens_step = True
    turn: Turn

    @property
    def occupants(self) -> dict[str, Figure]:
        return self.turn.occupants

    def mover(self, figure: Figure) -> Mover:
        return self.turn.mover(figure)

    @property
    def text(self) -> str:
        if self.turn.acting:
            return f"{self.turn.acting.name} acts"
        return f"{self.turn.others[0].name} may follow" if self.turn.has_begun else "Which card acts?"

    def options(self) -> list[Any]:
        """With no text in the game, no figure need be asked for its abilities."""
        return super().options() if self.play.state.has_texts else self.listed(*_PLAIN_ACTIONS)

    def odds_of(self, strike: Strike) -> Odds:
        odds: Odds = self.run(_odds_of_strike, strike)
        return odds

    def chance_of(self, strike: Strike) -> str:
        """Its chance to wound as players see it, with a mark if that leaves out a text."""
        is_partial = leaves_out_text(self.play, self.occupants[strike.origin], self.occupants[strike.target])
        return percent(self.odds_of(strike).wound) + (BY_HAND_MARK if is_partial else "")

    def sample(self, chance: Chance) -> Any:
        """Mostly an attack if there is one, or else a move toward an enemy, without which games would hardly end."""
        if chance.random() >= 1 - _WHIMS:
            return super().sample(chance)
        turn = self.turn
        unit = turn.acting or one_of(chance, turn.others)
        figures = [each for each in turn.able if each.unit == unit.index]
        if self.play.state.has_texts and chance.random() < _ABILITIES and (uses := self.listed(Use)):
            return one_of(chance, uses)
        for figure in figures:
            if aims := turn.aims(figure):
                target = one_of(chance, list(aims))
                return Strike(figure.cell, target, one_of(chance, aims[target]).name)
        for figure in figures:
            if turn.may_move(figure) and (cells := turn.mover(figure).destinations):
                walk = min(turn.walks_to_enemies(), key=lambda each: each.get(figure.cell, FAR))
                return Move(figure.cell, weighted(chance, cells, [0.25 ** walk.get(cell, FAR) for cell in cells]))
        return End() if turn.acting else Activate(unit.name)

    def outline(self) -> list[str]:
        lines, strikes, has_warning = [], self.listed(Strike), False
        chances = {each: self.chance_of(each) for each in strikes}
        for figure in self.turn.able:
            if own := [each for each in strikes if each.origin == figure.cell]:
                lines.append(", ".join(f"{each} ({chances[each]})" for each in own))
            if self.turn.may_move(figure) and (rolls := self.turn.mover(figure).fewest_rolls()):
                lines.append(f"move {figure.cell} to {' '.join(cell + '!' * rolls[cell] for cell in sorted(rolls))}")
                has_warning = has_warning or any(rolls.values())
        if has_warning:
            lines.append("Each ! is a roll to disengage.")
        if any(BY_HAND_MARK in each for each in chances.values()):
            lines.append(f"Odds with {BY_HAND_MARK} leave out some card text.")
        if rest := self.listed(Use, End, Activate, Extract):
            lines.append(", ".join(map(str, rest)))
        return lines


def _odds_of_strike(play: Play, figure: Figure, enemy: Figure, used: Attack) -> Odds:
    return odds_of(play, figure, enemy, used)


def _holds_for_its_text(play: Play) -> bool:
    """A card that has acted without attacking has not been reminded of its by-hand text yet, and is now."""
    state = play.state
    if not state.has_texts or state.reminded or state.acting is None:
        return False
    arena = Arena(play)
    for figure in state.standing(state.units[state.acting])[:1]:
        for text in arena.texts_of(figure):
            arena.show_by_hand(text)
    state.reminded = True
    return bool(play.records.due)


async def _act(play: Play) -> None:
    state = play.state
    if state.ending:
        _close_turn(play)
        return
    if state.acting is not None and has_finished(state, unit := state.units[state.acting], play):
        if _holds_for_its_text(play):
            return
        state.acting = None
        if not may_be_followed(state, unit):
            _close_turn(play)
            if state.closing or play.records.due:
                return
    while not (order := Order(play)).may_start and state.acting is None:
        _close_turn(play)
        if state.closing or play.records.due:
            return
    await TurnPrompt(play, state.active, Turn(play, order)).ask()


def _close_turn(play: Play) -> None:
    state, terrain = play.state, play.state.ground.terrain
    team = state.units_of(state.active)
    for unit in team:
        is_tired = unit.used or unit.index == state.acting  # M9
        if is_tired and state.has_texts:
            arena = Arena(play)
            for figure in state.standing(unit):
                arena.note("acted", figure)
            is_tired = not any(arena.why(figure, traits.TIRELESS.name) for figure in state.standing(unit))
        unit.rests_by = unit.rests_by if unit.made_to_rest else ""
        unit.resting, unit.used, unit.made_to_rest = is_tired or unit.made_to_rest, False, False
    state.acting, state.closing, state.ending = None, True, False
    own = [figure for figure in state.figures if figure.seat == state.active and figure.cell]
    play.tell(events.TurnEnded(tuple([unit.name for unit in sitting_out(state, own)])))
    for figure in own:
        if terrain[figure.cell] == FIRE:
            _stay_in_fire(play, figure)
        figure.walked_in = False
        if HEAL in state.units[figure.unit].kit.powers.topics:
            for _, amount in Arena(play).situation(figure).triggered((CLOSES,), (HEAL,)):
                heal(play, figure, amount)
    if state.has_texts:
        _close_for_texts(Arena(play), own)
    # Otherwise the next turn waits for the texts and the Devil's rolls, and for whatever comes of them.
    if not (state.dying or play.records.due):
        begin_turn(play, next_seat(play))


def _stay_in_fire(play: Play, figure: Figure) -> None:
    state, arena = play.state, Arena(play)
    burns = FIRE not in state.units[figure.unit].elements and not figure.walked_in  # M31
    if healing := arena.bonus(figure, knacks.FIRE_HEALS.name):
        heal(play, figure, healing)
    elif burns and not (always(state, figure, FIREPROOF) or arena.why(figure, traits.FIREPROOF.name)):
        hurt(play, Doom(figure.index), 1, "fire")


def _close_for_texts(arena: Arena, own: list[Figure]) -> None:
    for figure in own:
        _linger(arena, figure, "end")
        figure.strode = figure.steps > 0
        arena.note("rest", figure)
    arena.happened("turn end", arena.player(arena.state.active))


def _linger(arena: Arena, figure: Figure, moment: str) -> None:
    """Poison and the like, at the start or the end of its owner's turn."""
    for trait, (when, is_damage) in {traits.POISONED: ("end", False), **knacks.LINGERING}.items():
        for grant in arena.given(figure, trait.name) if when == moment else ():
            if figure.life and grant.lasting and grant.lasting.until in ("turn", "game"):
                doom = _poisoned_by(arena, figure, grant.reason)
                if is_damage:
                    wound(arena, doom, None, grant.amount, grant.reason, ("ability",))
                else:
                    hurt(arena.play, doom, grant.amount, grant.reason)


def _poisoned_by(arena: Arena, figure: Figure, source: str) -> Doom:
    """`source` is the name of a card or of one of its abilities. The kill is that card's."""
    for other in arena.state.figures:
        unit = arena.state.units[other.unit]
        names = [each.name for text in arena.cells_of(unit) for each in arena.reading(text).abilities]
        if other.seat != figure.seat and source in (unit.name, *names):
            return Doom(figure.index, other.index, earns_xp=True)
    return Doom(figure.index)


def _is_unsettled(play: Play) -> bool:
    state = play.state
    if state.dying or play.records.due:
        return True
    return bool(placing.next_to_place(state) or deaths.next_to_return(state) or experience.next_to_spend(state))


def outcome(play: Play) -> Outcome | None:
    state = play.state
    if state.is_contested():
        return None
    playing = [team.seat for team in state.teams if not team.conceded]
    if len(playing) == 1:
        return Outcome(tuple(playing))
    if not state.turn or _is_unsettled(play):
        return None
    return Outcome(tuple(state.on_board()))  # M13


def concede(play: Play, seat: int) -> None:
    state = play.state
    if state.teams[seat - 1].conceded:
        raise Unreadable(f"{play.player(seat)} has left the game already.")
    state.teams[seat - 1].conceded = True
    if seat in state.parties():
        state.clash = None
        Arena(play).end_attack()
    play.records.due = [due for due in play.records.due if due.text.seat != seat]
    state.dying = [doom for doom in state.dying if state.figures[doom.figure].seat != seat]
    state.may_return = [index for index in state.may_return if state.units[index].seat != seat]
    for figure in state.figures:
        if figure.seat == seat and figure.away != "dead":
            take_off(figure, "extracted")
