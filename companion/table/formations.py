"""Joins the camera to a game whose cards lie in rows: a moved card is a move, or else a difference with two repairs."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct, field, json

from companion.engine.errors import Refusal, Refused
from companion.engine.formation import Formation, Laid, Meaning
from companion.engine.pointing import Held
from companion.engine.session import Session
from companion.store.games import StoredJournal, or_default
from drivers.observations import CardSeen, CardsLaid

from . import ranks
from .card_differences import Where, described, in_words
from .figures import Difference
from .scans import Scans
from .updates import Update


class _Kept(Struct):
    places: dict[int, tuple[tuple[float, ...], ranks.Places]] = field(default_factory=dict)
    """For each seat, the area as it was marked, and where in it the places were found."""
    excused: set[tuple[int, str, str, str]] = field(default_factory=set)
    """Differences on which the players have said that the screen is right."""


class Formations:
    def __init__(
        self,
        session: Session[Any],
        formation: Formation[Any],
        journal: StoredJournal,
        submit: Callable[[str], Update],
        scans: Scans,
    ) -> None:
        self._session, self._formation, self._journal, self._submit = session, formation, journal, submit
        self._scans, self._places = scans, [place for row in formation.rows for place in row]
        self._stored = journal.figures() or "{}"
        self._kept = or_default(self._stored, _Kept())
        self.is_watched = False
        self._seen: dict[int, dict[str, str]] = {}
        """An empty name is a card that the camera cannot name, and that nobody has."""
        self._unnamed: dict[Where, CardSeen] = {}
        self._unasked: list[Where] = []
        self._fresh: set[Where] = set()
        """What a player has changed. Any other difference is the game's doing, and is waited out."""
        self._had = {seat: self._cards(seat) for seat in range(1, len(session.setup.players) + 1)}
        self._either: list[Meaning] = []
        """Moves that would leave the cards alike."""

    def see(self, report: CardsLaid, held: Held) -> list[Update]:
        seat = report.seat
        if seat not in self._had:
            return []
        if not self.is_watched:
            self.is_watched, self._seen, self._fresh = True, {}, set()
        before, cards = self._seen.get(seat), ranks.placed(self._places_of(report), report.cards)
        now = self._seen[seat] = {place: self._name(seat, place, card, before) for place, card in cards.items()}
        self._unnamed = {where: card for where, card in self._unnamed.items() if where[0] != seat}
        self._unnamed |= {(seat, place): card for place, card in cards.items() if not card.name}
        if before is None:
            # Whole sets of cards at the start are laid out for this game, where one alone may be left from the last.
            if all(len(self._seen.get(each, ())) == len(self._places) and not self._had[each] for each in self._had):
                self._fresh = {(each, place) for each in self._had for place in self._places}
        elif before != now:
            changed = [place for place in self._places if before.get(place) != now.get(place) or not self._had[seat]]
            self._fresh |= {(seat, place) for place in changed}
        self._unasked += [(seat, place) for place, name in now.items() if not name and (before or {}).get(place) != ""]
        updates = self.follow(held)
        # A refusal that the camera raised must not be waived after the card has gone back.
        self._session.refused = None
        if before != now and not self._either and (meant := self._meanings()):
            updates.append(self._submit(meant[0].line))
        return updates or [Update(notice=self._which())]

    def _places_of(self, report: CardsLaid) -> ranks.Places:
        if places := ranks.learnt(self._formation.rows, report.cards):
            self._kept.places[report.seat] = report.area, places
        area, places = self._kept.places.get(report.seat, (None, {}))
        return places if area == report.area else ranks.evenly(self._formation.rows)

    def _name(self, seat: int, place: str, card: CardSeen, before: Laid | None) -> str:
        if card.name:
            return self._scans.in_this_game(card.name) or ""
        # It is taken for what the game has there, or for what it was said to be, unless it looks otherwise.
        is_the_same = before is None or (seat, place) in self._unnamed
        name = (self._cards(seat) if before is None else before).get(place, "")
        return name if name in card.likely or (is_the_same and not card.likely) else ""

    def follow(self, held: Held) -> list[Update]:
        """Plays whatever the cards now explain. One may have been moved before its move could be taken."""
        updates: list[Update] = []
        self._settle()
        while meaning := self._next(() if updates else held):
            updates.append(self._submit(meaning.line))
            self._settle()
            if updates[-1].refusal:
                break
        while self._unasked and not self._scans.is_asking:
            where = seat, place = self._unasked.pop(0)
            if self._seen.get(seat, {}).get(place) == "":
                self._scans.ask(
                    self._unnamed[where], in_words(where, self._session.setup.players), partial(self._named, where)
                )
        if not (updates and updates[-1].refusal) and (notice := self._held_up()):
            updates.append(Update(notice=notice))
        return updates

    def _held_up(self) -> str:
        """Why a laying out goes no further, once the question about a card has been passed up."""
        play, players = self._session.match.play, self._session.setup.players
        for seat, place in () if self._scans.is_asking or not self.is_watched else self._unnamed:
            if self._seen.get(seat, {}).get(place) == "" and self._formation.awaits(play, seat, place):
                return f"The card on {in_words((seat, place), players)} has no name. Lay it again, to be asked."
        return ""

    def _named(self, where: Where, name: str) -> list[Update]:
        if self._seen.get(where[0], {}).get(where[1]) == "":
            self._seen[where[0]][where[1]] = name
            self._fresh.add(where)
        return [Update()]

    def _meanings(self, *, of_all: bool = False) -> list[Meaning]:
        match, found = self._session.match, []
        if (
            self.is_watched
            and match.prompt
            and (seat := match.prompt.seat) in self._seen.keys() - set(self._session.setup.computers)
        ):
            seen = {place: name for place, name in self._seen[seat].items() if name}
            for each in self._formation.meanings(match.play, match.prompt, seat, seen):
                if of_all or any((seat, place) in self._fresh for place in each.places):
                    found.append(each)
        return found

    def _next(self, held: Held) -> Meaning | None:
        legal = [each for each in self._meanings() if not self._objection(each.line)]
        alike = [each for each in legal if set(each.places) == set(legal[0].places)]
        chosen = [each for each in alike if len(alike) == 1 or self._actor(each) in held[:1]]
        self._either = [] if chosen else alike
        return chosen[0] if chosen else None

    def _objection(self, line: str) -> Refusal | None:
        try:
            self._session.trial().apply(line)
        except Refused as error:
            return error.refusal
        return None

    def _actor(self, meaning: Meaning) -> str:
        prompt = self._session.match.prompt
        return self._formation.spot(prompt.seat, meaning.places[0]) if prompt else ""

    def _which(self) -> str:
        if not (self._either and (prompt := self._session.match.prompt)):
            return ""
        names = " and ".join(self._cards(prompt.seat)[each.places[0]] for each in self._either)
        return f"{names} have changed places. Touch the one that moved."

    def ways_on(self) -> dict[str, str]:
        return {self._actor(each): "moved?" for each in self._either}

    def rings(self) -> dict[str, int | None]:
        return {}

    def astray(self) -> dict[str, str]:
        shown = self._shown()
        return {self._formation.spot(*where): "wrong" if seen else "here" for where, (_, seen) in shown.items()}

    def differences(self) -> list[Difference]:
        return list(described(self._shown(), self._formation, self._session.setup.players))

    def step_back(self) -> None:
        """After an undo the cards are to go back, and are not moves waiting to be played again."""
        self._fresh.clear()
        self._either = []

    def take_the_screen(self) -> list[Update]:
        fixes = tuple(each.fix for each in self.differences())
        self._kept.excused |= {(*where, *names) for where, names in self._all_differences().items()}
        self._session.refused = None
        self.step_back()
        self._settle()
        return [Update(put_back=fixes)]

    def take_the_table(self, held: Held) -> list[Update]:
        """As moves where the rules can be waived, and else as corrections."""
        updates: list[Update] = []
        for _ in range(2 * len(self._places) * len(self._had)):
            self._settle()
            if not (done := self._as_a_move() or self._as_a_correction()):
                break
            updates += done
        if self._shown():
            updates.append(Update(notice="The game cannot take that from the table just now. Finish the action first."))
        return updates

    def _as_a_move(self) -> list[Update]:
        """Only what a player has just done is a move, or the laying out; a card that was left behind is not."""
        prompt = self._session.match.prompt
        is_laying_out = bool(prompt and self._formation.awaits(self._session.match.play, prompt.seat, self._places[-1]))
        for meaning in self._meanings(of_all=is_laying_out):
            if (why := self._objection(meaning.line)) is None or why.waivable:
                update = self._submit(meaning.line)
                return [self._submit("allow") if update.refusal else update]
        return []

    def _as_a_correction(self) -> list[Update]:
        # Places are cleared first, so that a card that has moved comes back from among those taken off.
        for (seat, place), (_, seen) in sorted(self._shown().items(), key=lambda each: bool(each[1][1])):
            line = self._formation.correction(self._session.match.play, seat, place, seen or None)
            if not self._objection(line):
                return [self._submit(line)]
        return []

    def _cards(self, seat: int) -> Laid:
        return self._formation.cards(self._session.match.play, seat)

    def _all_differences(self) -> dict[Where, tuple[str, str]]:
        """What the game has on each such place, and what lies there."""
        found = {}
        for seat, seen in self._seen.items() if self.is_watched else ():
            cards = self._cards(seat)
            for place in self._places:
                if seen.get(place) != "" and cards.get(place) != seen.get(place):
                    found[seat, place] = cards.get(place, ""), seen.get(place, "")
        return found

    def _shown(self) -> dict[Where, tuple[str, str]]:
        play, prompt = self._session.match.play, self._session.match.prompt
        if prompt is None:
            return {}
        asked = {(prompt.seat, place) for each in self._either for place in each.places}
        refused = {(prompt.seat, place) for each in self._meanings() for place in each.places}

        def is_early(where: Where, name: str, seen: str) -> bool:
            is_new = list(self._seen[where[0]].values()).count(seen) > list(self._cards(where[0]).values()).count(seen)
            return not name and is_new and where in self._fresh - refused and self._formation.awaits(play, *where)

        return {
            where: names
            for where, names in self._all_differences().items()
            # A seat with no card in sight is playing without them.
            if self._seen[where[0]] and where not in asked and (*where, *names) not in self._kept.excused
            if not is_early(where, *names)
        }

    def _settle(self) -> None:
        for seat, had in self._had.items():
            self._had[seat] = cards = self._cards(seat)
            # Once the game has put a card on a place, the table is to follow it.
            for place in (place for place, name in cards.items() if had.get(place) != name):
                self._fresh.discard((seat, place))
                if self._seen.get(seat, {}).get(place) == "":
                    self._seen[seat][place] = cards[place]
        differences = self._all_differences()
        self._fresh &= {*differences, *self._unnamed}
        current = {(*where, *names) for where, names in differences.items()}
        self._kept.excused = {each for each in self._kept.excused if each in current or each[0] not in self._seen}
        if (text := json.encode(self._kept).decode()) != self._stored:
            self._journal.keep_figures(text)
            self._stored = text
