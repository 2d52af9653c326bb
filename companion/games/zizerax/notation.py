"""Reads typed lines as answers. Whether they are legal is the prompts' business."""

from collections.abc import Sequence

from companion.engine.errors import Ambiguous, Unreadable
from companion.engine.notation import keyword, not_understood, read_number, read_seat, seat_mark, split_copy, split_verb
from companion.engine.prompts import Answer
from companion.engine.words import listing, shorten

from .answers import Ability, AcceptDraw, Attack, End, Exhaust, Move, Place, Skip, Substitute, Target
from .reach import chosen_by
from .state import PLACES, Play

NOTATION = (
    (
        "place f1 Knight",
        "put a card in a place: f1 f2 f3 in front, r1 r2 r3 behind; @2 after it names a tagged copy",
    ),
    ("attack f1 f2", "your f1 attacks the foe's f2; with several foes, attack f1 p3 f2"),
    ("ability f1 f2", "use f1's ability, on f2 if it needs a target; ability f1 2 f2 for its second"),
    ("move f1 r1", "move one place, swapping with a fighter that stands there"),
    ("sub f1", "send f1 under the Reserves, then place the top card"),
    ("exhaust f1", "exhaust a fighter and do nothing else"),
    ("end", "end the turn early"),
    ("target p2 f1", "pick the fighter that an effect asks for, or type skip"),
    ("accept draw", "take the draw, once it is offered"),
    ("roll + - 0 +", "the faces of the four Fudge dice"),
    ("set p1 f1 health 5", "edit health, full, attack, block, ranged, exhausted or card; also defeated"),
    ("set p1 reserves 4", "edit a pile; also set actions 2, set round 3, set turn p2"),
)
_SYNONYMS = {"substitute": "sub", "pass": "end"}
_EXAMPLES = (*(line for line, _ in NOTATION), "skip")


def read(play: Play, words: Sequence[str]) -> Answer:
    verb, said = split_verb(words, _SYNONYMS)
    match verb, *map(keyword, said):
        case "place", place, _, *_:
            return _place(play, read_place(place), words[2:])
        case ("attack", place, *aim) if 1 <= len(aim) <= 2:
            return Attack(read_place(place), read_place(aim[-1]), _seat(play, aim[:-1], "foe"))
        case ("ability", place, *rest) if len(rest) <= 3:
            return _ability(play, read_place(place), rest)
        case "move", place, to:
            return Move(read_place(place), read_place(to))
        case "sub", place:
            return Substitute(read_place(place))
        case "exhaust", place:
            return Exhaust(read_place(place))
        case ("end",) | ("end", "turn"):
            return End()
        case "target", seat, place:
            return Target(read_seat([seat], play.setup.players), read_place(place))
        case ("skip",):
            return Skip()
        case "accept", "draw":
            return AcceptDraw()
    raise not_understood(verb, words[0], _EXAMPLES)


def read_place(word: str) -> str:
    if word not in PLACES:
        raise Unreadable(f"“{shorten(word)}” is not a place. The places are {' '.join(PLACES)}.")
    return word


def _place(play: Play, place: str, words: Sequence[str]) -> Place:
    words, copy = split_copy(words)
    return Place(place, play.cards.find(" ".join(words)).name, copy)


def _ability(play: Play, place: str, words: list[str]) -> Ability:
    number = 1
    if words and words[0].isdigit():
        number, words = read_number(words[0], range(1, 100), "An ability's number"), words[1:]
    if not words:
        return Ability(place, number)
    fighter = play.state.own.places[place]
    abilities = fighter.abilities() if fighter else []
    wanted = chosen_by(abilities[number - 1]) if number <= len(abilities) else None
    return Ability(place, number, read_place(words[-1]), _seat(play, words[:-1], wanted.id if wanted else "friend"))


def _seat(play: Play, words: Sequence[str], side: str) -> int:
    """The seat aimed at, or 0 if it goes without saying."""
    state = play.state
    seats = [army.seat for army in state.foes_of(state.active)] if side == "foe" else [state.active]
    if not words:
        if len(seats) > 1:
            marks = listing([f"p{seat}" for seat in seats], "or")
            raise Ambiguous(f"Which foe? Put {marks} before the target's place.")
        return 0
    if len(words) > 1 or seat_mark(words[0]) is None:
        raise Unreadable(f"“{shorten(' '.join(words))}” is not a seat. Write it like p2.")
    seat = read_seat(words, play.setup.players)
    return 0 if seats == [seat] else seat
