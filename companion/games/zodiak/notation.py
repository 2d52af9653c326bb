"""Reads typed lines as answers. Whether they are legal is the prompts' business."""

import re
from collections.abc import Sequence

from companion.engine.errors import Unreadable
from companion.engine.notation import (
    keyword,
    not_understood,
    read_number,
    split_copy,
    split_seat,
    split_verb,
)
from companion.engine.prompts import Answer
from companion.engine.windows import Pass
from companion.engine.words import did_you_mean, shorten

from .answers import (
    AT,
    Ability,
    Activate,
    Advance,
    Attack,
    ChooseMat,
    Discard,
    Done,
    End,
    How,
    Lay,
    Move,
    Place,
    Power,
    Wait,
)
from .field import POINTS
from .names import SIGNS
from .state import Play

NOTATION = (
    ("mat Open Plain", "the mat that is played on"),
    ("place d1 Solmane", "stand a Unit on a Summoning Line, at set-up or when it is Called; or type deal"),
    ("move d1 d4", "move a Unit"),
    ("attack d4 d6", "attack with what does the most damage; attack d4 d6 2 names the second attack"),
    ("play Meteor at c9", "activate a card from the hand, with its choices after at"),
    ("lay", "set a card face down in your Zone"),
    ("flip p2 Pitfall", "activate a face-down card; without the seat, it is the player's whose turn it is"),
    ("use Wishing Well", "activate a card that is face up in the Zone"),
    ("ability c4 at c6", "use the ability of the Unit on c4"),
    ("power taurus c4 c5", "use a sign power; the options list each one's choices"),
    ("discard z2", "make room in your full Zone"),
    ("pass", "nobody answers; any next action says the same"),
    ("end", "end your turn"),
    ("advance", "in Dead Position, draw the three cards at once; wait draws them turn by turn"),
    ("done", "you have no more Unit Calls to show, or no Unit to bring"),
    ("set c4 hp 50", "edit a Unit: hp, level, agility, range, damage, armor, moved, attacked, held, at d5, grave"),
    ("set p1 hand 4", "edit a player: hand, deck, bench, countdown, virgo yes, z2 turns 1, z2 gone, unit c4 NAME"),
    ("set moves 2", "edit the turn: moves, activations, phase combat, turn p2"),
)
_SYNONYMS = {"call": "place", "summon": "place", "activate": "play", "reveal": "flip"}
_WORDS = {str(answer): answer for answer in (Lay(), End(), Done(), Advance(), Wait(), Pass())}
_HOWS: dict[str, How] = {"play": "play", "flip": "flip", "use": "use"}
_ZONE_SPOT = re.compile(r"z[1-9][0-9]?")


def read(play: Play, words: Sequence[str]) -> Answer:
    verb, rest = split_verb(words, _SYNONYMS)
    match verb, *map(keyword, rest):
        case (word,) if word in _WORDS:
            return _WORDS[word]
        case "end", "turn":
            return End()
        case "mat", _, *_:
            return ChooseMat(play.cards.find(" ".join(rest)).name)
        case "place", _, _, *_:
            name, copy = split_copy(rest[1:])
            return Place(read_cell(rest[0]), play.cards.find(" ".join(name)).name, copy)
        case "move", _, _:
            return Move(*map(read_cell, rest))
        case "attack", _, _:
            return Attack(read_cell(rest[0]), read_cell(rest[1]))
        case "attack", _, _, number:
            return Attack(read_cell(rest[0]), read_cell(rest[1]), read_number(number, range(1, 4), "An attack"))
        case how, _, *_ if how in _HOWS:
            return _activate(play, _HOWS[how], rest)
        case "ability", _, *picks:
            return Ability(read_cell(rest[0]), _spots(picks))
        case "power", _, *picks:
            return Power(read_sign(rest[0]), _spots(picks, "draw", "discard"))
        case "discard", spot if _ZONE_SPOT.fullmatch(spot):
            return Discard(spot)
    raise not_understood(verb, words[0], [*(line for line, _ in NOTATION), "wait"])


def read_cell(word: str) -> str:
    if word.casefold() not in POINTS:
        raise Unreadable(f"“{shorten(word)}” is not a square. They run from a1 to h12.")
    return word.casefold()


def read_sign(word: str) -> str:
    if word.title() not in SIGNS:
        raise Unreadable(f"“{shorten(word)}” is not a sign.{did_you_mean(word, SIGNS)}")
    return word.title()


def _spots(words: Sequence[str], *also: str) -> tuple[str, ...]:
    return tuple(
        word if _ZONE_SPOT.fullmatch(word) or word in also else read_cell(word) for word in words if word != AT
    )


def _activate(play: Play, how: How, words: Sequence[str]) -> Activate:
    seat, words = split_seat(words, play.setup.players, play.state.active)
    keywords, picks = list(map(keyword, words)), list[str]()
    if AT in keywords[1:-1] and not play.cards.get(" ".join(words)):
        last = len(keywords) - 1 - keywords[::-1].index(AT)
        words, picks = words[:last], keywords[last:]
    return Activate(how, play.cards.find(" ".join(words)).name, seat, _spots(picks))
