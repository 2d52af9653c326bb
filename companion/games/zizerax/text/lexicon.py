"""Zizerax's words in the language of printed cards."""

from companion.engine.language import common
from companion.engine.language.lexicon import Lexicon, Noun, Role, Term
from companion.engine.language.meaning import Reading, Who
from companion.engine.language.reader import FOURTH, Language

from .preparing import prepared
from .ruling import ruled
from .terms import FALLEN, FIGHTER, GAP, RESERVE
from .wording import qualities
from .wording.dice import DICE_FACTS, DICE_NOUNS, DICE_TRAITS
from .wording.phrasing import add_phrases
from .wording.spellings import SPELLINGS
from .wording.traits import ATTACK_TRAITS, OTHER_TRAITS, STATS
from .wording.triggers import MOMENTS
from .wording.verbs import VERBS

_MORE_RACES = "clockwork fae gnome halfling kobold lizardfolk ogre skeleton werewolf wolf zombie"

LEXICON = Lexicon(
    nouns=(
        Noun("fighter", "fighters"),
        *(Noun(word, f"{word}s") for word in ("card", "unit", "creature", "character", "minion")),
        *DICE_NOUNS,
        Noun("card in the Reserves", "cards in the Reserves", Who(sort=RESERVE)),
        Noun("empty place in the army", "empty places in the army", Who(sort=GAP)),
    ),
    roles={FIGHTER: Role(until="next turn")},
    stats=STATS,
    traits=(*ATTACK_TRAITS, *DICE_TRAITS, *OTHER_TRAITS),
    verbs=VERBS,
    moments=MOMENTS,
    kinds=(*common.RACES.split(), *_MORE_RACES.split()),
    states=qualities.STATES,
    places=qualities.PLACES,
    relations=qualities.RELATIONS,
    piles=(Term(FALLEN, ("(discard [pile] / defeated pile / graveyard)",), "among {whose} defeated"),),
    piled={"defeated": FALLEN, "fallen": FALLEN, "dead": FALLEN},
    tags=(common.MELEE, common.RANGED, common.BY_ATTACK, common.BY_ABILITY),
    facts=(*qualities.FACTS, *DICE_FACTS),
    durations=qualities.DURATIONS,
    limits=("turn", "round", "game"),
    never_for_good=(("move", ""), ("advance", ""), ("retreat", ""), ("turn start", "move"), ("round start", "move")),
    marks=qualities.MARKS,
    spellings=SPELLINGS,
    synonyms={"unexhausts": "readies", "burned": "burning", "burnt": "burning", "ablaze": "burning"},
    more_phrases=add_phrases,
    prepare=prepared,
    check=ruled,
)
LANGUAGE = Language(LEXICON)


def sounded_out(text: str, name: str) -> Reading:
    """For deciding how to word a fighter's text. That wording is stored, so it is the same in every edition."""
    return LANGUAGE.in_edition(FOURTH).read(text, name, FIGHTER)
