"""A way to every screen, with a game of each title in mid-play. It stops wherever there is something to look at."""

import importlib
import os
import pkgutil
import random
from unittest.mock import patch

# The window must be open before anything imports Kivy.
import tests.support.player  # noqa: F401

# isort: split
from benchmarks.rig.games import play_on
from companion.cards.boards import boards_of
from companion.cards.exporting import export_cards
from companion.cards.games import all_games
from companion.cards.library import Library, starter_cards
from companion.cards.roster import Roster
from companion.cards.sheets import find_table, read_grids
from companion.engine.pointing import Touch
from companion.engine.prompts import CardPrompt, RollPrompt
from companion.machine.wifi import Network
from companion.phones.codes import listening_place
from companion.scanning.review import Review
from companion.table.dice_box import DiceBox, Landing
from companion.table.lesson import LessonTable
from companion.table.table import Table
from companion.ui import dialogs, screens
from companion.ui.card_views import CardTile
from companion.ui.meanings import explain
from companion.ui.screens.base import Screen
from tests.support import scanning
from tests.support.lessons import follow_the_ring

PLAYERS = ("Ann", "Bartholomew Quigley-Smythe")
_INPUTS = 40
_NETWORKS = (Network("Kitchen", "WPA2", 80, True, ("1",)), Network("The café on the corner, guests only", "", 30))


def every_screen():
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        importlib.import_module(module.name)
    kinds = Screen.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {kind.__name__: kind for kind in kinds}


class Tour:
    """Its stops are names. At each, the app shows what is named."""

    def __init__(self, player, lesson_steps=None):
        """Each lesson is followed for so many steps, or to its end."""
        self._lesson_steps = lesson_steps
        self.player, self.app, self.store = player, player.app, player.app.store
        self.app.change_settings(has_movement=False)
        self._kinds, self._visited = every_screen(), set()

    def missed(self):
        return sorted(self._kinds.keys() - self._visited)

    def stops(self, games=None):
        games = games or all_games()
        parts = [
            self._empty_lists(),
            *(self._game(game) for game in games),
            self._lists(),
            self._upkeep(),
            self._dialogs(),
        ]
        for part in parts:
            for stop in part:
                self._visited.add(type(self.app.screen).__name__)
                yield stop

    def open(self, kind, *arguments, **options):
        self.app.open(self._kinds[kind](self.app, *arguments, **options), from_home=True)
        self.player.frames(1)
        return kind

    def touch(self, label):
        """By its action, as a slow frame could make a hold of a touch."""
        self.player.frames(1)
        self.player.find(label).action()
        self.player.frames(1)
        return f"{type(self.app.screen).__name__}, {label}"

    def home(self):
        while self.app.screens[1:]:
            self.app.back()
        self.app.redraw()
        return "HomeScreen"

    def _empty_lists(self):
        yield f"{self.home()}, new"
        yield f"{self.open('HistoryScreen')}, empty"
        yield f"{self.open('RecordsScreen', [])}, empty"
        yield f"{self.open('WifiScreen', [])}, empty"

    def _game(self, game):
        for part in (self._play, self._reading, self._lesson, self._cards):
            yield from (f"{game.title}: {stop}" for stop in part(game))

    def _play(self, game):
        table = Table.start(self.store, game.set_up(PLAYERS, game.simulation_rules), starter_cards(game))
        yield f"{self.open('PlayScreen', table)}, at the start"
        chance = random.Random(1)
        play_on(table, _INPUTS, chance)
        _play_until(table, chance, lambda prompt: not isinstance(prompt, RollPrompt | CardPrompt))
        yield f"{self.open('PlayScreen', table)}, in mid-play"
        yield self.touch("Menu")
        if spot := next(iter(table.guide().marks), None):
            table.point(Touch(spot))
            yield f"{self.open('PlayScreen', table)}, with something chosen"
        self.app.screen.show_details(table.guide().focus)
        yield "PlayScreen, details"
        self.app.redraw()
        self.player.frames()
        view = self.player.view
        explain(game, view.setting, max(view.arrangement.targets, key=lambda each: (bool(each.card), len(each.marks))))
        yield "PlayScreen, a meaning"
        if _play_until(table, chance, lambda prompt: isinstance(prompt, RollPrompt)):
            yield f"{self.open('PlayScreen', table)}, rolling"
        table.submit("concede p2")
        yield f"{self.open('PlayScreen', table)}, game over"

    def _reading(self, game):
        stored = self.store.games.latest(game.id)
        yield self.open("LogScreen", stored.id, ("Delete", print), ("Continue", print))
        yield self.open("ReplayScreen", stored)
        yield self.open("RulesScreen", game, {each.name: each.values[-1] for each in game.switches}, print)
        yield self.touch("Rules")
        yield self.touch("Key")

    def _lesson(self, game):
        table = LessonTable(game)
        self.open("LessonScreen", table)
        for number, _ in enumerate(table.steps[: self._lesson_steps], 1):
            yield f"LessonScreen, step {number}"
            follow_the_ring(self.player)

    def _cards(self, game):
        library, cards = Library(self.store, game), starter_cards(game)
        wordiest = max(cards, key=lambda card: len(game.face(card).text))
        yield self.open("NewGameScreen", library)
        yield self.open("LibraryScreen", library)
        yield self.open("CardEditor", library, print, wordiest)
        yield self.open("TaggingScreen", library, [wordiest, *cards[:3]])
        (sheet := self.store.folder / "cards.csv").write_bytes(export_cards(game.schema, cards[:4], ".csv"))
        yield self.open("ImportScreen", library, sheet.name, find_table(read_grids(sheet, game.schema)[0], game.schema))
        if game.starter_decks:
            yield self.open("DecksScreen", library)
            yield self.open("DeckBuilder", library, game.starter_decks[0])
        if game.plans:
            yield self.open("BoardEditor", game.plans, game.schema, print, None, game.terrain)
        if game.campaign:
            yield self.open("RosterScreen", Roster(library))
            yield self.open("TeamScreen", Roster(library))
            yield self.open("CharacterScreen", Roster(library), cards[0])

    def _lists(self):
        game = all_games()[0]
        unfinished = Table.start(self.store, game.set_up(PLAYERS), starter_cards(game))
        yield self.home()
        yield from self._phones(unfinished)
        yield from self._asides(Library(self.store, game))
        yield from self._pictures()
        yield self.open("HistoryScreen")
        yield self.touch("Records")
        yield self.open("PrintScreen", unfinished.id)
        yield self.touch("Printer")

    def _phones(self, table):
        yield f"{self.open('PhonesScreen')}, off"
        with patch.dict(os.environ, TABLESIDE_PHONES="127.0.0.1:0"):
            assert listening_place() == ("127.0.0.1", 0), "A test listens on no network."
            self.app.phones.switch_on()
        try:
            self.app.phones.follow(table)
            with patch.object(self.app.phones.server, "is_reachable", return_value=True):
                self.open("PlayScreen", table)
                self.app.show_phones()
                yield "PhonesScreen, on"
        finally:
            self.app.phones.switch_off()

    def _asides(self, library):
        """What is much the same in every game."""
        for button in ("Clock", "Colour of seat 1", "Computer in seat 2"):
            self.open("NewGameScreen", library)
            yield self.touch(button)
        self.open("LibraryScreen", library)
        yield self.touch(self.player.widgets(CardTile)[0].text)
        self.open("CardEditor", library, print, starter_cards(library.game)[0])
        self.app.screen._ask(next(field for field in library.game.schema.fields if field.kind == "effects"))
        yield "CardEditor, writing an effect"
        yield self.open("CameraScreen", boards_of(library))
        for tab in self.app.screen.tabs[1:]:
            yield self.touch(tab.title)

    def _pictures(self):
        review = Review(Library(self.store, scanning.ZIZERAX))
        yield self.open("FromPicturesScreen", review)
        yield self.open("ScanCameraScreen", review, print)
        scanning.lay(review, *scanning.fighter("Warden of the Long Marches", 4, 7, "Dances until dawn.", score=0.5))
        yield self.open("ScanReviewScreen", review, print)
        yield self.open("ScanCornersScreen", review, review.drafts()[0])

    def _upkeep(self):
        yield self.open("SettingsScreen")
        yield self.touch("Rules of the games")
        yield self.open("GuideScreen")
        yield from (f"{self.touch('Next')} {page}" for page in (2, 3, 4))
        yield self.open("MachineScreen")
        yield self.open("WifiScreen", _NETWORKS)
        with patch("companion.machine.clock.zone", return_value="America/Argentina/Buenos_Aires"):
            self.open("ClockScreen")
        yield "ClockScreen"
        yield self.open("DevicesScreen")
        for side in (*range(1, 21), 3, 3, 17):
            DiceBox(self.store).count("0007", Landing(20, False, side))
        yield self.open("DieScreen", "0007")

    def _dialogs(self):
        question = "backup.tableside holds 14 whole games. Damaged: game 3, game 9 and the roster of one of the games"
        for name, open_dialog in {
            "a message": lambda: dialogs.inform("That did not work", question, question),
            "a long question": lambda: dialogs.choose(question, [(question[:66], print)]),
            "a word": lambda: dialogs.pick_word("Race", ["Human", "Elf", "Clockwork", "Undead", ""], print, print),
            "a number": lambda: dialogs.ask_number("Health", range(999), print),
            "a text": lambda: dialogs.ask_text("Effect", "Heal 2", print, lambda _: question),
        }.items():
            self.home()
            open_dialog()
            yield f"Dialog, {name}"


def _play_until(table, chance, is_wanted, most=30):
    """Whether such a prompt came."""
    for _ in range(most):
        if table.prompt and is_wanted(table.prompt):
            return True
        play_on(table, 1, chance)
    return False
