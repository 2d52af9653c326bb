"""Reads typed lines as answers. Whether they are legal is the prompts' business."""

from collections.abc import Sequence

from companion.engine.cards import Card
from companion.engine.errors import Unreadable
from companion.engine.notation import keyword, not_understood, read_seat, seat_mark, split_seat, split_verb
from companion.engine.prompts import Answer
from companion.engine.words import fold

from .answers import AND, Attack, Challenge, Discard, Draw, End, Finish, Gain, Join, Use, Wild
from .cards import STANDARD
from .state import Play, card_of
from .targets import in_order

NOTATION = (
    ("gain armor", "put a card in your ledger, by name or as armor, momentum, weapon, chip, singularity, nuke, move"),
    ("wild", "you bought with a Wild; a Zombie is drawn next"),
    ("zombie Neon Howler", "the token that was drawn; or type deal, and Tableside draws it"),
    ("attack Neon Howler", "declare a fight; a group is attack Neon Howler + Tram Biter, and a player attack p2"),
    ("join Tram Biter", "add a Zombie to the target, before the dice"),
    ("use nuke", "declare a card before the dice; the defender's is use p2 nuke"),
    ("roll 3 5", "the faces of one side's dice, the attacker's first"),
    ("discard armor", "give up an Upgrade after a defeat"),
    ("end", "end your turn"),
    ("finish", "once the Zombies have run out, end the game on the most tokens"),
    ("winner p2", "end the game at any time; winner p1 p3 for a shared win"),
    ("set p1 armor 2", "edit how many of a card a player holds; also tier, other and tokens"),
    ("set zombie Neon Howler 1", "edit how many are in play; also set bag Neon Howler 2, set beaten no, set turn p2"),
)
_SYNONYMS = {"buy": "gain", "fight": "attack", "play": "use", "pass": "end"}
_SHORT_NAMES = STANDARD | {"armour": STANDARD["armor"], "chips": STANDARD["chip"], "moves": STANDARD["move"]}


def read(play: Play, words: Sequence[str]) -> Answer:
    verb, rest = split_verb(words, _SYNONYMS)
    match verb, *map(keyword, rest):
        case "gain", _, *_:
            return Gain(read_card(play, rest).name)
        case ("wild",):
            return Wild()
        case "zombie", _, *_:
            return Draw(read_card(play, rest).name)
        case "attack", _, *_:
            return _attack(play, rest)
        case "join", _, *_:
            return Join(read_card(play, rest).name)
        case ("nuke",):
            return Use(read_card(play, words).name)
        case "use", _, *_:
            seat, name = split_seat(rest, play.setup.players, play.state.active)
            return Use(read_card(play, name).name, seat)
        case "discard", _, *_:
            return Discard(read_card(play, rest).name)
        case ("end",) | ("end", "turn"):
            return End()
        case ("finish",):
            return Finish()
    raise not_understood(verb, words[0], [line for line, _ in NOTATION])


def read_card(play: Play, words: Sequence[str]) -> Card:
    name = " ".join(words)
    short = _SHORT_NAMES.get(fold(name))
    return play.cards.get(name) or card_of(play, short.name if short else name)


def _attack(play: Play, words: Sequence[str]) -> Attack:
    name, players = " ".join(words), play.setup.players
    if seat_mark(words[0]) is not None or (fold(name) in map(fold, players) and not play.cards.get(name)):
        return Challenge(seat=read_seat(words, players))
    names: list[list[str]] = [[]]
    for word in words:
        if keyword(word) == AND:
            names.append([])
        else:
            names[-1].append(word)
    if not all(names):
        raise Unreadable(f"A {AND} goes between the names of two Zombies.")
    return Attack(in_order(read_card(play, each) for each in names))
