"""What the verbs of card text, and the tools of the by-hand step, do on the board (M36, M37)."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine.abilities.choices import ChoicePrompt, Choose
from companion.engine.abilities.events import EffectNoted
from companion.engine.abilities.records import Lasting, Thing
from companion.engine.abilities.selecting import Scope
from companion.engine.abilities.table import Deed
from companion.engine.language.meaning import PIECE, Ability, Who
from companion.engine.words import count

from .. import events
from ..cards import STATS
from ..state import DISENGAGEMENT, FREE_ATTACK, Doom, Figure, Unit, set_stat, take_off
from ..text import traits
from ..text.arena import Arena
from . import deaths, shifting
from .aiming import aims_of
from .by_hand import HandTerrain, HandXp
from .experience import add_xp, against_earning, earn
from .harm import heal, hurt, wound
from .maps import OPEN
from .order import sits_out
from .routes import Mover
from .striking import against_naming, attack_for, free_attack


def _is_harmful(boost: Lasting) -> bool:
    if boost.stat == traits.DAMAGE_TAKEN.name:
        return boost.amount > 0
    is_a_ban = any(each.is_harmful and f"{boost.stat} ".startswith(f"{each.name} ") for each in traits.TRAITS)
    return is_a_ban or boost.amount < 0


class Effects(Arena):
    own_tools = (HandXp, HandTerrain)

    def _doer(self, deed: Deed) -> Figure | None:
        return self.figure(deed.text.this) if deed.text.this else None

    def _unit(self, thing: Thing) -> Unit:
        return self.state.units[self.figure(thing).unit]

    def candidates(self, scope: Scope, ability: Ability, who: Who) -> list[Thing]:
        """Nobody is asked to pick, or to spend a use on, a figure with which no attack could be made."""
        things = super().candidates(scope, ability, who)
        if self.play.setup.edition < 5 or (step := attack_for(ability, who)) is None:
            return things
        fitting = [thing for thing in things if not against_naming(self, scope.text, step, thing)]
        is_dear = ability.optional or ability.costs or ability.limit
        if ability.mode == "triggered" and is_dear and len(ability.steps) == 1:
            return fitting
        # With none to pick it is aimed all the same, so that the log says why no attack comes.
        return fitting if fitting and who.pick == "some" else things

    # Life

    async def settle_fates(self) -> None:
        clash = self.state.clash
        if self.play.setup.edition < (5 if clash else 4):
            return
        if clash:
            clash.is_paused = True
        while self.state.dying:
            await deaths.meet_the_devil(self.play, is_in_a_text=True)
        if clash:
            clash.is_paused = False

    def _doom(self, deed: Deed) -> Doom:
        """A kill is the card's if it is of an enemy, and earns XP unless that enemy was disengaging (M4, M18)."""
        figure, doer = self.figure(deed.thing), self._doer(deed)
        if doer is None or doer.seat == figure.seat:
            return Doom(figure.index)
        is_parting = deed.happening is not None and DISENGAGEMENT in deed.happening.tags
        return Doom(figure.index, doer.index, not is_parting)

    def do_damage(self, deed: Deed) -> bool:
        cause = f"{deed.amount} from {deed.name}"
        return wound(self, self._doom(deed), self._doer(deed), deed.amount, cause, self.tags_of(deed.text))

    def do_lose_life(self, deed: Deed) -> bool:
        """It is no damage, so nothing lessens it."""
        is_alive = self.figure(deed.thing).life > 0
        return is_alive and hurt(self.play, self._doom(deed), deed.amount, f"{deed.amount} for {deed.name}") > 0

    def do_heal(self, deed: Deed) -> bool:
        return heal(self.play, self.figure(deed.thing), deed.amount)

    def do_heal_fully(self, deed: Deed) -> bool:
        return heal(self.play, self.figure(deed.thing), self._unit(deed.thing).stats["life"])

    def do_defeat(self, deed: Deed) -> bool:
        figure = self.figure(deed.thing)
        if not figure.life:
            return False
        self.play.tell(events.StruckDown(figure.name, deed.name))
        figure.life = 0
        self.state.dying.append(self._doom(deed))
        return True

    do_give_up = do_defeat

    def do_grow(self, deed: Deed) -> None:
        unit = self._unit(deed.thing)
        self._set_stat(deed, "life", unit.stats["life"] + deed.amount)

    def do_restore(self, deed: Deed) -> None:
        unit = self._unit(deed.thing)
        self._set_stat(deed, deed.what, unit.growth.stats(unit.card).get(deed.what, 0))

    def _set_stat(self, deed: Deed, stat: str, value: int) -> None:
        unit = self._unit(deed.thing)
        if stat in STATS and value > unit.stats[stat]:
            set_stat(self.state, unit, stat, value)
            self.play.tell(EffectNoted(deed.name, f"{unit.name} has {STATS[stat][1]} {value}"))

    def do_cleanse(self, deed: Deed) -> bool:
        boosts = marks.boosts if (marks := self.records.marks.get(deed.thing.id)) else []
        kept = [each for each in boosts if not _is_harmful(each)]
        if len(kept) == len(boosts):
            return False
        boosts[:] = kept
        self.play.tell(EffectNoted(deed.name, f"{deed.thing.name} is rid of its penalties and bans"))
        return True

    def do_revive(self, deed: Deed) -> bool:
        figure = self.figure(deed.thing)
        if figure.away != "dead":
            return False
        take_off(figure, "returning")
        figure.life = min(deed.amount, self._unit(deed.thing).stats["life"])
        self.play.tell(EffectNoted(deed.name, f"{figure.name} comes back with {figure.life} Life"))
        return True

    def do_revive_at(self, deed: Deed) -> bool:
        assert deed.whom is not None
        if deed.whom.spot in self.state.occupants() or not self.do_revive(deed):
            return False
        figure = self.figure(deed.thing)
        figure.cell, figure.away = deed.whom.spot, ""
        self.play.tell(events.Placed(figure.name, figure.cell))
        return True

    # Moving

    async def do_move_on(self, deed: Deed) -> bool:
        figure = self.figure(deed.thing)
        left = self.value(figure, "movement") - figure.steps
        return left > 0 and await self._walk(deed, left, is_safe=False)

    def do_advance(self, deed: Deed) -> bool:
        target = deed.happening and deed.happening.target
        return bool(target and target.spot and self.do_teleport(deed._replace(whom=self.space(target.spot))))

    async def do_send_home(self, deed: Deed) -> bool:
        state, figure = self.state, self.figure(deed.thing)
        if self._resists(deed, figure) or self._is_on_its_way(deed):
            return False
        row = [cell for cell in state.ground.areas[state.area(figure.seat)] if cell in state.ground.first_rows]
        spaces = list(map(self.space, state.ground.nearest(row, state.occupants())))
        to = await self.choose(figure.seat, deed.where_to(figure.name), spaces)
        return to is not None and self.do_teleport(deed._replace(whom=to))

    async def do_move(self, deed: Deed) -> bool:
        return await self._walk(deed, deed.amount, is_safe=False)

    async def do_slip(self, deed: Deed) -> bool:
        return await self._walk(deed, deed.amount, is_safe=True)

    async def do_move_again(self, deed: Deed) -> bool:
        return await self._walk(deed, self.value(self.figure(deed.thing), "movement"), is_safe=False)

    async def _walk(self, deed: Deed, spaces: int, *, is_safe: bool) -> bool:
        """By the usual rules of movement. Only a figure of the card's own team rolls to disengage."""
        figure, is_own = self.figure(deed.thing), deed.thing.seat == deed.text.seat
        if not figure.life or (not is_own and shifting.stands_fast(self.play, figure)):
            return False
        mover = Mover(self.play, figure, self.state.occupants(), spaces)
        question = deed.where_to(figure.name)
        to = await self.choose(deed.text.seat, question, list(map(self.space, mover.destinations)), may_skip=True)
        # An edit may have changed the board while that was asked.
        if to is None or not figure.cell or to.spot in self.state.occupants():
            return False
        mover = Mover(self.play, figure, self.state.occupants(), spaces)
        route = min(mover.routes_to(to.spot), key=lambda each: len(each.threats))
        partings = shifting.walk(self.play, mover, route)
        figure.walked_in = figure.walked_in and figure.seat == self.state.active
        self.state.strikes += partings if is_own and not is_safe else []
        shifting.note_a_walk(self.play, figure, route.path)
        return True

    def _origin(self, deed: Deed) -> str:
        """Where the card's own figure stands, or stood if it has died."""
        assert deed.text.this is not None
        return self.figure(deed.text.this).cell or deed.text.this.spot

    def _is_on_its_way(self, deed: Deed) -> bool:
        clash = self.state.clash
        return clash is not None and clash.kind == DISENGAGEMENT and clash.defender == self.figure(deed.thing).index

    def do_push(self, deed: Deed) -> bool:
        figure = self.figure(deed.thing)
        return not self._is_on_its_way(deed) and shifting.push(self.play, self._origin(deed), figure, deed.amount)

    def do_pull(self, deed: Deed) -> bool:
        figure = self.figure(deed.thing)
        return not self._is_on_its_way(deed) and shifting.pull(self.play, self._origin(deed), figure, deed.amount)

    async def _how_far(self, deed: Deed) -> Deed:
        figure, spaces = self.figure(deed.thing), {str(n): count(n, "space") for n in range(deed.amount, 0, -1)}
        if not figure.life or self._is_on_its_way(deed):
            return deed
        question = f"For {deed.name}, how far does {figure.name} go?"
        answer = await ChoicePrompt(deed.text.seat, self.rule, question, spaces, may_skip=True)
        return deed._replace(amount=int(answer.choice) if isinstance(answer, Choose) else 0)

    async def do_push_up_to(self, deed: Deed) -> bool:
        return self.do_push(await self._how_far(deed))

    async def do_pull_up_to(self, deed: Deed) -> bool:
        return self.do_pull(await self._how_far(deed))

    def do_reel(self, deed: Deed) -> bool:
        return self.do_pull(deed._replace(amount=len(self.state.ground.xy)))

    def _resists(self, deed: Deed, figure: Figure) -> bool:
        return not (figure.life and figure.cell) or (
            figure.seat != deed.text.seat and shifting.stands_fast(self.play, figure)
        )

    def do_teleport(self, deed: Deed) -> bool:
        return not self._resists(deed, self.figure(deed.thing)) and self.do_place(deed)

    def do_place(self, deed: Deed) -> bool:
        assert deed.whom is not None
        figure, to = self.figure(deed.thing), deed.whom.spot
        if to in self.state.occupants():
            return False
        self.play.tell(events.Shifted(figure.name, figure.cell, to, deed.name))
        shifting.put(self.play, figure, (figure.cell, to))
        return True

    def do_swap(self, deed: Deed) -> bool:
        assert deed.whom is not None
        one, other = self.figure(deed.thing), self.figure(deed.whom)
        if self._resists(deed, one) or self._resists(deed, other):
            return False
        for figure, path in ((one, (one.cell, other.cell)), (other, (other.cell, one.cell))):
            self.play.tell(events.Shifted(figure.name, *path, deed.name))
            shifting.put(self.play, figure, path)
        return True

    def do_set_ground(self, deed: Deed) -> bool:
        state, cell, kind = self.state, deed.thing.spot, "" if deed.what == OPEN else deed.what
        if state.ground.terrain[cell] == kind:
            return False
        state.set_terrain({cell: kind})
        self.play.tell(events.GroundChanged(cell, deed.what, deed.name))
        return True

    # Turns and attacks

    def do_exhaust(self, deed: Deed) -> None:
        unit = self._unit(deed.thing)
        if unit.seat == self.state.active and not self.state.closing:
            unit.made_to_rest = True
        else:
            unit.resting = True
        unit.rests_by = deed.name if self.play.setup.edition >= 4 else ""
        if unit.made_to_rest or sits_out(self.state, unit):
            self.play.tell(events.MadeToRest(unit.name, deed.name))
        else:
            self.play.tell(EffectNoted(deed.name, f"{unit.name} may still act, as its team has no card to spare (M11)"))

    def do_ready(self, deed: Deed) -> bool:
        unit = self._unit(deed.thing)
        if not (unit.resting or unit.made_to_rest):
            return False
        unit.resting, unit.made_to_rest, unit.rests_by = False, False, ""
        self.play.tell(EffectNoted(deed.name, f"{unit.name} no longer sits out"))
        return True

    async def do_aim(self, deed: Deed) -> bool:
        rays = {ray[0]: ray for ray in self.state.ground.rays[self._origin(deed)].values() if ray}
        first = await self.choose(deed.text.seat, f"For {deed.name}, which way?", list(map(self.space, rays)))
        self.state.lane = rays[first.spot] if first else ()
        return first is not None

    async def do_incite(self, deed: Deed) -> bool:
        figure, occupants = self.figure(deed.thing), self.state.occupants()
        aims = aims_of(self.state, figure, occupants, self.play) if figure.life else {}
        enemies = [self.thing(occupants[cell]) for cell in aims if cell in self.state.ground.beside[figure.cell]]
        enemy = await self.choose(figure.seat, f"For {deed.name}, whom does {figure.name} attack?", enemies)
        return enemy is not None and self.do_strike(
            deed._replace(text=replace(deed.text, this=deed.thing), thing=enemy)
        )

    def do_attack_again(self, deed: Deed) -> bool:
        figure = self.figure(deed.thing)
        if figure.unit != self.state.acting or not figure.life:
            return False
        figure.attacks, figure.attacked = figure.attacks - 1, False
        self.play.tell(events.MayAttackAgain(figure.name, deed.name))
        return True

    def do_strike(self, deed: Deed) -> bool:
        """A free attack earns no other, so two figures that strike back stop."""
        doer, figure = self._doer(deed), self.figure(deed.thing)
        if doer is None or doer is figure or (deed.happening and FREE_ATTACK in deed.happening.tags):
            return False
        clash = free_attack(doer, figure)
        clash.cause = self.play.causes[-1] if self.play.setup.edition >= 5 else ""
        self.state.strikes.append(clash)
        return True

    def do_assault(self, deed: Deed) -> bool:
        doer, figure = self._doer(deed), self.figure(deed.thing)
        if doer is None or doer.seat == figure.seat or not self.do_strike(deed):
            return False
        clash = self.state.strikes[-1]
        clash.attack, clash.dice, clash.is_special = deed.name, deed.amount, "special" in self.tags_of(deed.text)
        return True

    # XP

    def _may_earn(self, figure: Figure) -> bool:
        unit = self.state.units[figure.unit]
        if refusal := against_earning(unit):
            self.play.tell(
                events.EarnedNothing(
                    unit.name, refusal.rule or "M5", "it is a Leader" if unit.leads else "it was reborn"
                )
            )
        elif reason := self.why(figure, traits.NO_XP.name):
            self.play.tell(events.EarnedNothing(unit.name, self.rule, f"{reason} says so"))
        else:
            return True
        return False

    def do_gain_xp(self, deed: Deed) -> bool:
        if may_earn := self._may_earn(self.figure(deed.thing)):
            earn(self.play, self._unit(deed.thing), deed.amount, f"from {deed.name}")
        return may_earn

    def _take_xp(self, deed: Deed) -> int:
        unit = self._unit(deed.thing)
        if lost := min(deed.amount, unit.growth.unspent):
            self.play.tell(events.LostXp(unit.name, lost, deed.name))
            add_xp(self.state, unit, -lost)
        return lost

    def do_lose_xp(self, deed: Deed) -> bool:
        return self._take_xp(deed) > 0

    def do_steal_xp(self, deed: Deed) -> bool:
        assert deed.text.this is not None
        if taken := self._take_xp(deed):
            self.do_gain_xp(deed._replace(thing=deed.text.this, amount=taken))
        return taken > 0

    # By hand

    def by_hand_things(self) -> Sequence[Thing]:
        return [thing for thing in self.things(PIECE) if self.figure(thing).life]

    def by_hand_spaces(self, thing: Thing) -> Sequence[Thing]:
        occupants = self.state.occupants()
        return [self.space(cell) for cell in self.state.ground.xy if cell not in occupants]
