"""Says what was understood, in our own words. It is written from the meaning alone, and never from the card's text."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ..effects import is_kind
from ..words import as_a_start, count, listing, signed
from .lexicon import Lexicon, Stat, Term
from .meaning import BOOST, DEALT, PLAYER, THIS, Ability, Amount, Condition, Step, Test, Trigger, Who
from .next_turn import next_turn_of
from .sense import quality_of
from .steps import CHOOSE, COUNTERS, FOR_GOOD, ROLL, SELECT

_NAMED = {"this": "this", "actor": "the attacker", "target": "the target", "chosen": "it", "each": "it"}
_PLAYERS = {
    ("all", "own"): "you",
    ("all", "foe"): "each opponent",
    ("all", ""): "each player",
    ("some", "foe"): "an opponent of your choice",
    ("some", ""): "a player of your choice",
}
_DICE = {2: "roll a d6 for the coin (4 to 6 is heads)", 6: "roll a d6", 20: "roll a d20"}
_ANY_FOE = "any foe"
"""Where a trait says this, and the card names the foes, theirs take its place."""


def _bounded(least: int | None, most: int | None) -> str:
    if least is None:
        return f"{most} or less" if most else "no"
    if most is None:
        return f"{least} or more"
    return f"{least} to {most}" if least < most else f"exactly {least}" if least else "no"


def _a(words: str) -> str:
    if words.startswith("other "):
        return f"an{words}"
    return f"{'an' if re.match('[aeio]|u(?!ni|[st][eiu])', words.lower()) else 'a'} {words}"


def _says(terms: Iterable[Term], name: str) -> str:
    return next((term.says for term in terms if term.name == name and term.says), name)


def _foe_named_by(condition: Condition) -> Who | None:
    return condition.who if condition.name == "versus" and not (condition.negated or condition.words) else None


class Plain:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._parties = dict(_NAMED)
        self._is_received = False
        self.kinds: dict[str, None] = {}
        """Those that it has named so far."""

    def ability(self, ability: Ability) -> str:
        ability = ability.as_offered()
        self._name_parties(ability.triggers)
        opening = [_says(self.lexicon.marks, mark) for mark in ability.marks]
        if (limit := ability.limit) and limit.is_first:
            opening.append("only the first time" + ("" if limit.per == "game" else f" in a {limit.per}"))
        elif limit:
            opening.append(f"{'once' if limit.times == 1 else f'{limit.times} times'} a {limit.per}")
        if ability.triggers:
            opening.append(f"when {' or '.join(map(self.trigger, ability.triggers))}")
        opening += [self.conditions(ability.conditions)] if ability.conditions else []
        opening += ["if you wish"] if ability.optional else []
        opening += [f"first {self.steps(ability.costs)} as its cost"] if ability.costs else []
        if not opening:
            opening = ["always" if ability.mode == "always" else "when used"]
        steps = [
            replace(step, until=str(turn)) if (turn := next_turn_of(self.lexicon, ability, step)) else step
            for step in ability.steps
        ]
        sentence = f"{', '.join(opening)}: {self.steps(steps)}{'' if ability.stacks else ' (copies count once)'}."
        return as_a_start(sentence)

    def _name_parties(self, triggers: Sequence[Trigger]) -> None:
        self._parties = dict(_NAMED)
        for trigger in triggers[:1]:
            if trigger.event not in ("attack", "hit", "after attack"):
                self._parties |= {"actor": "the one who did it", "target": "the one it happened to"}
            for name, who in (("actor", trigger.actor), ("target", trigger.target)):
                self._parties |= {name: "this"} if who == THIS else {}

    def trigger(self, trigger: Trigger) -> str:
        template = next(each.says for each in self.lexicon.moments if each.name == trigger.event and each.says)
        parties = {"actor": trigger.actor, "target": trigger.target}
        template = re.sub(r"\[([^\]]*\{(\w+)\}[^\]]*)\]", lambda part: part[1] if parties[part[2]] else "", template)
        words = template.format(**{name: self.any_one(who) if who else "anything" for name, who in parties.items()})
        words = re.sub(r"^you (\w+?)(?:(?<=[sh])e)?s\b", r"you \1", words.replace("the turn of you ", "your turn "))
        words = words.replace("you i ", "you are ").replace("you ha ", "you have ")
        return words + (f" (in {self._tags(trigger.tags)})" if trigger.tags else "")

    def _tags(self, tags: Sequence[str]) -> str:
        return listing([_says(self.lexicon.tags, tag) for tag in tags], "or")

    def steps(self, steps: Sequence[Step]) -> str:
        return "; ".join(map(self.step, steps))

    def lasting(self, stat: str, amount: int, until: str, source: str) -> str:
        """A bonus that has been left on a piece."""
        verb = COUNTERS if stat.endswith("counters") else BOOST
        step = Step(verb, THIS, Amount(amount), stat, until="" if verb == COUNTERS else until)
        return f"From {source}: {self.step(step, 'it')}"

    def step(self, step: Step, name: str = "") -> str:
        """`name` stands for whom it is aimed at, once that is known."""
        if step.verb == CHOOSE:
            return f"choose between {' and '.join(f'({self.steps(option)})' for option in step.options)}"
        if step.amount.as_dealt:
            step = replace(step, amount=step.amount.as_dealt)
        assert step.who is not None
        amount, self._is_received = (
            step.amount,
            step.what.endswith(("taken", "half damage", "immune", "shield", "cap", "damage up")),
        )
        fields = {
            "who": name or self.who(step.who),
            "whom": self.who(step.whom) if step.whom else "",
            "what": step.what,
            "n": str(abs(amount.number)),
            "change": f"{abs(amount.number)} {'more' if amount.number > 0 else 'less'}",
            "signed": signed(amount.number),
            "s": "" if abs(amount.number) == 1 else "s",
        }
        template, conditions = self._template(step, fields), step.conditions
        if _ANY_FOE in template and len(conditions) == 1 and (foe := _foe_named_by(conditions[0])):
            template, conditions = template.replace(_ANY_FOE, "{foe}"), ()
            fields["foe"] = self.any_one(foe)
        words = [
            "if you wish," if step.optional else "",
            template.format(**fields).replace("have you ", ""),
            self._counted(amount),
            "" if amount.floor is None else f"(but not below {amount.floor})",
            self.conditions(conditions),
            self._until(step.until),
        ]
        return " ".join(filter(None, words))

    def _template(self, step: Step, fields: dict[str, str]) -> str:
        if step.verb == BOOST:
            quality = quality_of(self.lexicon, step)
            if isinstance(quality, Stat):
                says = f"gets {{signed}} {quality.label or quality.name}"
            elif quality.is_keyword:
                says = f"{'has' if step.amount.number > 0 else 'loses'} {quality.says}"
            else:
                fields["what"], says = step.what.removeprefix(quality.name).strip(), quality.says
            return f"your side {says}" if fields["who"] == "you" else f"{{who}} {says}"
        if step.verb == COUNTERS:
            fields["what"] = step.what.removesuffix("s") + fields["s"]
            return "put {n} {what} on {who}" if step.amount.number > 0 else "take {n} {what} off {who}"
        if step.verb == ROLL:
            return _DICE[step.amount.number]
        return "pick {who}" if step.verb == SELECT else next(v.says for v in self.lexicon.verbs if v.name == step.verb)

    def _until(self, until: str) -> str:
        words = {FOR_GOOD: "for good", "used up": "(once)"}
        return " ".join(words.get(each, _says(self.lexicon.durations, each)) for each in until.split(", ")).strip()

    def _counted(self, amount: Amount) -> str:
        if amount.is_fixed:
            return ""
        if amount.stat == DEALT:
            each = "point of damage dealt"
        else:
            assert amount.of is not None
            each = (
                f"point of {self._stat(amount.stat)} of {self.who(amount.of)}"
                if amount.stat
                else self._group(amount.of)
            )
        most = f" (at most {amount.most})" if amount.most is not None else ""
        return f"for each {'second ' if amount.halved else ''}{each}{most}"

    def _stat(self, name: str) -> str:
        return next((stat.label for stat in self.lexicon.stats if stat.name == name and stat.label), name)

    def who(self, who: Who) -> str:
        if who.pick in self._parties:
            return self._parties[who.pick]
        if who.sort == PLAYER:
            return _PLAYERS[who.pick, who.side]
        if only := self._only_one(who):
            return only
        if who.pick == "all":
            return f"each {self._group(who)}"
        if who.best:
            return f"the {self._group(who)} with the {'most' if who.best[1] > 0 else 'least'} {self._stat(who.best[0])}"
        if who.count == 1 and not who.up_to:
            return f"{_a(self._group(who))} of your choice"
        return f"{'up to ' if who.up_to else ''}{who.count} {self._group(who, many=who.count > 1)} of your choice"

    def any_one(self, who: Who) -> str:
        if who.sort == PLAYER:
            return {"own": "you", "foe": "an opponent", "": "any player"}[who.side]
        return _a(self._group(who)) if who.pick == "all" and not self._only_one(who) else self.who(who)

    def _only_one(self, who: Who) -> str:
        for noun in self.lexicon.nouns:
            if noun.is_unique and who.side and who == replace(noun.who, side=who.side):
                return f"{'your' if who.side == 'own' else 'the enemy'} {noun.one}"
        return ""

    def _group(self, who: Who, *, many: bool = False) -> str:
        nouns = self.lexicon.nouns
        noun = next((each for each in nouns if each.who == Who(sort=who.sort)), None)
        pile = next((term.says for term in self.lexicon.piles if term.name == who.sort), "")
        noun = noun or next((each for each in nouns if each.who.sort == who.sort), nouns[0])
        side = {"own": "friendly", "foe": "enemy", "": ""}[who.side]
        whose = {"own": "your", "foe": "an opponent's", "": "any"}[who.side]
        before = [self._test(test) for test in who.tests if self._is_adjective(test)]
        after = [self._test(test) for test in who.tests if not self._is_adjective(test)]
        words = ["other" if who.other else "", "" if pile else side, *before, noun.many if many else noun.one]
        return " ".join(filter(None, [*words, *after, pile.format(whose=whose)]))

    def _kind(self, word: str) -> str:
        self.kinds[word] = None
        return next((kind for kind in self.lexicon.kinds if is_kind(word, kind)), word).title()

    def _is_adjective(self, test: Test) -> bool:
        return test.name == "kind" or (
            test.name == "state" and any(test.words[0] == t.name for t in self.lexicon.states)
        )

    def _test(self, test: Test) -> str:
        word = test.words[0]
        match test.name:
            case "kind":
                words = listing([self._kind(each) for each in test.words], "or")
            case "state":
                words = _says((*self.lexicon.states, *self.lexicon.places), word)
            case "stat" if test.anchor:
                words = f"with {'more' if test.least else 'less'} {self._stat(word)} than {self.any_one(test.anchor)}"
            case "stat":
                words = f"with {_bounded(test.least, test.most)} {self._stat(word)}"
            case "ground":
                words = f"on {word}"
            case _:
                assert test.anchor is not None
                usual = {
                    "adjacent": "next to {anchor}",
                    "within": f"within {count(test.most or 0, 'space')} of {{anchor}}",
                }
                template = usual.get(word) or _says(self.lexicon.relations, word)
                words = template.format(anchor=self.any_one(test.anchor), n=test.most)
        return (f"non-{words}" if test.name == "kind" else f"not {words}") if test.negated else words

    def conditions(self, conditions: Sequence[Condition]) -> str:
        return " and ".join(map(self._condition, conditions))

    def _versus(self, who: Who | None, tags: str) -> str:
        within, against = ("from", "from") if self._is_received else ("in", "against")
        if who and not (who.sort or who.tests):
            return f"{within} {'your' if who.side == 'own' else 'enemy'} {tags}"
        return " ".join(filter(None, [tags and f"{within} {tags}", f"{against} {self.any_one(who)}" if who else ""]))

    def _condition(self, condition: Condition) -> str:
        who, bound = condition.who, _bounded(condition.least, condition.most)
        match condition.name:
            case "versus":
                return ("except " if condition.negated else "") + self._versus(who, self._tags(condition.words))
            case "is" if who:
                tests = [_a(self._test(test)) if test.name == "kind" else self._test(test) for test in condition.tests]
                words = f"{self.who(who)} is {listing(tests)}".replace(" is with ", " has ")
            case "count" if who and condition.than:
                words = f"there are more {self._group(who, many=True)} than {self._group(condition.than, many=True)}"
            case "count" if who:
                words = f"there are {bound} {self._group(who, many=True)}"
            case "fact":
                words = _says(self.lexicon.facts, condition.words[0]).format(bound=bound)
            case "rolled":
                words = f"the roll is {bound}"
            case _:
                words = "that was done"
        return f"{'unless' if condition.negated else 'if'} {words}".replace("you is ", "you are ").replace(
            "you has ", "you have "
        )
