"""The phrases for when a card is used."""

from typing import Any

from msgspec.structs import replace

from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import THIS, YOU, Ability, Condition, Limit, Step, Trigger, Who
from companion.engine.language.nouns import Bound, constant

from .. import terms, verbs
from ..mechanics import DICE
from ..terms import state
from .parts import fact, order


def add_timing(matcher: Matcher) -> None:
    add = matcher.add
    roll = f"((rolling / you roll) [[your] {DICE}] / [any] {DICE} [is rolled|thrown] / [your|a|any] [attack] roll)"
    add(
        "timing",
        f"before {roll} / (during|in) [your] modify [phase|step] / (during|in|before) (a|any) fight "
        "/ at start of a fight / before (a attack / attacking / you attack)",
        constant(terms.BEFORE_DICE),
    )
    add(
        "timing",
        f"after ({roll} / [both|all] {DICE} (is / has been) rolled / both sides [has] roll|rolled "
        "/ seeing [your|both] (dice|roll~|result) / (zombie|defender|rival) (rolls / has rolled) "
        "/ you has rolled)",
        constant(terms.AFTER_DICE),
    )
    when = "[use|play|declare [this [card]] [only]] {timing}"
    add("lead", "{limit} {timing}", lambda limit, timing: Ability(limit=limit, conditions=(fact(timing),)))
    add("sentence", "{timing} {body}", lambda timing, body: replace(body, conditions=(fact(timing), *body.conditions)))
    add("lead", when, lambda timing: Ability(conditions=(fact(timing),)))
    add("sentence", when, lambda timing: Ability(conditions=(fact(timing),)))
    # S7 rules that this too is before the first die.
    add("sentence", "declare this|nuke before defence rolls", constant(Ability(conditions=(fact(terms.BEFORE_DICE),))))
    add("rider", "[,] {timing}", lambda timing: ("if", (fact(timing),)))
    add("lead", "(play|use) [this [card]] [only] {trigger}", lambda trigger: Ability(triggers=trigger))
    add(
        "sentence",
        "(play|use) [this [card]] [only] [immediately|right] {trigger}",
        lambda trigger: Ability(triggers=trigger),
    )
    add("sentence", "[you may] (play|use) this [card] to {body}", lambda body: body)
    add(
        "sentence",
        "discard it {condition}",
        lambda condition: Ability((Step("discard_this", YOU),), conditions=condition),
    )
    add("trigger", "(when|while) attacking {who}", lambda who: (Trigger(terms.ATTACKS, THIS, who),))
    add(
        "sentence",
        "(then discard / discard) this [card] after (use / using it)",
        constant(Ability(order(verbs.DISCARD_THIS, who=YOU), (Trigger(terms.ENDS, YOU),))),
    )
    add("sentence", "play on {who}", lambda who: Ability((Step("select", who),)) if who.pick == "some" else None)
    add("lead", "(play|use) [this [card]] [only] {condition}", lambda condition: Ability(conditions=condition))
    for words, event in (("start", terms.ROUND_STARTS), ("end", terms.ROUND_ENDS)):
        add("trigger", f"at {words} of [each|a] round", constant((Trigger(event),)))
    add(
        "rider",
        "[,] (whether you (win or lose / won or lost) / win or lose)",
        constant(("if", (fact(terms.EITHER_WAY),))),
    )
    add(
        "sentence",
        "discard [it] (after / at end of) [this] fight",
        constant(Ability(order(verbs.DISCARD_THIS, who=YOU), (Trigger(terms.ENDS, YOU),))),
    )
    add("timing", "(before / at start of) [this|each] fight", constant(terms.BEFORE_DICE))
    add(
        "sentence",
        "(nobody / no 1|player) (gets|collects) (it / [its] token)",
        constant(Ability(conditions=(fact(terms.UNCOLLECTED),))),
    )
    own_turn = Condition("is", YOU, (state(terms.OWN_TURN),))
    add("clause", "it is your turn", constant(own_turn))
    add("condition", "(on|during) your [own] turn", constant((own_turn,)))
    add(
        "condition",
        "(on|during) (another player / a opponent / other players / opponents) 's turn~",
        constant((replace(own_turn, negated=True),)),
    )
    add("limit", "(1 use only / 1 time only / single use)", constant(Limit(1, "game")))
    add("limit", "once (per|each|a) (attack|roll)", constant(Limit(1, "fight")))
    add("trigger", "after {who} play~|use~ a power card", lambda who: (Trigger(terms.PLAYS, who),))
    add("joiner", ", but", constant("then"))
    add("lead", "otherwise", constant(Ability(conditions=(fact(terms.OTHERWISE),))))
    add(
        "sentence", "otherwise {body}", lambda body: replace(body, conditions=(fact(terms.OTHERWISE), *body.conditions))
    )
    add("clause", "you (won|lost) by {bound}", lambda bound: fact(terms.MARGIN, bound))
    add("clause", "in play", constant(fact(terms.IN_PLAY)))
    add("sentence", "[you] do not collect (it / [its] token)", constant(Ability(conditions=(fact(terms.UNCOLLECTED),))))
    fight = "[a|this|that fight]"
    add("lead", f"(if|when) {{actor:who}} (win~ {fight} / defeat~|beat~ {{target:who}}) by {{bound}}", _by_a_margin)
    add("lead", f"(if|when) {{target:who}} lose~ {fight} by ({{bound}} / 1 =1)", _by_a_margin)


def _by_a_margin(
    bound: Bound = (1, 1), actor: Who | None = None, target: Who | None = None, **_: Any
) -> Ability | None:
    trigger = Trigger(terms.WINS, actor, target, about_target=actor is None)
    return Ability(triggers=(trigger,), conditions=(fact(terms.MARGIN, bound),))
