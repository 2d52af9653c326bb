"""ZARM's words in the language that every game's cards share."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Lexicon, Noun, Role, Term
from companion.engine.language.meaning import SPACE, Test, Who

from ..rules.maps import EARTH, FIRE, WATER
from . import checking, doings, traits
from .circumstances import DEALT, DISTANCE, HITS
from .doings import FALLEN
from .naming import OwnLanguage
from .phrasing import add_phrases
from .preparing import prepare
from .spellings import SPELLINGS, SYNONYMS
from .wordings import worded

_PLAIN_WORDS = ("figure", "creature", "unit", "character", "model", "miniature", "piece", "card")
_NOUNS = (
    *(Noun(word, f"{word}s") for word in _PLAIN_WORDS),
    Noun("Leader", "Leaders", Who(tests=(Test("kind", ("leader",)),)), is_unique=True),
    Noun("Lord", "Lords", Who(tests=(Test("kind", ("lord",)),)), is_unique=True),
    Noun("Champion", "Champions", Who(tests=(Test("kind", ("champion",)),))),
    *(Noun(word, f"{word}s", Who(sort=SPACE)) for word in ("space", "square", "tile")),
)
_STATES = (
    *(common.WOUNDED, common.UNHURT, common.ATTACKING, common.DEFENDING),
    Term("flying", ("flying|winged",), "winged"),
    Term("empty", ("empty|unoccupied|vacant",)),
    Term("reborn", ("reborn",)),
    Term("shooting", ("ranged",), "Range-attacking"),
    Term("engaged", ("engaged",), "engaged"),
    Term("isolated", ("isolated",), "isolated"),
    Term("resting", ("resting|exhausted",), "sitting-out"),
)
_PLACES = (
    replace(common.AT_FULL_LIFE, says="unhurt"),
    Term("flying", ("with wings",)),
    Term("wounded", ("(below / at less than) full|max {life}",)),
    Term(
        "higher",
        ("on|at [a] higher ground|elevation|level [than its target|attacker]", "higher than its target|attacker"),
        "above its opponent",
    ),
    Term(
        "lower",
        ("on|at [a] lower ground|elevation|level [than its target|attacker]", "lower than its target|attacker"),
        "below its opponent",
    ),
    Term("raised", ("on [a] elevated|raised ground|terrain|space",), "on a raised space"),
    Term("home", ("in its (start|starting|spawn) area|zone",), "in its own start area"),
    Term("resting", ("sitting out",), "sitting out"),
    Term("engaged", ("(engaged in / in) melee|combat with a foe", "engaged in melee|combat")),
    Term(
        "abroad", ("in (a|any / [a] foe|opponent ['s]) (start|starting|spawn) area|zone",), "in an enemy's start area"
    ),
    Term("home", ("in your (start|starting|spawn) area|zone",)),
    Term(
        "native",
        (
            "(in|on) (its [own] (element ['s] [terrain] / terrain) / terrain (of|matching / that matches) "
            "its [own] element / matching terrain)",
        ),
        "on the terrain of its element",
    ),
    Term("weak", ("at (half {life} or less|lower|below / or below half {life})",), "at half its Life or less"),
    Term("weaker", ("(below|under / at less than) half [its] {life}",), "below half its Life"),
    Term("level", ("(on|at) same (elevation|height) [as its target|attacker]",), "level with its opponent"),
    Term(
        "lower",
        (
            "below (it / its target|attacker / this [{noun}])",
            "lower than (it / this [{noun}])",
            "on lower ground than (it / this [{noun}] / attacker|target|defender)",
        ),
    ),
    Term(
        "higher",
        (
            "above (it / its target|attacker / this [{noun}])",
            "on higher ground than (it / this [{noun}] / attacker|target|defender)",
        ),
    ),
    Term("edge", ("(on|at) (edge of board|map / board|map edge)",), "on the edge of the map"),
    Term("gifted", (), "with a special attack"),
    Term("rested", (), "unmoved in its owner's last turn"),
    Term("struck", (), "attacked already in this turn"),
    Term("far", (), "attacking at its full Range"),
    Term("lined", (), "on that line"),
    Term(
        "last",
        ("[your] last|only [friendly] {noun} (standing|alive|left / [left] on board / [left] on|in your team)",),
        "the last figure of its team",
    ),
)
_RELATIONS = (
    Term("in line", ("in a straight line [from|with {anchor:who}]",), "in a row or a column with {anchor}"),
    Term("in range", ("(in|within) [its|your] range [of {anchor:who}]",), "within the Range of {anchor}"),
    Term("same card", ("(from|of|on) this card",), "of the same card as {anchor}"),
    Term("under", (), "on the same space as {anchor}"),
    Term(
        "kin",
        ("(of|with) (same element [as {anchor:who}] / its [own] element)", "that share~ (its / a) element"),
        "of the same element as {anchor}",
    ),
    Term(
        "stranger",
        ("(of|with) (a different / another) element [than|from {anchor:who}]",),
        "of another element than {anchor}",
    ),
    Term("diagonal", ("diagonally adjacent [to {anchor:who}]", "diagonal to {anchor:who}"), "at a corner of {anchor}"),
    Term(
        "same line",
        ("in (same row or column [as {anchor:who}] / its row or column)",),
        "in a row or a column with {anchor}",
    ),
    Term("behind", ("[directly] behind {anchor:who}",), "just behind {anchor}, as seen from its attacker"),
)
_MARKS = (
    Term(
        checking.SPECIAL,
        ("special [attack|ability|action]", "as a|its special attack"),
        "after the d20 for a special attack",
    ),
    Term(
        checking.FOR_ATTACK,
        (
            "(instead / in place) of (attacking / [making] a|its [normal] attack)",
            "rather than attack|attacking",
            "[as a|its] action",
        ),
        "in place of its attack",
    ),
    Term(
        checking.FOR_MOVE,
        ("(instead / in place) of (moving [normally] / its [normal] move|movement)", "rather than move|moving"),
        "in place of its move",
    ),
    Term(checking.FOR_TURN, ("instead of moving and attacking",), "in place of its move and its attack"),
    Term(checking.FREE, ("[as a] free action",), "besides its move and its attack"),
    Term("", ("passive|aura|ability|effect|trait|ongoing|continuous|static",)),
)
_ITS_NEXT_TURN = replace(common.THROUGH_ITS_NEXT_TURN, phrases=(*common.THROUGH_ITS_NEXT_TURN.phrases, "next turn"))
THROUGH_YOUR_NEXT_TURN = Term("your next turn", ("until end of your next turn",), "until the end of your next turn")
_NO_TERRAIN = (
    "difficult rough impassable dangerous hazardous normal open clear plain flat dry wet high low elevated raised "
    "special starting spawn diagonal orthogonal occupied blocked free straight elemental native matching home"
)
"""Words that stand before "terrain" or "space", and name no kind that players could paint."""
_PASSING = (
    *("move", "arrive", "leave", "cross", "pass", "enter ground"),
    *("disengage", "caught", "get away", "special works", "special fails"),
)
"""The parts of a move or an attack. A bonus that comes then is for that move or attack, or for the turn."""

LEXICON = Lexicon(
    nouns=_NOUNS,
    roles={
        checking.EFFECT: Role(),
        checking.OF_ATTACK: Role(doing="hit"),
        checking.OF_MAP: Role(this="", doing="none"),
    },
    stats=traits.STATS,
    life=("life", "lives", "hp", "health"),
    traits=tuple(map(worded, traits.TRAITS)),
    verbs=doings.VERBS,
    moments=doings.MOMENTS,
    reserved=(*_NO_TERRAIN.split(), "pity", "points", "extract", "extraction", "spawn", "levitating"),
    states=_STATES,
    places=_PLACES,
    relations=_RELATIONS,
    piles=(Term(FALLEN, (), "among {whose} dead"),),
    piled=dict.fromkeys(("defeated", "dead", "fallen"), FALLEN),
    grounds=(WATER, FIRE, EARTH),
    tags=(
        *(
            common.MELEE,
            replace(common.RANGED, says="Range attacks"),
            Term("attack", ("attack~|battle|combat !",), "attacks"),
            common.BY_ABILITY,
        ),
        Term("special", ("special",), "special attacks"),
        Term("disengagement", ("disengagement",), "attacks on a figure that disengages"),
    ),
    facts=(
        common.YOUR_TURN,
        Term(DEALT, (), "the attack dealt {bound} damage"),
        Term(HITS, (), "the attack had {bound} hits"),
        Term(DISTANCE, (), "the attack spans {bound} spaces"),
        Term("their turn", ("it is (not your / [your|a] opponent|foe 's) turn",), "it is not your turn"),
    ),
    durations=(
        common.FOR_THE_ATTACK,
        common.THIS_TURN,
        common.UNTIL_YOUR_NEXT_TURN,
        _ITS_NEXT_TURN,
        THROUGH_YOUR_NEXT_TURN,
        common.NEXT_ATTACK,
    ),
    never_for_good=(*((event, "") for event in _PASSING), ("turn start", traits.MOVEMENT.name)),
    marks=_MARKS,
    spellings=SPELLINGS,
    synonyms=SYNONYMS,
    more_phrases=add_phrases,
    prepare=prepare,
    check=checking.check,
)
LANGUAGE = OwnLanguage(LEXICON)

PHRASES = (
    (
        "When",
        (
            *(
                "When this attacks,",
                "When this is attacked,",
                "On a hit,",
                "After attacking,",
                "When this kills an enemy,",
            ),
            *("When this dies,", "When this evades,", "At the start of your turn,", "At the end of your turn,"),
            *("Once per turn,", "Once per game,", "Instead of attacking,", "Special Attack:"),
        ),
    ),
    (
        "Does",
        (
            *("deal # damage to an adjacent enemy", "deal # damage to each adjacent enemy", "heal # Life"),
            *("heal an adjacent friend for #", "push an adjacent enemy # spaces", "move up to # spaces"),
            *("swap places with a friend", "turn an adjacent empty space into fire", "gain # XP"),
        ),
    ),
    (
        "Always",
        (
            *("+# attack dice", "+# defense dice", "+# Movement", "+# Range", "takes # less damage"),
            *("may reroll # attack dice", "may reroll # defense dice", "evades on 1-#", "may attack twice per turn"),
            *(
                "adjacent friends get +# attack dice",
                "adjacent friends get +# defense dice",
                "cannot be pushed or pulled",
            ),
        ),
    ),
    ("If", ("while in water", "while in fire", "while on earth", "while wounded", "while adjacent to a friend")),
)
"""For the editor's buttons."""
