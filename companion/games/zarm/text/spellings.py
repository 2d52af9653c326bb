"""Words that ZARM's cards put in many ways, and the one way in which its phrases have them."""

_GROUND = "(water|fire|earth)"
_IT = r"(?:it|this|this \w+)"
_GETS_SOME = (
    r"\b[^,]*, (?:it |this |this \w+ |you )?(?:may )?(?:rolls?|gets?|gains?|adds?) \S+ "
    r"(?:extra |additional |more |fewer |less |bonus )?"
)
_DICE = r"(?=dic?e\b(?! (?:to|on|for|in)\b))"
"""Dice that are named for neither side, where the moment says which they are."""

_SUBJECTS = (
    (r"\b(of|to|on|for) this(?: \w+)?['’]s (?=attack|defen|range|movement)", r"\1 its "),
    (r"\b(?:everyone|everybody|everything)(?= (?:else )?(?:next|adjacent|within|in|on|standing)\b)", "each figure"),
    (r"\beach figure else\b", "each other figure"),
    (r"\b(?:anyone|anybody|anything)(?= (?:next|adjacent|within|standing|it |this |hit |damaged ))", "any figure"),
    (r"\b(?:whoever|whatever)(?= (?:it|they|he|she|this) )", "any figure"),
    (r"\b(?:whoever|whatever)(?= (?:hits|attacks|kills|damages|destroys) )", "any figure that"),
    (r"\b(?:someone|somebody|something)\b", "a figure"),
    (
        r"\b(?:your (?:whole |entire )?(?:team|army)|all your forces)(?= (?:gets?|gains?|has|rolls?|may|can)\b)",
        "your figures",
    ),
    (r"^(when(?:ever)? this\b[^,]*,.*) the (?:others|rest|survivors)\b(?! of)", r"\1 other figures of this card"),
    (r"\bagainst (?:targets|opponents|defenders)\b", "against enemies"),
    (r"\bagainst (an?|any) (?:target|opponent|defender)\b", r"against \1 enemy"),
    (
        r"\b(against (?:an? )?(?:wounded|flying|winged|adjacent|damaged|undamaged|water|fire|earth|air)) "
        r"(?:target|opponent)",
        r"\1 figure",
    ),
    (r"\bteam-?mate(s?)\b", r"friend\1"),
)
_TERMS = (
    (
        r"\b(start|beginning|end) of (?:each of )?(?:their|its|his)(?: (?:owner|controller)['’]?s['’]?)? turns?\b",
        r"\1 of own turn",
    ),
    (r"\bX ((?:damage|life)\b.*?),? where X is (?:equal to )?", r"\1 equal to "),
    (r"\b(?:points? of (life|health)|(life) points?)\b", r"\1\2"),
    (
        r"\b((?:takes?|suffers?|deals?|inflicts?) (?:an?|one|two|\d+) (?:extra |additional |more )?)wounds?\b",
        r"\1damage",
    ),
    (r"\b(?:an|one) (?:extra|additional) (\+?\d)", r"\1 more"),
    (r"\bpermanent (\+\d \w+(?: di(?:c?e))?)", r"\1 permanently"),
    # Or the bonus could be what lasts "this turn".
    (
        r"\b((?:each|every|per) (?:\w+ )?(?:space|square)s? (?:\w+ ){0,3}moved)(?: this turn)?\b(?! before)",
        r"\1 before attacking",
    ),
    (r"\bwhen(?= (?:it|this|this \w+) (?:has not|hasn['’]t) (?:moved|attacked))", "while"),
    (r"\b(?:for |by )?(?:an amount|a number|an amount of life) equal to\b", "equal to"),
    (r"\b(an? (?:fire|water|earth|air) (?:and|or)) an?\b", r"\1"),
    (r"\b(?:a |the |its )?chance with the devil\b", "Devil"),
    (r"^(devil\b.*) for (this \w+)$", r"\2's \1"),
    (r"\b(\d+|one|two|three)-space\b", r"\1 space"),
    (r"\bdiagonally or orthogonally|orthogonally or diagonally\b", "diagonally"),
    (r"\b(?:doesn['’]t|does not|don['’]t|do not) get to\b", "cannot"),
    (r"\b(?:gets? to|(?:is|are) (?:allowed|able) to)\b(?! do)", "may"),
)
_TERRAIN = (
    (rf"\b((?:in|on|from|to) {_GROUND}\b.*) out of it\b", r"\1 while not in \2"),
    (rf"\b((?:in|on) {_GROUND}\b.*) (?:everywhere else|anywhere else|elsewhere)\b", r"\1 while not in \2"),
    (rf"\b({_GROUND} terrain\b.*special attacks?) (?:there|(?:while )?(?:standing )?(?:in|on) it)\b", r"\1 in \2"),
    (r"\bhigh ground\b(?<=on high ground)", "higher ground"),
)
_THROWS = (
    (r"\bD(6|20)s?\b", r"d\1"),
    (r"\b(re-?roll.*?),? once (?:per|each|an?) (?:attack|roll|combat|fight)\b", r"\1"),
    (r"^once (?:per|each) (?:attack|roll|combat|fight)[,:] (?=.*re-?roll)", ""),
    # Or it would be "for each point of Attack".
    (r"\b(?:per|for each|for every) attack\b(?! di)", "on each attack"),
    (rf"\b((?:(?:when|while|if) attacking|(?:when|whenever|if) {_IT} attacks){_GETS_SOME}){_DICE}", r"\1attack "),
    (
        rf"\b((?:(?:when|while|if) defending|(?:when|whenever|if) {_IT} (?:defends|is attacked)|"
        rf"when attacked){_GETS_SOME}){_DICE}",
        r"\1defense ",
    ),
    (rf"\b{_DICE}(dic?e (?:when|while|if) attacking)(?= [a-z])", r"attack \1"),
    (rf"\b{_DICE}(dic?e (?:when|while|if) (?:defending [a-z]|attacked))", r"defense \1"),
    (r"\b(attack|defen[sc]e) (?:attack|defense) (?=dic?e)", r"\1 "),
    (r"\bblank (?=(?:attack |defen[sc]e )?dic?e)", "failed "),
    (rf"\b{_DICE}(dic?e (?:when|while|if) (?:the|its) target)", r"attack \1"),
    (rf"^((?:when|while|if) (?:the|its) target{_GETS_SOME}){_DICE}", r"\1attack "),
    (
        rf"\b((?:defenders?|targets?) rolls? \S+ (?:extra|additional|more|fewer|less) ){_DICE}(?!.*\bturn)",
        r"\1defense ",
    ),
    (rf"\b(attackers? rolls? \S+ (?:extra|additional|more|fewer|less) ){_DICE}(?!.*\bturn)", r"\1attack "),
    (r"\b(?:always )?counts (\w+ (?:automatic|free) (?:hit|block))", r"adds \1"),
    (r"\balways (?=(?:adds|gets|rolls|scores) \w+ (?:automatic|free|extra|additional))", ""),
    (r"\bsixes\b", "6s"),
)
_FIGHTS = (
    (r"\b(damaged|hit) by this attack\b", r"\1 by this"),
    # Or "if this attack kills the target, …" could be "if this attacks, kill the target, …".
    (r"\b(when|whenever|if|after) this attack\b", r"\1 its attack"),
    (
        r"\bwould (?:take|suffer|be dealt) damage(?: from an attack)?(?=,.* (?:take|takes) "
        r"(?:it|that damage|the damage) instead)",
        "is attacked",
    ),
    (r"\b(takes?) it instead\b", r"\1 the damage instead"),
    (r"\b(?:successful|damaging) attacks\b(?= deal)", "its attacks"),
    (r"\b(?:each|every|any) attack (?:made )?by (this(?: \w+)?) (?=\w+s\b)", r"attacks by \1 "),
    (r"\b(?:each|every) of its attacks\b", "its attacks"),
    (
        r"\b(attacked|targeted|hit|damaged) (?:from|at) (?:a )?(?:range|distance)\b(?! \w*\d| of)",
        r"\1 by ranged attacks",
    ),
    (r"^attacks (?=(?:always )?deal\b)", "its attacks "),
    (
        r"\b(attacked|hit|damaged) while (?:it is |standing )?(next to|adjacent to|within \w+ spaces of) "
        r"this(?: figure| card)?",
        r"\2 this is \1",
    ),
    (r"\bis ((?:next to|adjacent to|within \w+ spaces of) this is)\b", r"\1"),
    (r"\b(?:can|may) have him take\b", "may have this take"),
    (r"\bwhen (?:targeting|shooting(?: at)?)(?= \w)", "when attacking"),
)
_FILLERS = (
    (r"\bpoints? of (?=attack|defen|movement|range)(?<!each point of )(?<!per point of )", ""),
    (r"\b(damage|life) (?:(?:right|straight) back|in return|as well|too)\b", r"\1"),
    (r"\bdamage back to\b", "damage to"),
    (r"\b(?:instantly|simply|at once|right away)\b", ""),
    (r"\b(?<!^)(spaces?|again) for free\b", r"\1"),
    (r"\bsuccessfully (?=(?:disengages?|evades?|hits?|blocks?|survives?) (?:\w+ ){0,2}on\b)", ""),
    (r"(?<!attack)(?<!attacks) at all$", ""),
    (r"\bit explodes[!.:,] (?:and )?", ""),
    (r",? if (?:there(?: is|['’]s| are)|it has|they have) any(?: to (?:take|steal))?$", ""),
)
SPELLINGS = (*_SUBJECTS, *_TERMS, *_TERRAIN, *_THROWS, *_FIGHTS, *_FILLERS)
SYNONYMS = {"experience": "xp", "exp": "xp", "orthogonally": "", "whom": "that", "mov": "movement", "rng": "range"}
