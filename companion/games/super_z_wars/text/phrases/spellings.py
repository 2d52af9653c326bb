"""Other ways to spell the same words, which are evened out before a sentence is read."""

SPELLINGS = (
    (r"\bA\.\s?I\b\.?", "AI"),
    (r"\byour opponent\b(?!s)|\bthe (?:opponent|enemy)\b(?!s| super| zombie)", "rival"),
    (r"^chosen (opponent|player)\b", r"target \1"),
    (r"\b(\d)d6\b(?<!1d6)", r"\1 dice"),
    (r"\b(more|additional|extra|fewer|less|\+1) d6\b", r"\1 dice"),
    (r"\btier[- ]?(\d)\b", r"tier \1"),
    # So that the word stays free for a card's name.
    (r"\bodd\b", "uneven"),
    (r"\bcards? from (?:the top of )?the (component|power|move)(?: card)? (?:deck|pile)\b", r"\1 card"),
    (r"\balso (discards?|loses?)\b", r"additionally \1"),
    # To defeat a Zombie is to win its token, which is not sure of destroying one.
    (
        r"^defeat(?= (?:a|an|one|any|target) (?!.*\b(?:without|automatically|instantly|collect)\b).*zombie)",
        "instantly defeat",
    ),
    (
        r"^(?:anyone|(?:an?|any|the|each) (?:player|attacker)|players) (?:who|that) (defeat|beat|lose)s?( to)? "
        r"(?:this(?: super)?(?: zombie)?|it|him)\b",
        r"when a player \1\2 this, that player",
    ),
    (r"\bthan any (?:other player|opponent)\b|\bthan anyone else\b", "than each opponent"),
    (r"\bdefending(?= (?:super )?zombie)", "that"),
    (r"\b(?:someone|somebody)(?: at the table)?\b(?! else)", "a player"),
    (r"\b(?:someone|somebody) else\b", "another player"),
    (r"\b(?:toss|ditch|trash|scrap)(?:e?s)?(?= (?:an?|one|two|three|\d|all|up to) )", "discard"),
    (r"\breroll any (?:one |1 |single )?die(?:, yours or [\w ]+['’]s)?(?=$| in\b)", "reroll whichever die"),
    (r"\bchooses? and (?=discards?\b)", ""),
    (r"\b(?:one more time|once more)\b", "again"),
    (r"\ba new one\b(?= into play)", "a new zombie"),
    (r"^(reward|bounty|loot):\s*(?=(?:an?|one|two|three|\d) (?!extra|additional|more))", r"\1: gain "),
    (r"\bboxcars\b", "double 6 spots"),
    (r"(?<=\w)['’]ve(?: got)?\b", " have"),
    (r"(?<=\w)['’]d(?= (?:lose|discard|have to)\b)", " would"),
    (
        r"\b(?:have|has) to(?= (?:discard|reroll|roll|skip|give)\b)"
        r"(?<!n['’]t have to)(?<!not have to)(?<!never have to)",
        "must",
    ),
    (r"\b(?:get|gets) to(?= (?:draw|reroll|roll|take|keep|attack|add)\b)", "may"),
    (r"\b(?:always|just|simply|immediately) (?=(?:rolls?|wins?|adds?|gets?|draws?|gains?|counts?|rerolls?)\b)", ""),
    (r"\bthis (?:guy|fella|fellow|thing|one)\b(?<!after this one)(?<!discard this one)", "this"),
    (r"\bthat many(?: new)?(?: ones| cards)?$", "that many again"),
    (
        r"^(defeat|beat|lose to) (this(?: super)?(?: zombie)?|it|him),? (?:to(?= \w)|and(?= you\b))",
        r"when you \1 this,",
    ),
    (r"\bthey\b", "that player"),
    (r"\bdefending player\b", "defender"),
    (r"\battacking player\b", "attacker"),
    # On a Zombie, "+1 to your roll" is the player's, and "+1 to its roll" is not.
    (r"\b(to|on|from) (?:all (?:of )?)?your(?= (?:attack|defen[cs]e|roll|total|dice|final|combat)\b)", r"\1 your-own"),
    (r"\b([1-6])['’]?s\b", r"\1 spots"),
    (r"\bher\b(?=\W*$)", "it"),
    (r"\bher\b", "its"),
    (r"\broll a die(?=$|:)", "roll a d6"),
    # These sentences go on from the one before, and share its subject and its conditions.
    (
        r"^(?=(?:keep|use|count|drop|ignore|discard|remove) (?:only )?(?:the )?(?:\w+ )?"
        r"(?<!your )(?<!its )(?:highest|best|lowest|worst)\b)",
        "thereupon ",
    ),
    (r"(?:^|,? and |, )no modifiers (?:count|apply)$", " thereupon add no modifiers"),
    (
        r"^whoever (defeats|beats|loses to) (this(?: super)?(?: zombie)?|it|him)\b",
        r"when a player \1 this, that player",
    ),
    (r"\bones\b", "1 spots"),
    (r"\btwos\b", "2 spots"),
    (r"\bthrees\b", "3 spots"),
    (r"\bfours\b", "4 spots"),
    (r"\bfives\b", "5 spots"),
    (r"\bsixes\b", "6 spots"),
    (r"\bsnake eyes\b", "double 1 spots"),
    (r"\bwhile (?:this(?: super)?(?: zombie)?|it|he|she) (?:is|remains) in (?:play|the play area)\b", "while in play"),
)
