"""The public state as JSON data. Nobody's Reserves are ever known, so every seat sees the same."""

from companion.engine.game import View

from ..rules.front_line import in_front_line
from ..rules.odds import clash_chance, ignores_text
from ..rules.permits import may_attack_again
from ..rules.sums import pools, sums
from ..state import Army, Fighter, Play
from ..text.modifiers import Modifiers
from ..text.table import Battlefield, thing_of
from ..text.usable import abilities_of


def view(play: Play, viewer: int | None) -> View:
    state = play.state
    return {
        "seats": [_army(play, army) for army in state.armies],
        "active": state.active,
        "turn": state.turn,
        "round": state.round,
        "actions_left": state.actions_left,
        "clash": _clash(play),
        "draw_offered": state.draw_offered,
    }


def _army(play: Play, army: Army) -> View:
    return {
        "seat": army.seat,
        "player": play.player(army.seat),
        "army": {
            place: {"name": fighter.name, "health": fighter.health, "exhausted": fighter.exhausted} if fighter else None
            for place, fighter in army.places.items()
        },
        "cards": {fighter.place: _card(play, fighter) for fighter in army.fighters},
        "reserves": len(army.reserves),
        "gaps": list(army.gaps),
        "defeated": [card.name for card in army.defeated],
        "out": army.is_out,
    }


def _card(play: Play, fighter: Fighter) -> View:
    return {
        "attack": fighter.attack,
        "full_health": fighter.most_health,
        "block": fighter.block,
        "ranged": fighter.is_ranged,
        "race": fighter.race,
        "text": fighter.text,
        "abilities": len(abilities_of(play, fighter)),
        "front_line": in_front_line(play, fighter),
        "bonuses": {stat: amount for stat, amount in Modifiers(play).bonuses(fighter).items() if amount},
    } | (_from_texts(play, fighter) if play.setup.edition >= 2 else {})


def _from_texts(play: Play, fighter: Fighter) -> View:
    return {
        "by_hand": ignores_text(play, fighter),
        "lasting": Battlefield(play).notes_on(thing_of(fighter)),
        "may_attack_again": may_attack_again(play, fighter),
    }


def _clash(play: Play) -> View | None:
    clash = play.state.clash
    if clash is None or play.agreed:
        return None
    attacker, target = play.state.at(*clash.attacker), play.state.at(*clash.target)
    assert attacker is not None and target is not None
    known, chance = sums(Modifiers(play), attacker, target), clash_chance(play)
    shown = {
        "attacker": {"seat": attacker.seat, "place": attacker.place},
        "target": {"seat": target.seat, "place": target.place},
        "attack": known.offence,
        "defence": known.defence,
        "attack_faces": list(clash.attack_faces),
        "chance": [chance.numerator, chance.denominator],
    }
    if play.setup.edition < 2:
        return shown
    attack_roll = pools(play, attacker, target)[0].score(clash.attack_faces)
    return shown | {"attack_roll": attack_roll, "ignores_by_hand": ignores_text(play, attacker, target)}
