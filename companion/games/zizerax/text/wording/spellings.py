"""Rewordings that are made before a sentence is parted into words."""

SPELLINGS = (
    # Straight after a noun, a row is said of that noun and not of this card.
    (
        r"(?<!this )\b(fighters?|enem(?:y|ies)|foes?|all(?:y|ies)|friends?) (?=in (?:the )?(?:front|back|rear)\b)",
        r"\1 that is ",
    ),
    # That row is where it stands, and not the fighters that it faces.
    (r"(\battack from (?:the |your )?(?:front|back|rear))[ -]?(?:line|row|rank)s?\b", r"\1"),
    # After a special attack this is about that attack, and no trigger. `prepared` tells the two apart.
    (r"^(?:if (?:it|(?:the|this|that) attack) hits|on a hit),", "if that attack has hit,"),
    (r"(\bhalf damage\b)(.*?),? (round(?:ed|ing)? (?:up|down))", r"\1 \3\2"),
    (r"\[([+-])\]|[\"“'‘]([+-])[\"”'’]", r"\1\2"),
    (r"\+ ?\+ ?\+ ?\+|(?<=roll )all pluses|(?<=rolls )all pluses", "4 pluses"),
    (r"\b(\d)dF\b", r"\1 fudge dice"),
    (r"\b(?:fate|dF) (?=die\b|dice\b)", "fudge "),
    (r"\bun-(?=exhaust)", "un"),
    (r"\bin (?:an?|one|target) (?:single )?(?:enemy|opposing) (row|column)\b", r"of the foe in a \1"),
    (r"\bboth (?=(?:enemy )?(?:fighters|enemies) (?:of the foe )?in (?:a|one) )", "all "),
    (r"\b(enemy|enemy fighter|foe) (?:directly )?in front of (?:this(?: fighter| card)?|him|her)\b", r"\1 opposite"),
    # Damage that comes later to a fighter that was named before is no trigger of the card's own.
    (
        r"^((?:it|they|that \w+|the target|(?:a |the )?(?:poisoned|burning|burned|bleeding|cursed) \w+) (?:then )?"
        r"(?:takes?|loses?|suffers?) \w+ (?:damage|health|hp)) at the (?=start|beginning|end)",
        r"\1 thereafter at the ",
    ),
    (r"^(?:you (?:may|can) )?(?:spend|use) (?:an|one|1) action to |^instead of attacking, ", "action: "),
    (
        r"(?<=\breserves),? (?:instead(?: of (?:your |the )?(?:discard pile|graveyard|being "
        r"discarded|discarding it))?)$",
        "",
    ),
    (
        r"\bher(?= (?:own|attacks?|block|health|next|row|column|targets?|abilit\w+|dice|damage|defen[cs]e|first)\b)",
        "its",
    ),
    (r"\bher\b", "it"),
    (r"\b(fighters?|enem(?:y|ies)) (hit|damaged) by this permanently (.*)", r"\1 \2 by this \3 permanently"),
    (r"\bstands? (?=(?:directly )?(?:behind|in front of|next to|beside|adjacent|in the))", "is "),
    (r"(end of \w+ (turn|round), if [\w ]+ (?:did not|didn['’]t) (?:attack|move|act)),", r"\1 this \2,"),
    (
        r"(deals? \w+ damage to [^,]+), (?:or )?(\d+)(?: damage)?(?: instead)? (if .*)",
        r"\1, then deal \2 damage to it instead \3",
    ),
    (r"\b(s?he)['’]s\b", r"\1 is"),
    (r"(?-i:(?<=[a-z]),? or an? (?=[A-Z]))", " or "),
    (r"^(?:poison|venom|burn|bleed|thorns|regen\w*|armou?r|splash|cleave|ward|pierce|shield) \d+ ?[:–—-] ", ""),
    # With a target of its choice, it is an ability and nothing that comes round by itself.
    (r"^(target [\w ]+ (?:takes|loses|suffers) \w+ (?:damage|health|hp)) at the", r"\1 thereafter at the"),
    (r"\bthis (?:guy|dude|fella|lady|gal|model|piece)\b", "this fighter"),
    (r"\b(your|other|friendly|enemy) (?:guys|dudes|troops|men)\b", r"\1 fighters"),
    (r"\b(?:teammate|buddy|comrade)\b", "ally"),
    (r"\b(?:teammates|buddies|comrades)\b", "allies"),
    (r"\bknocked out\b|\bKO['’]?e?d\b", "defeated"),
    (r"\b(knocks?) out\b", "defeats"),
    (r"\b((?:each|every) time|whenever) (it|this(?: fighter| card)?) is damaged$", r"\1 \2 takes damage"),
    (r"\b(?:won['’]t|will not|refuses to) attack\b", "cannot attack"),
    (r"\b(?:defeats|kills) (?:its|the) target\b", "defeats a foe"),
)
