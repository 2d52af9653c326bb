"""A character's XP, and the points that it has put into its stats (M3, M4, M5)."""

from collections.abc import Sequence

from msgspec import Struct

from companion.engine.cards import Card
from companion.engine.errors import Refusal, Unreadable
from companion.engine.notation import keyword, read_number
from companion.engine.words import fold, listing, shorten

from ..cards import CHAMPION, LEADER, LORD, STATS, UNIT, leads, printed_stats, rank_of

XP_PER_LEVEL, LEADER_XP = 3, 3
XP = range(1000)
STARTING_POINTS = {LEADER: 4, LORD: 4, CHAMPION: 3, UNIT: 1}
JOINED, EARNED, FORFEITED, RAISED, LOWERED, RESET = "joined", "earned", "forfeited", "raised", "lowered", "reset"
"""The kinds of deed."""

_SPELLINGS = {"defence": "defense", "special attack": "special", "move": "movement"}


class Growth(Struct, frozen=True, omit_defaults=True):
    xp: int = 0
    """All that it has earned and not lost, its levels included."""
    raised: tuple[str, ...] = ()
    """A stat for each point, in the order that they were spent."""

    def __str__(self) -> str:
        return " ".join(("xp", str(self.xp), *self.raised))

    @property
    def level(self) -> int:
        return self.xp // XP_PER_LEVEL

    @property
    def unspent(self) -> int:
        return self.xp % XP_PER_LEVEL

    def points(self, card: Card) -> int:
        """Those that are left to spend."""
        return STARTING_POINTS[rank_of(card)] + self.level - len(self.raised)

    def stats(self, card: Card) -> dict[str, int]:
        return {stat: value + self.raised.count(stat) for stat, value in printed_stats(card).items()}

    def plus(self, card: Card, xp: int) -> "Growth":
        """A level that is taken back takes the newest point with it."""
        total = min(XP[-1], max(0, self.xp + xp))
        return Growth(total, self.raised[: Growth(total).points(card)])

    def raising(self, stat: str) -> "Growth":
        return Growth(self.xp, (*self.raised, stat))


def no_xp(card: Card) -> Refusal | None:
    return Refusal("M5", f"{card.name} is a Leader, and Leaders earn no XP.") if leads(card) else None


def read_stat(words: Sequence[str]) -> str:
    typed = fold(" ".join(words))
    if (stat := _SPELLINGS.get(typed, typed)) not in STATS:
        raise Unreadable(f"“{shorten(typed)}” is not a stat. They are {listing(list(STATS))}.")
    return stat


def read_growth(words: Sequence[str]) -> Growth:
    """From words such as `xp 4 attack life`."""
    if len(words) < 2 or keyword(words[0]) != "xp":
        raise Unreadable("A character's past is written like this: xp 4 attack life")
    return Growth(read_number(words[1], XP, "XP"), tuple(read_stat([word]) for word in words[2:]))
