"""What a printed text can do with hands and decks. `dealing` carries each out."""

from dataclasses import replace

from companion.engine.language import common
from companion.engine.language.lexicon import Verb
from companion.engine.language.meaning import PLAYER

from .sorts import A_HERO

_YOU = (PLAYER,)
_PLAYERS = (PLAYER, A_HERO)
"""A Hero stands for "its owner", who is told by a relation that only a thing on the board can have."""
_DECK = "your [main] deck"
_BOTTOM = f"(on|at|to) bottom [of {_DECK}] [in any order]"
_THEN = "[,] [and] [then]"
_ITS_DECK = "(your|its [owner 's]) [main] deck"
_TOP = "top ({n} cards / card) (of|from)"

DECK_VERBS = (
    replace(common.DRAW, phrases=(*common.DRAW.phrases, "draw~ ({n} [more] / cards {amount:equal})"), sorts=_PLAYERS),
    replace(common.DISCARD, sorts=_PLAYERS),
    replace(common.DISCARD_AT_RANDOM, sorts=_PLAYERS, is_cost=True),
    common.LOOK_AT_HAND,
    Verb(
        "discard_hand",
        ("discard~ (your|its) [whole|entire] hand~",),
        "have {who} discard the whole hand",
        sorts=_YOU,
        is_cost=True,
    ),
    Verb("discard_picked", (), "have {who} discard {n} card{s} of your choice", sorts=_YOU),
    Verb(
        "refill",
        ("draw~ [cards] until you|it has {n} [cards] [in [your|its] hand]",),
        "have {who} draw until the hand holds {n}",
        sorts=_YOU,
    ),
    Verb(
        "mill",
        (
            "mill~ {n} [card~]",
            f"(put~|send~|drop~) {_TOP} {_ITS_DECK} (to|into|in) [your|its] abyss",
            f"(mill~|discard~) {_TOP} {_ITS_DECK}",
        ),
        "have {who} put the top {n} card{s} of the deck into the Abyss",
        sorts=_YOU,
        is_cost=True,
    ),
    Verb(
        "tuck",
        ("(put|shuffle|return) {n} card~ from your hand {what:in_deck}",),
        "put {n} card{s} from your hand {what}",
        sorts=_YOU,
        is_cost=True,
    ),
    Verb(
        "scry",
        ("scry {n}",),
        "look at the top {n} card{s} of your deck, and put each on top or at the bottom",
        sorts=_YOU,
    ),
    Verb(
        "search",
        (
            f"search~ {_DECK} for {{what:wanted}} [{_THEN} reveal|show it] {_THEN} "
            "(add|put|take) it (to|into|in) [your] hand",
            f"(add|put|take|fetch|get) {{what:wanted}} from {_DECK} [and add|put it] (to|into|in) [your] hand",
        ),
        "take {what} from your deck into your hand",
        sorts=_YOU,
    ),
    Verb("shuffle", (f"shuffle [{_DECK}] [afterwards]",), "shuffle your deck", sorts=_YOU),
    Verb(
        "peek",
        (
            f"(look~|peek~) at top ({{n}} [cards] / card) of {_DECK}",
            f"reveal {_TOP} {_DECK}",
            "(look|peek) at your top ({n} cards / card)",
        ),
        "look at the top {n} card{s} of your deck",
        sorts=_YOU,
    ),
    Verb(
        "reorder",
        (
            "((put it back / return it) [on top / to top] [of your deck] in any order "
            "[you like] / rearrange|reorder it)",
        ),
        "put them back in any order",
        sorts=_YOU,
    ),
    Verb("bury", (f"put (it / that card) {_BOTTOM}", "bottom it"), "put what you saw at the bottom", sorts=_YOU),
    Verb(
        "dig",
        (f"(put|add) {{n}} [of it] (into|in|to) your hand {_THEN} rest|other|others {_BOTTOM}",),
        "take {n} of them into your hand, and put the rest at the bottom",
        sorts=_YOU,
    ),
    Verb(
        "take_seen",
        ("(put|add|take) {n} [of it] (into|in|to) your hand", "keep {n} [of it]"),
        "take {n} of them into your hand",
        sorts=_YOU,
    ),
    Verb(
        "dig_for",
        (
            "(put|add|take) {what:wanted} [from] [among] [it] (into|in|to) your hand",
            f"reveal {{what:wanted}} [from] [among] [it] {_THEN} (put|add) it (into|in|to) your hand",
        ),
        "take {what} of them into your hand, if there is one",
        sorts=_YOU,
    ),
    Verb("put_rest", ("(put|shuffle|return) (rest|other|others) {what:in_deck}",), "put the rest {what}", sorts=_YOU),
)
AFTER_A_PEEK = ("reorder", "bury", "dig", "take_seen", "dig_for", "put_rest")
