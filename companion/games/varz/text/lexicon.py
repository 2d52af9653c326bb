"""VARZ's words in the language of printed cards."""

from companion.engine.language import common
from companion.engine.language.building import in_state
from companion.engine.language.lexicon import Lexicon, Noun, Role, Term
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import PIECE, SPACE, Test, Who
from companion.engine.language.steps import FOR_GOOD

from ..names import COLOURS, COMMAND, HERO, KEYWORDS, PORTAL, SKILL, SLASH, SPIL
from .borrowed import add_borrowed
from .checks import check
from .history import add_history
from .idioms import add_idioms
from .orders import add_orders
from .phrases import NOWHERE, add_phrases
from .preparing import prepare
from .sorts import (
    A_HERO,
    A_LAND,
    A_PORTAL,
    A_SKILL,
    A_SPELL,
    ANY,
    BROKEN,
    DROPPED,
    FROM_DECK,
    FROM_HAND,
    IN_ABYSS,
    IN_BANISH,
    IN_HAND,
    PAST,
    PILES,
    PLAYED,
)
from .summoning import add_summoning
from .traits import STATS, TRAITS
from .triggers import MOMENTS
from .verbs import VERBS
from .vocabulary import TYPES

_NOUNS = (
    Noun("Spil", "Spils"),
    Noun("Hero", "Heroes", Who(sort=A_HERO), is_unique=True),
    Noun("Portal", "Portals", Who(sort=A_PORTAL)),
    Noun("Skill", "Skills", Who(sort=A_SKILL)),
    Noun("Spell", "Spells", Who(sort=A_SPELL)),
    Noun("Command", "Commands", Who(sort=A_SPELL, tests=(Test("kind", ("command",)),))),
    Noun("Slash", "Slashes", Who(sort=A_SPELL, tests=(Test("kind", ("slash",)),))),
    Noun("blocker", "blockers", Who(tests=(in_state("blocking"),))),
    Noun("token", "tokens", Who(tests=(Test("kind", ("token",)),))),
    *(Noun("card", "cards", Who(sort=sort, tests=(NOWHERE,))) for sort in PAST),
    Noun("land", "lands", Who(sort=A_LAND)),
    Noun("free hex", "free hexes", Who(sort=SPACE)),
    *(Noun("card", "cards", Who(sort=sort, tests=(NOWHERE,))) for sort in (*PILES, ANY)),
)
_ROLES = {
    SPIL: Role(PIECE, until=FOR_GOOD),
    HERO: Role(A_HERO, until=FOR_GOOD),
    PORTAL: Role(A_PORTAL),
    SKILL: Role(A_SKILL, until=FOR_GOOD),
    COMMAND: Role("", stays=False, until=FOR_GOOD),
    SLASH: Role("", stays=False, until=FOR_GOOD),
}
_STATES = (
    common.WOUNDED,
    common.UNHURT,
    common.ATTACKING,
    common.DEFENDING,
    Term("in attack", (), "attacking"),
    Term("under attack", (), "defending"),
    Term("blocking", ("blocking",)),
    Term("synced", ("synced",), "Synced"),
    Term("ready", ("unsynced|ready",), "ready"),
    Term("evolved", ("v-synced",), "V-Synced"),
    Term("fighting", (), "attacking or blocking"),
    Term("in play", ()),
    Term("fallen", (), "gone"),
    Term("brought", (), "newly summoned"),
)
_PLACES = (
    *(Term(word, (), f"with {word.title()}") for word in KEYWORDS),
    Term("this turn", (), "of this turn"),
    Term("new", (), "summoned this turn"),
    Term("attacked", (), "done with an attack this turn"),
    Term("shifted", (), "done with a shift this turn"),
    Term("veteran", (), "past its first attack"),
    Term("half", (), "at half its Life or less"),
)
_RELATIONS = (
    Term("side of", (), "on the same side as {anchor}"),
    Term("attacks", (), "that attacks {anchor}"),
    Term("land of", (), "on a land of {anchor}"),
    Term(
        "same land",
        ("(on|in) (same land [as {anchor:who}] / this land / {anchor:who} 's land)",),
        "on the same land as {anchor}",
    ),
)
_TAGS = (
    common.BY_ATTACK,
    Term("combat", ("combat|battle",), "fights"),
    Term("ability", ("ability~ !",), "abilities"),
    Term("effect", ("[card] effect~ !",), "effects"),
    Term("spell", ("spell~ !",), "Spells"),
    Term("command", ("command~ !",), "Commands"),
    Term("slash", ("slash~ !",), "Slashes"),
)
_LEAD = (
    "((you / your hero) has {0} life than ([your] opponent ['s [hero]] / foe hero) "
    "/ ([your] opponent / foe hero) has {1} life than (you [do] / yours / your hero))"
)
_FACTS = (
    common.YOUR_TURN,
    Term(
        "portals lost",
        ("you has lost ({bound} / {n}) portal~", "({bound} / {n}) of your portals (has been / is) defeated|broken"),
        "you have lost {bound} Portals",
    ),
    Term(
        "portals broken",
        (
            "(you has defeated|broken ({bound} / {n}) [foe] / [your] opponent has lost ({bound} / {n})) portal~",
            "({bound} / {n}) foe portal~ (has been / is) defeated|broken",
        ),
        "your opponent has lost {bound} Portals",
    ),
    Term("behind", (_LEAD.format("less", "more"),), "you have the less Life"),
    Term("ahead", (_LEAD.format("more", "less"),), "you have the more Life"),
    Term("portals left", (), "you have {bound} Portals left"),
    Term("lands held", (), "you have Spils on {bound} lands"),
    Term(
        "attacked",
        ("this [spil] ([has] attacked this turn / (did not attack / has not attacked) [this turn] =-)",),
        "this has attacked this turn",
    ),
    Term(
        "shifted",
        ("this [spil] ([has] moved this turn / (did not move / has not moved) this turn =-)",),
        "this has shifted this turn",
    ),
)
_SYNONYMS = {
    "shift": "move",
    "shifts": "moves",
    "shifted": "moved",
    "dropped": "defeated",
    "unit": "spil",
    "units": "spils",
    "vsync": "v-sync",
    "vsyncs": "v-syncs",
    "controller": "owner",
    **dict.fromkeys(("graveyard", "gy"), "abyss"),
    **dict.fromkeys(("lp", "health", "hp"), "life"),
    "exile": "banish",
    "exiled": "banished",
    "tap": "sync",
    "tapped": "synced",
    "untap": "unsync",
    "untapped": "unsynced",
    "mana": "vaz",
    "library": "deck",
    "lvl": "lv",
    "shifting": "moving",
    "territory": "lands",
}


def _add_own(matcher: Matcher) -> None:
    for add in (add_phrases, add_idioms, add_borrowed, add_history, add_orders, add_summoning):
        add(matcher)


LEXICON = Lexicon(
    nouns=_NOUNS,
    roles=_ROLES,
    stats=STATS,
    life=("life",),
    traits=TRAITS,
    verbs=VERBS,
    moments=MOMENTS,
    kinds=(*map(str.lower, COLOURS), *TYPES.lower().split(), "fiend"),
    reserved=("holder", "vaz", "main", "land", "lands", "window", "haste", "rush"),
    states=_STATES,
    places=_PLACES,
    relations=_RELATIONS,
    piles=(
        Term(IN_ABYSS, (), "in {whose} Abyss"),
        Term(IN_BANISH, (), "in {whose} Banish"),
        Term(IN_HAND, (), "in {whose} hand"),
        Term(FROM_HAND, (), "from {whose} hand"),
        Term(FROM_DECK, (), "from {whose} deck"),
        Term(PLAYED, (), "among {whose} plays"),
        Term(DROPPED, (), "among {whose} drops"),
        Term(BROKEN, (), "among {whose} lost Portals"),
    ),
    tags=_TAGS,
    hit_tag="combat",
    facts=_FACTS,
    durations=(
        common.FOR_THE_ATTACK,
        Term("attack", ("until end of [this|that] (combat|attack|battle)", "(for|during) this combat")),
        common.THIS_TURN,
        common.UNTIL_YOUR_NEXT_TURN,
        common.THROUGH_ITS_NEXT_TURN,
        common.NEXT_ATTACK,
        Term("turn", ("(until|till) (end phase / end of your end phase)", "till end of turn"), "this turn"),
        Term("effect", (), "while this resolves"),
    ),
    never_for_good=(("unblocked", ""),),
    synonyms=_SYNONYMS,
    more_phrases=_add_own,
    prepare=prepare,
    spellings=(
        (r"\bonto\b", "on"),
        # With a capital, these may be types.
        (r"\b(?-i:creature|monster|minion|guy)(s?)\b", r"spil\1"),
        (r"^regenerate (\d+)$", r"regen \1"),
        (r"^(?!your |this |the |it |each )([\w ]+) (costs?) you ", r"your \1 \2 "),
        (r"^((?:your|this) [\w ]*costs?) you ", r"\1 "),
        (r"^(?:passive|aura|static|continuous): ", ""),
        (r"[\"“]((?-i:[A-Z])\w+)[\"”](?= spil)", r"\1"),
        (r"\b(can(?:not|['’]t) (?:shift|move)) on(?= (?:this|an? enemy|enemy) land)", r"\1 into"),
        (r"\bun-(?=sync)", "un"),
        (r"\blv\.", "lv"),
        (r"\b(you|they)['’]ve\b", r"\1 have"),
    ),
    check=check,
)

PHRASES = (
    (
        "When",
        (
            "When this is summoned,",
            "When this attacks,",
            "When this blocks,",
            "When this is destroyed,",
            "At the start of your turn,",
            "At the end of your turn,",
            "Sync:",
            "Once per turn:",
        ),
    ),
    (
        "Do",
        (
            "deal # damage to an enemy Spil.",
            "deal # damage to the enemy Hero.",
            "draw # cards.",
            "gain # Life.",
            "give one of your Spils +# Power this turn.",
            "Sync an enemy Spil.",
            "destroy an enemy Spil with # or less Power.",
            "return a Spil from your Abyss to your hand.",
        ),
    ),
    (
        "Always",
        (
            "Your other Spils get +# Power.",
            "This takes # less damage.",
            "This can attack the turn it is summoned.",
            "This can't block.",
        ),
    ),
)
