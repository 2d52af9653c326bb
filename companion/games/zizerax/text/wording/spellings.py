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
    (r"\btarget (\w+ (?:enemy|friendly|opposing) \w+)(?=;|$)", r"choose \1"),
    (r"\b(fighters?|enem(?:y|ies)) (hit|damaged) by this permanently (.*)", r"\1 \2 by this \3 permanently"),
)
