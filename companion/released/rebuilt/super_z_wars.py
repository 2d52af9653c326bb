from collections.abc import Sequence
from copy import copy

from companion.games.super_z_wars import GAME
from companion.games.super_z_wars.box import Box
from companion.games.super_z_wars.rules import targets
from companion.games.super_z_wars.rules.bag import DrawPrompt
from companion.games.super_z_wars.rules.fight import Attack, Challenge
from companion.games.super_z_wars.rules.ledger import Gain
from companion.games.super_z_wars.rules.resolve import DiscardPrompt
from companion.games.super_z_wars.rules.targets import Reach
from companion.games.super_z_wars.rules.totals import group_name
from companion.games.super_z_wars.rules.turns import TurnPrompt
from companion.games.super_z_wars.state import Fight, Play, box_for

from . import OldNames, add_attributes, add_methods, old_class

OLD = OldNames("companion.games.super_z_wars")


def _attack(zombies: tuple[str, ...] = (), seat: int = 0) -> Attack | Challenge:
    return Challenge(seat) if seat else Attack(zombies)


@OLD("targets.fight_against")
def _fight_against(play: Play, zombies: Sequence[str], defender: int = 0) -> Fight:
    return Fight(defender=defender) if defender else targets.fight_against(play, zombies)


def _worth_showing(reach: Reach) -> tuple[Attack, ...]:
    singles = targets.in_order(box_for(reach.play).known[key] for key in reach.play.state.horde)
    if_paid = copy(reach)
    if_paid._paid = reach._rows
    return tuple(map(Attack, dict.fromkeys((*zip(singles), *if_paid.legal()))))


def _attacks(prompt: TurnPrompt) -> list[Attack | Challenge]:
    rivals = [each.seat for each in prompt.play.state.ledgers if each.seat != prompt.seat and not each.conceded]
    return [*_worth_showing(prompt.reach), *map(Challenge, rivals if prompt.play.is_on("player_fights") else ())]


def _target_name(prompt: TurnPrompt, attack: Attack | Challenge) -> str:
    return prompt.play.player(attack.seat) if attack.seat else group_name(box_for(prompt.play), attack.zombies)


OLD.add("acting", DrawPrompt=old_class(lambda play: DrawPrompt(play, play.state.active), DrawPrompt))
OLD.add(
    "answers",
    Attack=old_class(_attack, Attack, Challenge),
    Challenge=old_class(lambda zombies=(), seat=0: Challenge(seat), Challenge),
)
OLD.add("fights", carry_out=lambda play, attack: TurnPrompt(play).carry_out(attack))
OLD.add("notation", NOTATION=GAME.notation, read=GAME.read)
OLD.add("state", known_cards=lambda play: list(box_for(play).known.values()))
OLD.add("targets", Limits=tuple[tuple[int, int], ...], table_rows=lambda play: box_for(play).table(play.state.own.tier))

add_attributes(
    Box,
    declarable=lambda self: {key for key in self.known if self.plays[key].declared},
    gains=lambda self: [(Gain(name), key, most) for name, key, most in self.holdable],
    nukes=lambda self: {key for key in self.known if self.plays[key].is_nuke},
    persistent=lambda self: {key for key in self.known if self.plays[key].persists},
    reminders=lambda self: {key: list(self.plays[key].reminders) for key in self.known},
    standing=lambda self: {key for key in self.known if self.plays[key].standing},
)
add_attributes(DiscardPrompt, ledger=lambda self: self.play.state.ledger(self.seat))
add_attributes(Reach, allows_a_challenge=lambda self: self.allows(()))
add_methods(Reach, attacks=_worth_showing)
add_methods(
    TurnPrompt, attacks=_attacks, legal_attacks=lambda self: self.listed(Attack, Challenge), target_name=_target_name
)
