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
from companion.engine.words import fold, shorten

from .answers import Assign, Attack, Block, Choose, End, Mulligan, Order, Pay, PlaySpell, Shift, Show, Use, VSync
from .lands import ground_of
from .state import Play

NOTATION = (
    ("board Stand-in Lands", "the board, if you have more than one"),
    ("hero Pyrra", "show your Hero; or type deal for any card that is asked for"),
    ("portal Oak Gate", "show the top Portal of a land"),
    ("first", "having won the roll, start; second lets the other player start"),
    ("mulligan 2", "shuffle back two cards for two new ones; keep keeps all five"),
    ("skill Ember", "show a Skill as it enters the Holder"),
    ("summon c4 Cinder", "summon a Spil onto a hex; out of turn, summon p2 d4 Otter"),
    ("cast Scorch", "cast a Command or a Slash; out of turn, cast p2 Hush"),
    ("choose c5", "answer what a card asks for: a hex, or the name of a card in an Abyss or in Banish"),
    ("pay 1 3", "Sync the Skills at these places in the Holder, when the choice matters"),
    ("shift c4 c5", "shift a Spil"),
    ("attack c5 b6", "attack what stands on a hex: a Spil, the Hero or Portals"),
    ("block d4 b5", "block with the Spils on these hexes"),
    ("assign d4 2", "give a blocker so much of the attacker's damage"),
    ("use c4", "use the ability of a Spil or Hero; use 3 or use Forge, that of a Skill"),
    ("vsync", "turn your Hero to its stronger face"),
    ("pass", "no answer and no block; any next action says the same"),
    ("end", "end your turn"),
    ("set c4 power 3", "edit a Spil or Hero: power, bonus, life, synced, taunt yes, at d3, abyss, banish, hand"),
    ("set b3 shield 2", "edit a land's Portals: shield, portals"),
    ("set p1 hand 4", "edit a player: hand, deck, synced 2 yes, skill 2 NAME, spil c4 NAME, to abyss NAME, cancel"),
)
_SYNONYMS = {"play": "cast", "move": "shift", "v-sync": "vsync"}
_WORDS = {str(each): each for each in (Order(True), Order(False), Mulligan(0), VSync(), Pass(), End())}
_HEX = re.compile(r"[a-z][0-9]{1,2}")
_PLACES = range(1, 100)


def read(play: Play, words: Sequence[str]) -> Answer:
    verb, rest = split_verb(words, _SYNONYMS)
    match verb, *map(keyword, rest):
        case (word,) if word in _WORDS:
            return _WORDS[word]
        case "end", "turn":
            return End()
        case "no", "block" | "answer":
            return Pass()
        case "board" | "hero" | "portal" | "skill", _, *_:
            return Show(verb.title(), play.cards.find(" ".join(rest)).name)
        case "mulligan", number:
            return Mulligan(read_number(number, range(100), "The number of cards"))
        case ("summon", _, _, *_) | ("cast", _, *_):
            return _spell(play, verb, rest)
        case "choose", cell if _HEX.fullmatch(cell):
            return Choose(read_cell(play, cell))
        case "choose", _, *_:
            return Choose(play.cards.find(" ".join(rest)).name, True)
        case "pay", _, *_:
            return Pay(tuple(sorted({read_number(word, _PLACES, "A place in the Holder") for word in rest})))
        case "shift" | "attack", _, _:
            return (Shift if verb == "shift" else Attack)(read_cell(play, rest[0]), read_cell(play, rest[1]))
        case "block", _, *_:
            return Block(tuple(sorted({read_cell(play, word) for word in rest})))
        case "assign", _, amount:
            return Assign(read_cell(play, rest[0]), read_number(amount, range(1, 1000), "The damage"))
        case "use", _, *_:
            return _use(play, rest)
    raise not_understood(verb, words[0], [*(line for line, _ in NOTATION), "second", "keep"])


def read_cell(play: Play, word: str) -> str:
    if word.casefold() not in ground_of(play.state.board).steps:
        raise Unreadable(f"The board has no hex “{shorten(word)}”.")
    return word.casefold()


def _spell(play: Play, verb: str, words: Sequence[str]) -> PlaySpell:
    (seat, words), cell = split_seat(words, play.setup.players, play.state.active, 1 + (verb == "summon")), ""
    if verb == "summon":
        cell, words = read_cell(play, words[0]), words[1:]
    name, copy = split_copy(words)
    return PlaySpell(play.cards.find(" ".join(name)).name, seat, cell, copy)


def _use(play: Play, words: Sequence[str]) -> Use:
    word, name = keyword(words[0]), " ".join(words)
    if word.isdigit() and not words[1:]:
        return Use(place=read_number(word, _PLACES, "A place in the Holder"))
    if _HEX.fullmatch(word) and not words[1:]:
        return Use(read_cell(play, word))
    holder = play.state.own.holder
    places = [(skill.synced, place) for place, skill in enumerate(holder, 1) if fold(skill.name) == fold(name)]
    if not places:
        raise Unreadable(f"{play.player(play.state.active)}'s Holder has no Skill called “{shorten(name)}”.")
    return Use(place=min(places)[1])
