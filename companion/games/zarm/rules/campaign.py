"""A character between games: its deeds added up, and what can be done to it in the roster (M6)."""

from collections.abc import Iterator, Sequence

from companion.engine.campaign import Campaign, Chapter, CharacterSheet, Gain, Trait
from companion.engine.cards import MAX_NAME, Card
from companion.engine.errors import Refusal, Refused, Unreadable
from companion.engine.events import Deed, Record
from companion.engine.notation import keyword, read_number
from companion.engine.opening import told
from companion.engine.pointing import Shortcut
from companion.engine.seating import is_named
from companion.engine.words import count, listing, one_line, shorten, signed

from ..cards import STATS, is_map, leads, printed_stats
from ..events import PITY, Borrowed, Recruited
from ..state import Play
from .growth import EARNED, FORFEITED, JOINED, LOWERED, RAISED, RESET, XP, XP_PER_LEVEL, Growth, no_xp, read_stat
from .spending import suggested_stats
from .teams import TEAM_SIZE

VOID = "Void"
GIVEN, SPENT, SUMMED = "given", "spent", "summed"
"""The kinds of deed that no game makes."""


def _after(card: Card, growth: Growth, deed: Deed) -> tuple[Growth, str]:
    """The character after a deed, and the line for its history."""
    if deed.what == EARNED and not leads(card):
        grown = growth.plus(card, deed.amount)
        change = f", {'now' if deed.amount > 0 else 'back to'} level {grown.level}"
        return grown, f"{signed(deed.amount)} XP, {deed.detail}{change if grown.level != growth.level else ''}"
    if deed.what == FORFEITED:
        # Never more than was lost at the time, nor more than is unspent now: the Devil takes no level.
        lost = min(deed.amount, growth.unspent)
        return growth.plus(card, -lost), f"Lost {lost} XP to {deed.detail or 'the Devil'}"
    if deed.what == RAISED and growth.points(card) > 0:
        return growth.raising(deed.detail), f"+1 {STATS[deed.detail][1]}"
    if deed.what == RAISED:
        return growth, f"{VOID}: +1 {STATS[deed.detail][1]}, as there is no point to pay for it"
    if deed.what == LOWERED:
        raised = list(reversed(growth.raised))
        if deed.detail in raised:
            raised.remove(deed.detail)
        return Growth(growth.xp, tuple(reversed(raised))), f"Took a point back from {STATS[deed.detail][1]}"
    if deed.what == RESET:
        return Growth(), "Started afresh"
    if deed.what == SPENT:
        stats = deed.detail.split()[: max(0, growth.points(card))]
        return Growth(growth.xp, (*growth.raised, *stats)), _raises(stats) or f"{VOID}: there was no point to spend"
    if deed.what == GIVEN:
        return growth, f"Given to {deed.detail}" if deed.detail else "Left with no owner"
    if deed.what == SUMMED:
        return Growth(deed.amount, tuple(deed.detail.split())), ""
    return growth, f"{VOID}: {deed.amount} XP, as it is now a Leader" if deed.what == EARNED else deed.detail


def _raises(stats: Sequence[str]) -> str:
    return ", ".join(f"+{stats.count(stat)} {STATS[stat][1]}" for stat in dict.fromkeys(stats))


def _owner(deeds: Sequence[Deed]) -> str:
    """Whoever it was last given to, or else the first player with a name to have fielded it since."""
    owner = ""
    for deed in deeds:
        if deed.what == GIVEN:
            owner = deed.detail
        elif deed.what == JOINED and not owner and is_named(player := deed.detail.removeprefix("Played for ")):
            owner = player
    return owner


def add_up(card: Card, deeds: Sequence[Deed]) -> tuple[Growth, list[Chapter]]:
    growth, history = Growth(), []
    for deed in deeds:
        growth, text = _after(card, growth, deed)
        history.append(Chapter(deed.game, text))
    return growth, history


class Roster(Campaign):
    switch = "campaign"
    notation = (
        ("raise attack", "spend a point on life, defense, attack, special, range or movement"),
        ("spend", "let Tableside share out all its points"),
        ("lower attack", "take a point back, to spend it again"),
        ("pity 1", "grant Pity Points, which count as XP"),
        ("xp 4", "correct all the XP that it has, its levels included"),
        ("reset", "start afresh, with no XP and no point spent"),
        ("owner Ann", "say whose it is; owner alone makes it nobody's"),
    )
    team_size, has_owners = TEAM_SIZE, True

    def is_character(self, card: Card) -> bool:
        return not is_map(card)

    def carried(self, card: Card, deeds: Sequence[Deed]) -> str:
        return str(add_up(card, deeds)[0])

    def summed(self, card: Card, deeds: Sequence[Deed]) -> Sequence[Deed]:
        growth = add_up(card, deeds)[0]
        return [Deed(card.name, SUMMED, growth.xp, " ".join(growth.raised))]

    def gains(self, play: Play, events: Sequence[Record]) -> Iterator[Gain]:
        began = {each["card"]: each["growth"].get("xp", 0) for each in told(events, Recruited, Borrowed)}
        for unit in play.state.units:
            now, before = unit.growth, Growth(began.get(unit.name, 0))
            parts = [f"{signed(now.xp - before.xp)} XP"] if now.xp != before.xp else []
            if (levels := now.level - before.level) > 0:
                bought = levels - now.points(unit.card)
                parts += [f"level {now.level}", _raises(now.raised[-bought:] if bought > 0 else ())]
            progress = (0, 0) if unit.leads else (now.unspent, XP_PER_LEVEL)
            is_kept = play.is_on(self.switch) and not unit.is_guest
            yield Gain(unit.name, play.player(unit.seat), ", ".join(filter(None, parts)), progress, is_kept)

    def team_problems(self, cards: Sequence[Card]) -> Iterator[str]:
        if (leaders := sum(map(leads, cards))) != 1:
            yield f"M1: A team has one Leader, and this one has {leaders or 'none'}."
        if len(cards) > TEAM_SIZE:
            yield f"M1: A team has {TEAM_SIZE} cards at most, not {len(cards)}."
        if len({card.key for card in cards}) < len(cards):
            yield "M1: A character can be in a team only once."

    def sheet(self, card: Card, deeds: Sequence[Deed]) -> CharacterSheet:
        growth, history = add_up(card, deeds)
        points, traits = growth.points(card), []
        for stat, printed in printed_stats(card).items():
            added = growth.raised.count(stat)
            lines = f"raise {stat}" if points else "", f"lower {stat}" if added else ""
            traits.append(Trait(*STATS[stat], printed + added, f"{printed} + {added}" if added else "", *lines))
        standing = "Leaders earn no XP" if leads(card) else f"Level {growth.level}, {growth.unspent} of 3 XP"
        void = any(chapter.text.startswith(VOID) for chapter in history)
        return CharacterSheet(
            name=card.name,
            standing=f"{standing}; {count(points, 'point')} to spend" if points else standing,
            progress=(0, 0) if leads(card) else (growth.unspent, XP_PER_LEVEL),
            points=points,
            traits=tuple(traits),
            notes=("Something in its history is void, since what it rested on has changed.",) if void else (),
            history=tuple(history),
            owner=_owner(deeds),
            shortcuts=(
                Shortcut("Spend for me", "spend" if points else ""),
                Shortcut("Pity Point", "" if leads(card) else "pity 1"),
                Shortcut("Take 1 XP", f"xp {growth.xp - 1}" if growth.xp else ""),
            ),
        )

    def read(self, card: Card, deeds: Sequence[Deed], words: Sequence[str]) -> Deed:
        growth = add_up(card, deeds)[0]
        match list(map(keyword, words)):
            case ["raise", _, *_]:
                stat = read_stat(words[1:])
                if not growth.points(card):
                    raise Refused(Refusal("M3", f"{card.name} has no point left to spend."))
                return Deed(card.name, RAISED, detail=stat)
            case ["spend"]:
                if not growth.points(card):
                    raise Refused(Refusal("M3", f"{card.name} has no point left to spend."))
                return Deed(card.name, SPENT, detail=" ".join(suggested_stats(card, growth)))
            case ["owner", *_]:
                if len(owner := one_line(" ".join(words[1:]))) > MAX_NAME:
                    raise Unreadable(f"A player's name can be at most {MAX_NAME} characters long.")
                return Deed(card.name, GIVEN, detail=owner)
            case ["lower", _, *_]:
                if (stat := read_stat(words[1:])) not in growth.raised:
                    raise Refused(Refusal("M3", f"{card.name} has put no point into {STATS[stat][1]}."))
                return Deed(card.name, LOWERED, detail=stat)
            case ["pity" | "xp", *_] if refusal := no_xp(card):
                raise Refused(refusal)
            case ["pity"] | ["pity", _]:
                return Deed(card.name, EARNED, read_number([*words, "1"][1], range(1, 10), "A grant"), PITY)
            case ["xp", _]:
                return Deed(card.name, EARNED, read_number(words[1], XP, "XP") - growth.xp, "by a correction")
            case ["reset"]:
                return Deed(card.name, RESET)
        examples = listing([line for line, _ in self.notation], "or")
        raise Unreadable(f"“{shorten(' '.join(words))}” is not a change. One is written like {examples}.")
