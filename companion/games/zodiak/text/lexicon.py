"""Zodiak's words in the shared language."""

from companion.engine.language import common
from companion.engine.language.building import in_state
from companion.engine.language.lexicon import Lexicon, Noun, Role, Stat, Term
from companion.engine.language.meaning import PLAYER, SPACE, Test, Who

from ..names import AGILITY, ARMOR, ELEMENTS, GUARD, HP, MONK, PALADIN, RANGE, SIGNS
from . import playable, unsaid
from .phrases import add_phrases
from .playable import BENCH, GRAVE, LIKENESSES, LOST_HP_STEPS, STRIKE, ZONE
from .words.spellings import SPELLINGS
from .words.traits import TRAITS
from .words.triggers import DURATIONS, MOMENTS
from .words.verbs import VERBS

_ELEMENTS = [element.lower() for element in ELEMENTS]

_HERO = Who(tests=(Test("kind", ("hero",)),))

_YOURS = (PLAYER,)


def _zone_noun(word: str, many: str) -> Noun:
    return Noun(f"{word} [card|enchantment]", many, Who(sort=ZONE, tests=(Test("kind", (word,)),)))


NOUNS = (
    Noun("Unit", "Units"),
    Noun("Hero", "Heroes", _HERO, is_unique=True),
    Noun("hero unit", "hero units", _HERO, is_unique=True),
    Noun("Enchantment", "Enchantments", Who(sort=ZONE)),
    Noun("enchantment card", "enchantment cards", Who(sort=ZONE)),
    Noun("card", "cards", Who(sort=playable.ANY_CARD)),
    Noun("trap [card]", "traps / trap cards", Who(sort=ZONE, tests=(in_state("trap"),))),
    Noun("field square", "field squares", Who(sort=SPACE)),
    _zone_noun("equipment", "equipments / equipment cards"),
    _zone_noun("artifact", "artifacts / artifact cards"),
    _zone_noun("continuous", "continuous cards|enchantments"),
)

STATS = (
    Stat(HP, ["max {life}"], label="full HP"),
    Stat(AGILITY, ["agility|agi|movement|speed"], label="Agility"),
    Stat(RANGE, ["[attack] range / reach"], label="Range"),
    Stat(ARMOR, ["armor|armour"], in_fight=True),
    Stat("level", ["level|lv|lvl"], can_change=False),
    Stat(STRIKE, [], label="printed attack damage", can_change=False),
    Stat("squares moved", [], label="squares moved this turn", can_change=False),
    Stat("squares between", [], label="empty distance to the target", can_change=False),
    *(
        Stat(f"lost {step}", [], label=f"lost HP (in whole {step}s)" if step > 1 else "lost HP", can_change=False)
        for step in LOST_HP_STEPS
    ),
    Stat("hand", [], label="cards in hand", sorts=_YOURS, can_change=False),
)

TAGS = (
    common.BY_ATTACK,
    Term("effect", ("[card] effect~ !",), "effects"),
    Term("ability", ("[unit] ability~ !",), "abilities"),
    Term("enchantment", ("enchantment~ [card~|effect~] !",), "Enchantments"),
    Term("trap", ("trap~ [card~] !",), "Traps"),
    Term("diagonal", ("diagonal",), "diagonal attacks"),
    Term("straight", (), "attacks along a rank or a file"),
    Term("expired", (), "the end of its turns"),
    Term("destroyed", (), "being destroyed"),
    Term("blow", (), "the blow on its target"),
    Term("normal", (), "Normal cards"),
    Term("continuous", (), "Continuous cards"),
    Term("unit call", (), "Unit Calls"),
    Term("equipment", (), "Equipment"),
    Term("artifact", (), "Artifacts"),
    Term("melee", ("melee",), "attacks from an adjacent square"),
    Term("ranged", ("ranged",), "attacks from 2 squares or more"),
    *(Term(element, (element,), f"{element.title()} attacks") for element in _ELEMENTS),
)

LEXICON = Lexicon(
    nouns=NOUNS,
    roles={
        "ability": Role(),
        playable.PRICED: Role(),
        # `reading` moves such a bonus to before the blow.
        "attack": Role(doing="hit", follows_up=False),
        "equipment": Role(),
        "lasting": Role(this=""),
        "trap": Role(this=""),
        "spent": Role(this="", stays=False),
        "mat": Role(this="", doing="none"),
        "cost": Role(this="", stays=False),
        "ability cost": Role(stays=False),
    },
    stats=STATS,
    life=("hp", "health", "life"),
    traits=TRAITS,
    verbs=VERBS,
    moments=MOMENTS,
    kinds=[word.lower() for word in (*ELEMENTS, GUARD, PALADIN, MONK, *SIGNS, *common.RACES.split())],
    reserved=[
        "normal",
        "element",
        "sign",
        "signs",
        "class",
        "species",
        "zodiak",
        "zodiac",
        "stalemate",
        "flying",
        "active",
    ],
    states=(
        common.WOUNDED,
        common.UNHURT,
        common.ATTACKING,
        common.DEFENDING,
        Term("face-down", ("face-down / face down / set",)),
        Term("face-up", ("face-up / face up",)),
        Term(playable.JUST_CALLED, ()),
        Term("trap", (), "face-down or Trap"),
        Term("equipped", ()),
    ),
    places=(
        common.AT_FULL_LIFE,
        Term("below half", ("(below|under) half [its] [max] {life}",), "below half of its HP"),
        Term("half or less", ("at (half {life} or less|below / or below half {life})",), "at half of its HP or less"),
        Term("was attacked", (), "attacked this turn"),
        Term("was damaged", (), "damaged this turn"),
        Term("called", (), "Called this turn"),
        Term("on turn", (), "of the player whose turn it is"),
        Term("on edge", (), "on the edge of the field"),
        Term("at home", (), "on its own Summoning Line"),
        *(Term(f"resists {element}", (), f"resistant to {element}") for element in ELEMENTS),
        Term("moved", (), "marked as having moved this turn"),
        Term("attacked", (), "marked as having attacked this turn"),
    ),
    relations=(
        Term(
            "in range",
            ("(in|within) ([its] range / range of {anchor:who} / {anchor:who} 's range)",),
            "in Range of {anchor}",
        ),
        Term("behind", ("[directly|right] behind {anchor:who}",), "just behind {anchor}, as the attacker sees it"),
        Term("far behind", (), "in the line behind {anchor}, as the attacker sees it"),
        Term("weak to it", (), "weak to the element of {anchor}"),
        Term("in front", (), "on the square in front of {anchor}"),
        Term("beyond", (), "more than {n} squares from {anchor}"),
        Term("carried", (), "carried by {anchor}"),
        Term("opposed", (), "of the sign opposed to that of {anchor}"),
        Term("your half", (), "on your half of the field"),
        Term("their half", (), "on the opponent's half of the field"),
        Term("your line", (), "on your Summoning Line"),
        Term("their line", (), "on the opponent's Summoning Line"),
        *(Term(f"same {word}", (), f"like {{anchor}} in {word}") for word in LIKENESSES),
        *(Term(f"hero {word}", (), f"of your Hero's {word}") for word in LIKENESSES),
        Term("rank", ("in same (row|rank) [as {anchor:who}]",), "in the rank of {anchor}"),
        Term("file", ("in same (column|file) [as {anchor:who}]",), "in the file of {anchor}"),
    ),
    grounds=(*_ELEMENTS, "lava", "forest"),
    piles=(
        Term(ZONE, ("[enchantment] zone",), "in {whose} Zone"),
        Term(GRAVE, ("grave|graveyard",), "in {whose} Grave"),
        Term(BENCH, ("bench",), "on {whose} Bench"),
    ),
    piled={"benched": BENCH, "defeated|fallen": GRAVE},
    tags=TAGS,
    facts=(
        common.YOUR_TURN,
        Term("their turn", ("it is [your] opponent 's turn",), "it is the opponent's turn"),
        Term("hand", ("you has {bound} card~ in [your] hand",), "you hold {bound} cards"),
        Term(
            "their hand",
            ("[your] opponent has {bound} card~ in [its] hand",),
            "the opponent holds {bound} cards",
        ),
        Term("blocked", (), "the push was stopped short"),
        Term(
            "played",
            ("you [has] (activated|played) (a|another) (enchantment|card) this turn",),
            "you have activated an Enchantment this turn",
        ),
        Term(
            "bereaved",
            ("(a friendly unit / a friend / 1 of your units / a unit you control) (was defeated / died) this turn",),
            "one of your Units was destroyed this turn",
        ),
        Term("dead position", ("you is in [a] dead position",), "you are in Dead Position"),
        Term(
            "outnumbered",
            ("[your] opponent controls more units than you", "you control less units than [your] opponent"),
            "you have fewer Units",
        ),
    ),
    durations=DURATIONS,
    marks=(Term("action", ("action|activate|active|activated [ability]",), "as an action"),),
    synonyms={"artefact": "artifact", "artefacts": "artifacts", "lv": "level", "lvl": "level"},
    spellings=SPELLINGS,
    never_for_good=(("move", ""), ("turn start", "agility")),
    prepare=unsaid.prepare,
    more_phrases=add_phrases,
    check=playable.check,
)
