"""Reads typed lines as answers. Whether they are legal is the prompts' business."""

from collections.abc import Sequence

from companion.engine.cards import Catalog
from companion.engine.errors import Unreadable
from companion.engine.notation import keyword, not_understood, split_verb
from companion.engine.prompts import Answer
from companion.engine.words import did_you_mean, fold, listing, shorten

from .acting import ActionPrompt
from .answers import Activate, ChooseMap, End, Extract, Move, Place, Raise, Ready, Rebirth, Recruit, Strike, Via
from .cards import maps_among
from .growth import read_growth, read_stat
from .mustering import card_called, recruit_of
from .placing import PlacePrompt, next_to_place
from .state import Play

NOTATION = (
    ("map Heron Ford", "choose the map"),
    ("recruit Moss Troll", "add a card to your team, as the roster has it"),
    ("ready", "play with fewer than three cards"),
    ("raise attack", "spend a point on life, defense, attack, special, range or movement"),
    ("place b3", "stand the figure that is asked for; place alone lets Tableside choose"),
    ("activate Moss Troll", "choose the card that acts; moving or attacking with a figure does so too"),
    ("move b3 c4", "move the figure on b3"),
    ("via c3", "the spaces on the way, when Tableside asks for the path"),
    ("attack c4 d4", "attack with the likeliest ordinary attack, or name one: attack c4 d4 Rockfall"),
    ("roll 4 6 1", "the faces of the dice, or a count: roll 2 hits, roll 1 block"),
    ("extract b3", "leave the game alive, by the house rule"),
    ("end", "end your turn"),
    ("reborn", "bring a card back when that is offered; or decline"),
    ("decline", "leave it dead"),
    ("pity Moss Troll 1", "grant Pity Points, at any time"),
    ("set c4 life 2", "edit a figure; also set c4 at d5, set c4 off, and set Moss Troll at d5 to bring it back"),
    ("set Moss Troll xp 2", "edit a card; also any stat (max for its full Life), resting yes, and set turn p2"),
)
_SYNONYMS = {"use": "activate", "pass": "end", "shoot": "attack", "spend": "raise"}


def read(play: Play, words: Sequence[str]) -> Answer:
    verb, rest = split_verb(words, _SYNONYMS)
    match verb, *map(keyword, rest):
        case "map", _, *_:
            return _map(play, " ".join(rest))
        case "recruit", _, *_:
            return _recruit(play, rest)
        case ("ready",):
            return Ready()
        case "raise", _, *_:
            return Raise(read_stat(rest))
        case ("place",) if figure := next_to_place(play.state):
            return PlacePrompt(play, figure).options()[0]
        case "place", _:
            return Place(read_cell(play, rest[0]))
        case "activate", _, *_:
            name = " ".join(rest)
            fielded = next((unit.card for unit in play.state.units if unit.card.key == fold(name)), None)
            return Activate((fielded or play.cards.find(name)).name)
        case ("move", _, _) | ("move", _, "to", _):
            return Move(read_cell(play, rest[0]), read_cell(play, rest[-1]))
        case "via", *_:
            return Via(tuple(read_cell(play, word) for word in rest))
        case "attack", _, _, *_:
            return _strike(play, read_cell(play, rest[0]), read_cell(play, rest[1]), " ".join(rest[2:]))
        case "extract", _:
            return Extract(read_cell(play, rest[0]))
        case ("end",) | ("end", "turn"):
            return End()
        case ("reborn",) | ("decline",):
            return Rebirth(verb == "reborn")
    raise not_understood(verb, words[0], [line for line, _ in NOTATION])


def read_cell(play: Play, word: str) -> str:
    if not play.state.map:
        raise Unreadable("Choose a map first.")
    *_, last = cells = play.state.ground.xy
    if word.casefold() not in cells:
        raise Unreadable(f"“{shorten(word)}” is not a space on this map, which runs from a1 to {last}.")
    return word.casefold()


def _map(play: Play, name: str) -> ChooseMap:
    maps = Catalog(maps_among(play.cards))
    if card := maps.get(name):
        return ChooseMap(card.name)
    names = [each.name for each in maps]
    raise Unreadable(f"There is no map “{shorten(name)}”.{did_you_mean(name, names) or f' Try {names[0]}.'}")


def _recruit(play: Play, words: Sequence[str]) -> Recruit:
    past = next((at for at, word in enumerate(words) if at and keyword(word) == "xp"), None)
    if past is None or play.cards.get(" ".join(words)):
        return recruit_of(play, card_called(play, " ".join(words)))
    return Recruit(card_called(play, " ".join(words[:past])).name, read_growth(words[past:]))


def _strike(play: Play, origin: str, target: str, name: str) -> Strike:
    figure = play.state.occupants().get(origin)
    if figure is None:
        return Strike(origin, target, name or "-")
    if not name:
        return ActionPrompt(play).usual_strike(figure, target)
    attacks = play.state.units[figure.unit].kit.attacks
    if attack := next((each for each in attacks if fold(each.name) == fold(name)), None):
        return Strike(origin, target, attack.name)
    known = listing([each.name for each in attacks])
    raise Unreadable(f"{figure.name} has no attack called “{shorten(name)}”. It has {known}.")
