"""VARZ's words in the language of printed cards."""

from companion.engine.language import common
from companion.engine.language.lexicon import Lexicon, Noun, Role, Term
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import PIECE, Test, Who
from companion.engine.language.steps import FOR_GOOD

from ..names import COLOURS, COMMAND, HERO, KEYWORDS, PORTAL, SKILL, SLASH, SPIL
from .checks import check
from .idioms import add_idioms, prepare
from .moments import MOMENTS
from .phrases import NOWHERE, add_phrases
from .sorts import A_HERO, A_PORTAL, A_SKILL, A_SPELL, ANY, IN_ABYSS, IN_BANISH, IN_HAND, PILES
from .traits import STATS, TRAITS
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
    Noun("blocker", "blockers", Who(tests=(Test("state", ("blocking",)),))),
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
)
_RELATIONS = (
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
    Term("combat", ("combat",), "fights"),
    Term("ability", ("ability~ !",), "abilities"),
    Term("effect", ("[card] effect~ !",), "effects"),
    Term("spell", ("spell~ !",), "Spells"),
    Term("command", ("command~ !",), "Commands"),
    Term("slash", ("slash~ !",), "Slashes"),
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
    Term("behind", ("(you / your hero) has less life than ([your] opponent / foe hero)",), "you have the less Life"),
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
}


def _add_own(matcher: Matcher) -> None:
    add_phrases(matcher)
    add_idioms(matcher)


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
    places=[Term(word, (), f"with {word.title()}") for word in KEYWORDS],
    relations=_RELATIONS,
    piles=(
        Term(IN_ABYSS, (), "in {whose} Abyss"),
        Term(IN_BANISH, (), "in {whose} Banish"),
        Term(IN_HAND, (), "in {whose} hand"),
    ),
    tags=_TAGS,
    facts=_FACTS,
    durations=(
        common.FOR_THE_ATTACK,
        Term("attack", ("until end of [this|that] (combat|attack|battle)", "(for|during) this combat")),
        common.THIS_TURN,
        common.UNTIL_YOUR_NEXT_TURN,
        common.THROUGH_ITS_NEXT_TURN,
        common.NEXT_ATTACK,
    ),
    synonyms=_SYNONYMS,
    more_phrases=_add_own,
    prepare=prepare,
    spellings=((r"\bonto\b", "on"),),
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
