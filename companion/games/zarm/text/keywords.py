"""The well-known keywords of other games, where one stands with no brackets to explain it."""

import re

_TAUNT = "Enemies must attack this if able"
_MEANINGS = {
    r"life ?(?:steal|link)|vampiric": "On a hit, heal Life equal to the damage dealt",
    r"life ?steal #|drain #": "On a hit, heal # Life",
    r"first strike": "This strikes first",
    r"double strike|double attack|windfury": "This may attack twice per turn",
    r"taunt|provoke": _TAUNT,
    r"divine shield|ward": "Once per game, this takes no damage",
    r"hexproof|elusive": "This cannot be targeted by enemy abilities",
    r"regen(?:erate|eration)?(?: #)?": "At the start of your turn, heal # Life",
    r"(?:poison|venom|burn|bleed)(?: #)?": "On a hit, the target loses # Life at the end of its next turn",
    r"(?:thorns|spikes)(?: #)?": "When this is hit by a melee attack, the attacker takes # damage",
    r"(?:armou?r(?:ed)?|tough) #": "This takes # less damage",
    r"splash(?: #)?": "On a hit, deal # damage to each figure adjacent to the target",
    r"(?:pierce|piercing) #": "This ignores # defense dice",
    r"knockback(?: #)?": "On a hit, push the target # spaces",
    r"stun": "On a hit, the target sits out its next turn",
    r"freeze|root|snare": "On a hit, the target cannot move on its next turn",
    r"deathtouch": "On a hit, destroy the target",
    r"counter-?attack|retaliate": "After this is attacked, this may counterattack",
    r"reach": "This can attack enemies up to 2 spaces away",
    r"reach #": "This can attack enemies up to # spaces away",
    r"unblockable": "This cannot be blocked",
    r"immovable": "This cannot be moved",
    r"immobile": "This cannot move",
    r"fireproof": "This is immune to fire",
    r"amphibious": "This is not slowed by water",
    r"tireless|vigilance": "This does not sit out",
}
_KEYWORDS = [(re.compile(words.replace("#", r"(\d{1,2})"), re.I), meaning) for words, meaning in _MEANINGS.items()]
_WINGS = re.compile("flying|winged|reborn", re.I)


def _meaning(word: str) -> str:
    for keyword, meaning in _KEYWORDS:
        if found := keyword.fullmatch(word):
            return meaning.replace("#", next(filter(None, found.groups()), "1"))
    return word.capitalize() if _WINGS.fullmatch(word) else ""


def spelled_out(sentence: str) -> str:
    """A line for each keyword, if the sentence is nothing but keywords. Otherwise the sentence."""
    words = re.split(r", *", re.sub(r"^(?:has|have) ", "", sentence.rstrip(" .;"), flags=re.I))
    meanings = list(map(_meaning, words))
    if not all(meanings) or all(map(_WINGS.fullmatch, words)):
        return sentence
    return "".join(f"\n{meaning}.\n" for meaning in meanings)
