"""The phrases for what a player has done in this turn, or in earlier ones."""

from functools import partial

from companion.engine.language.building import is_so
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import YOU, Ability, Amount, Condition
from companion.engine.language.nouns import Bound, constant, measured

from .. import terms
from ..terms import state

_HAS = "[has] [already]"
_DEEDS = {
    terms.FIGHTS_WON: ("won", "fight~|attack~"),
    terms.FIGHTS_LOST: ("lost", "fight~|attack~"),
    terms.FIGHTS: ("made|fought", "fight~|attack~"),
    terms.BEATEN: ("defeated|beaten|beat", "zombie~"),
    terms.POWERS: ("played|used", "power card~"),
}


def add_history(matcher: Matcher, edition: int = 4) -> None:
    add = matcher.add
    today = "[already|earlier / so far] this turn"
    for name, (verb, noun) in _DEEDS.items():
        add(
            "counted",
            f"[other|previous|earlier] {noun} [[that] you {_HAS}] {verb} {today}",
            constant(Amount(1, name, YOU)),
        )
        add("clause", f"you {_HAS} {verb} ({{n}} / {{bound}} / another =1) {noun} {today}", partial(_has_done, name))
        add("clause", f"you has not [yet] {verb} a|any {noun} [yet] this turn", partial(_has_done, name, bound=(0, 0)))
    for phrase, name, bound in (
        (f"you {_HAS} attacked {today}", terms.FIGHTS, (1, None)),
        ("you (has not [yet] attacked / did not attack) [yet] [this turn]", terms.FIGHTS, (0, 0)),
        ("you did not play|use a|any power card~ this turn", terms.POWERS, (0, 0)),
        ("you (attacked|fought) [on your] last|previous turn", terms.EARLIER_FIGHTS, (1, None)),
        ("you did not (attack|fight) [on your] last|previous turn", terms.EARLIER_FIGHTS, (0, 0)),
        ("you won your last|previous fight|attack", terms.WINS_IN_A_ROW, (1, None)),
        ("you lost your last|previous fight|attack", terms.LOSSES_IN_A_ROW, (1, None)),
    ):
        add("clause", phrase, partial(_has_done, name, bound=bound))
    for verb, name in (("won", terms.WINS_IN_A_ROW), ("lost", terms.LOSSES_IN_A_ROW)):
        add(
            "counted",
            f"(fight [that] you {_HAS} {verb} in a row / consecutive fight [you {_HAS}] {verb})",
            constant(Amount(1, name, YOU)),
        )
        add("clause", f"you {_HAS} {verb} {{n}} [or more] fights in a row", partial(_has_done, name))
    add("counted", "(consecutive win|victory / win in a row)", constant(Amount(1, terms.WINS_IN_A_ROW, YOU)))
    add("counted", f"fight [that] you {_HAS} lost [[in] this game]", constant(Amount(1, terms.LOSSES, YOU)))
    add("counted", "(previous|earlier) attack this turn", constant(Amount(1, terms.FIGHTS, YOU)))

    earlier = terms.FIGHTS_BEFORE if edition >= 5 else terms.FIGHTS
    each_turn = "((each|per) / of [each|your] / in a|each / [in] same) turn"
    attack = "(attack [roll] / fight)"
    for phrase, bound in (
        (f"[your] first {attack} [you make] {each_turn}", (0, 0)),
        (f"[your] second {attack} [you make] {each_turn}", (1, 1)),
        (
            "([each] [your] subsequent attack~ / [your] second and (later|subsequent) attacks) [you make] "
            f"[{each_turn}]",
            (1, None),
        ),
        (f"(each attack / [your] attacks) after [your] first [{each_turn}]", (1, None)),
    ):
        add("nth_attack", phrase, constant((is_so(YOU, state(terms.IN_ATTACK)), _has_done(earlier, bound=bound))))
    for ordinal, before in (("first", 0), ("second", 1), ("third", 2)):
        this_one = (is_so(YOU, state(terms.IN_ATTACK)), _has_done(earlier, bound=(before, before)))
        add("clauses", f"this|it is your {ordinal} attack|fight (this / of [this|your]) turn", constant(this_one))
    add("rider", "(on|for|in|to|during) {nth_attack}", lambda nth_attack: ("while", nth_attack))
    add("subject", "{nth_attack}", lambda nth_attack: (YOU, (("while", nth_attack),), False))
    add("lead", "(on|for|in|during) {nth_attack}", lambda nth_attack: Ability(conditions=nth_attack))


def _has_done(name: str, n: int = 1, bound: Bound | None = None) -> Condition:
    return Condition("is", YOU, (measured(bound or (n, None), name),))
