"""What a player is told of a card's text."""

from collections.abc import Iterator

from companion.engine.cards import Card
from companion.engine.explaining import Explanation, explain_phrases, joined
from companion.engine.play import EDITION

from .checking import EFFECT, OF_ATTACK, OF_MAP
from .kits import kit_of
from .legends import legend_of
from .lexicon import LANGUAGE
from .vocabulary import ATTACK_EFFECTS, EFFECTS, WORDS

_ATTACK_WORDS = WORDS | {
    "when ": "in that attack",
    **{f"do {action}": f"on a hit, {WORDS[f'do {action}']}" for action in ("heal", "push", "splash")},
}


def explain(card: Card) -> Explanation:
    try:
        return joined(_of_a_map(card) if card.values["map"] else _of_a_character(card))
    except ValueError as error:
        return Explanation(by_hand=(card.text("attacks"),), advice=(f"The list of attacks {error}.",))


def _of_a_map(card: Card) -> Iterator[Explanation]:
    legend = legend_of(card.text("effect"))
    yield Explanation(tuple(f"Spaces marked {mark.upper()} are {kind}." for mark, kind in legend.kinds.items()))
    yield LANGUAGE.explain(legend.rules, card.name, OF_MAP)


def _of_a_character(card: Card) -> Iterator[Explanation]:
    kit = kit_of(card.text("attacks"), card.text("effect"), EDITION)
    for attack in kit.attacks:
        if attack.words:
            yield LANGUAGE.explain(attack.words, card.name, OF_ATTACK).under(attack.name)
        elif attack.text:
            yield explain_phrases(ATTACK_EFFECTS, attack.text, _ATTACK_WORDS).under(attack.name)
    if kit.powers.clauses:
        yield explain_phrases(EFFECTS, card.text("effect"), WORDS)
    for words in kit.words:
        yield LANGUAGE.explain(words, card.name, EFFECT)
