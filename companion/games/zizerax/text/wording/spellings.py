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
    (r"(\bhalf damage\b.*?),? rounded down", r"\1"),
)
