"""Zizerax's words in the language of printed cards."""

from companion.engine.language import common
from companion.engine.language.lexicon import Lexicon, Noun, Role, Term
from companion.engine.language.meaning import Who
from companion.engine.language.reader import Language

from .ruling import prepared, ruled
from .terms import FALLEN, FIGHTER, MINUS, PLUS
from .wording import qualities
from .wording.dice import DICE_TRAITS
from .wording.moments import MOMENTS
from .wording.phrasing import add_phrases
from .wording.spellings import SPELLINGS
from .wording.traits import ATTACK_TRAITS, OTHER_TRAITS, STATS
from .wording.verbs import VERBS

LEXICON = Lexicon(
    nouns=(
        Noun("fighter", "fighters"),
        *(Noun(word, f"{word}s") for word in ("card", "unit", "creature", "character")),
        Noun("plus thrown", "pluses thrown", Who(sort=PLUS)),
        Noun("minus thrown", "minuses thrown", Who(sort=MINUS)),
    ),
    roles={FIGHTER: Role(until="next turn")},
    stats=STATS,
    traits=(*ATTACK_TRAITS, *DICE_TRAITS, *OTHER_TRAITS),
    verbs=VERBS,
    moments=MOMENTS,
    kinds=(*common.RACES.split(), "clockwork", "gnome", "halfling", "ogre"),
    states=qualities.STATES,
    places=qualities.PLACES,
    relations=qualities.RELATIONS,
    piles=(Term(FALLEN, ("(discard [pile] / defeated pile / graveyard)",), "among {whose} defeated"),),
    piled={"defeated": FALLEN, "fallen": FALLEN, "dead": FALLEN},
    tags=(common.MELEE, common.RANGED, common.BY_ATTACK, common.BY_ABILITY),
    facts=qualities.FACTS,
    durations=qualities.DURATIONS,
    limits=("turn", "round", "game"),
    marks=qualities.MARKS,
    spellings=SPELLINGS,
    synonyms={"unexhausts": "readies"},
    more_phrases=add_phrases,
    prepare=prepared,
    check=ruled,
)
LANGUAGE = Language(LEXICON)
