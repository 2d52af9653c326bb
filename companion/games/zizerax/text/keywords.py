"""The well-known keywords of other card games, where a card prints one and does not say what it means."""

import re
from typing import NamedTuple

from companion.engine.language.meaning import Ability
from companion.engine.language.paragraphs import sentences

from .lexicon import sounded_out


class _Keyword(NamedTuple):
    names: str
    """A pattern. Its group is the keyword's number."""
    meaning: str
    kin: str
    """The verbs and traits by which a sentence after it is known to be its explanation."""


_KEYWORDS = (
    _Keyword(
        "taunt|guard|provoke", "Enemies must attack this if able", "taunt,guarded,guarded at will,intercept,redirect"
    ),
    _Keyword("pierce|piercing|armou?r[- ]piercing|unblockable", "Ignores block", "pierce,pierce some"),
    _Keyword(r"(?:pierce|piercing) (\d+)", "Ignores {} block", "pierce some"),
    _Keyword("reach", "May attack the enemy's rear", "reach,attack from behind"),
    _Keyword("trample|overwhelm", "Has trample", "trample,damage"),
    _Keyword("life ?steal|lifelink", "Has lifesteal", "lifesteal,heal"),
    _Keyword("double strike|double attack", "Attacks twice", "double attack,more attacks a turn,more attacks a round"),
    _Keyword("windfury", "May attack twice each turn", "double attack,more attacks a turn,more attacks a round"),
    _Keyword("vigilance", "Attacking does not exhaust this", "tireless attack"),
    _Keyword("haste", "Enters play ready when substituted in", "enters ready,more_actions,ready"),
    _Keyword("deathtouch", "When this hits, defeat the target", "defeat"),
    _Keyword("hexproof", "Cannot be targeted by enemy abilities", "cannot be targeted,immune"),
    _Keyword("immobile|stationary", "Cannot move", "cannot move"),
    _Keyword("immovable", "Cannot be moved", "cannot be moved,cannot move"),
    _Keyword("divine shield", "Once per game, takes no damage", "immune"),
    _Keyword(r"regen(?:erate|eration)? (\d+)", "At the start of your turn, this heals {}", "heal"),
    _Keyword(r"(?:thorns|spikes) (\d+)", "When this is hit, the attacker takes {} damage", "damage"),
    _Keyword(r"(?:retaliate|counterattack) (\d+)", "After this is attacked, the attacker takes {} damage", "damage"),
    _Keyword(r"(?:armou?r(?:ed)?|tough) (\d+)", "Takes {} less damage", "damage taken,block"),
    _Keyword(
        r"(?:splash|cleave) (\d+)",
        "When this hits, deal {} damage to each fighter on either side of the target",
        "damage",
    ),
    *(
        _Keyword(rf"(?:{names}) (\d+)", f"When this hits, the target gets {word} {{}}", "")
        for names, word in (("poison|venom", "poison"), ("burn", "burn"), ("bleed", "bleed"))
    ),
)


def _spelled_out(words: str) -> tuple[str, _Keyword] | None:
    for keyword in _KEYWORDS:
        if found := re.fullmatch(keyword.names, words.strip(" .;"), re.IGNORECASE):
            return keyword.meaning.format(*found.groups()) + ".", keyword
    return None


def _explains(ability: Ability, keyword: _Keyword) -> bool:
    kin = keyword.kin.split(",") if keyword.kin else ["lingering", "poisoned", "burning", "bleeding"]
    return any(step.verb in kin or step.what in kin or step.what.startswith("lingering") for step in ability.steps)


def with_keywords_spelled_out(text: str, name: str) -> str:
    """In "Taunt. Enemies must attack this", the first word only names what follows."""
    found = sentences(text)
    for sentence, after in zip(found, (*found[1:], None), strict=False):
        words = [each for each in sentence.text.split(",") if each.strip(" .").casefold() != "ranged"]
        meanings = [meaning for each in words if (meaning := _spelled_out(each))]
        if not meanings or len(meanings) != len(words) or text.count(sentence.text) != 1:
            continue
        lines = ["Ranged."] * (sentence.text.count(",") + 1 - len(words)) + [meaning for meaning, _ in meanings]
        if after and not _spelled_out(after.text):
            following = sounded_out(after.text, name).abilities
            if not following:
                # It may limit the keyword, so the two stay together.
                continue
            if not after.starts_line and len(lines) == 1 and _explains(following[0], meanings[0][1]):
                lines = []
        text = text.replace(sentence.text, "\n" + "".join(f"{line}\n" for line in lines))
    return text
