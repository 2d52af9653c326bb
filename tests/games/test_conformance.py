"""What must be true of every installed game."""

import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest

from companion.cards.games import all_games
from companion.cards.library import starter_cards
from companion.engine.cards import Catalog, Deck
from companion.engine.effects import Reminder
from companion.engine.errors import Refused, RuleFault
from companion.engine.match import Match
from companion.engine.notation import split
from companion.engine.playout import play_out
from companion.engine.pointing import Scan, Touch
from companion.engine.prompts import CardPrompt, RollPrompt
from tests.support.games import BUILT_IN
from tests.support.scene import Scene

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


def scene_for(game, seed):
    """Seed 0 is the plain game; the others vary the seats and the house rules."""
    chance = random.Random(seed)
    rules = {switch.name: chance.choice(switch.values) for switch in game.switches if seed}
    players = chance.choice(game.seats) if seed else game.seats[0]
    return Scene(game, starter_cards(game), players, **rules | dict(game.simulation_rules)), chance


def walk(scene, chance, inputs):
    """Yields at each prompt, and then answers it at random."""
    for _ in range(inputs):
        if scene.match.prompt is None:
            return
        yield scene.match.prompt
        if scene.match.prompt:
            scene.session.submit(str(scene.match.prompt.sample(chance)))


def copy_of(scene):
    return scene.resumed().match


@pytest.mark.parametrize("seed", range(25))
def test_random_legal_play_ends(game, seed):
    scene, chance = scene_for(game, seed)
    play_out(scene.match, chance)
    assert scene.match.outcome is not None
    assert scene.match.prompt is None


@pytest.mark.parametrize("seed", range(2))
def test_picking_evenly_from_the_offered_lines_plays_a_game_through(game, seed):
    scene, chance = scene_for(game, 0)
    chance.seed(seed)
    for _ in range(50_000):
        if scene.match.prompt is None:
            break
        scene.match.apply(chance.choice(scene.options), chance=chance)
    assert scene.match.outcome is not None


@pytest.mark.parametrize("seed", range(4))
def test_a_line_is_accepted_exactly_when_it_is_offered(game, seed):
    scene, chance = scene_for(game, seed)
    seen, refused = [], 0
    for prompt in walk(scene, chance, 250):
        offered = prompt.lines()
        assert offered
        seen += chance.sample(offered, min(4, len(offered)))
        for line in (*chance.sample(offered, min(2, len(offered))), *chance.sample(seen, min(6, len(seen)))):
            before = scene.match.digest()
            try:
                answer = scene.match.read(split(line), chance)
            except Refused:
                assert line not in offered
                continue
            refusal = prompt.why_not(answer)
            assert (refusal is None) == (str(answer) in offered or (isinstance(prompt, RollPrompt) and line == "roll"))
            assert line not in offered or line in ("roll", str(answer)), "An offered line reads back as itself."
            if refusal:
                refused += 1
                assert refusal.rule in game.rulebook
                scene.refuses(line, refusal.rule, refusal.message)
            assert scene.match.digest() == before
    assert refused


def test_whatever_is_waived_leaves_a_playable_game(game):
    # A short game may end before anything is refused.
    assert sum(waivers_in_a_game(game, seed) for seed in range(5))


def waivers_in_a_game(game, seed):
    scene, chance = scene_for(game, seed)
    seen, waived = [], 0
    for prompt in walk(scene, chance, 400):
        seen.append(chance.choice(prompt.lines()))
        try:
            scene.session.submit(chance.choice(seen), chance)
        except RuleFault:
            raise
        except Refused as error:
            if error.refusal.waivable:
                assert scene.session.submit("allow").events[0].kind == "Waived"
                waived += 1
    assert copy_of(scene).digest() == scene.match.digest()
    return waived


@pytest.mark.parametrize("seed", range(4))
def test_replay_undo_redo_and_resume_give_the_same_state(game, seed):
    scene, chance = scene_for(game, seed)

    def position(match):
        prompt = match.prompt
        return match.digest(), json.dumps(match.view()), prompt and (prompt.seat, prompt.text, prompt.lines())

    positions = []
    for _ in walk(scene, chance, 160):
        positions.append(position(scene.match))
        if scene.match.between_steps:
            assert position(Match(game, scene.setup, scene.cards, scene.match.snapshot())) == positions[-1]
        if len(positions) % 7 == 0:
            assert position(copy_of(scene)) == positions[-1]
    end = position(scene.match)

    replay = Match(game, scene.setup, scene.cards)
    for entry in scene.journal.entries[1:]:
        assert [event.text() for event in replay.apply(entry.line).events] == [event.text for event in entry.events]
    assert position(replay) == end

    for expected in reversed(positions):
        before = scene.view
        assert position(scene.play("undo").match) == expected
        assert all(game.put_back(before, scene.view))
    scene.play("redo;" * len(positions))
    assert position(scene.match) == end


def decks_for(game, chance):
    """The starter decks, or else starter cards at random."""
    if game.starter_decks or not game.deck_size:
        return dict(enumerate(game.starter_decks[:2], 1))
    names = [card.name for card in starter_cards(game) if not (game.plans and game.plans.plan_of(card))]
    return {seat: Deck(f"Deck {seat}", dict(Counter(chance.choices(names, k=game.deck_size)))) for seat in (1, 2)}


def named_too_soon(game, seed):
    chance = random.Random(seed)
    decks = decks_for(game, chance) if seed else {}
    scene = Scene(game, starter_cards(game), max(2, game.seats[0]), decks, **game.simulation_rules)
    names = sorted((card.name for card in starter_cards(game)), key=len, reverse=True)
    any_name = re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b")
    # A deck's one leading card may start face up.
    shown, leaked = set(any_name.findall(" ".join(event.text for event in scene.session.last.events))), set()
    assert len(shown) <= len(decks) or not decks
    for prompt in walk(scene, chance, 200):
        last = scene.session.last
        for name in any_name.findall(last.line):
            # Its printed text is shown with it, and may name others.
            shown |= {name, *any_name.findall(str(scene.cards.find(name).values))}
        views = [scene.match.view(viewer) for viewer in (None, *range(1, len(scene.setup.players) + 1))]
        public = json.dumps([views, [event.text for event in last.events], prompt.text], ensure_ascii=False)
        leaked |= set(any_name.findall(public)) - shown
    assert shown
    return leaked


@pytest.mark.parametrize("seed", range(4))
def test_no_card_is_named_before_it_has_been_shown(game, seed):
    """A card that only a deck list or a hidden zone holds must appear in no view, event or question."""
    assert not named_too_soon(game, seed)


def test_a_view_that_gave_a_deck_away_would_be_noticed(game, monkeypatch):
    if game not in BUILT_IN:
        pytest.skip("This tries the check itself, with a key that a plug-in's view may have no room for.")
    view = game.view

    def leaky(play, viewer):
        return view(play, viewer) | {"decks": [list(deck.counts) for deck in play.setup.decks.values()]}

    monkeypatch.setattr(game, "view", leaky)
    assert bool(named_too_soon(game, 1)) == bool(game.deck_size)


@pytest.mark.parametrize("seed", range(3))
def test_pointing_and_editing_never_fault(game, seed):
    scene, chance = scene_for(game, seed)
    held, spots, lines = (), {""}, 0
    for prompt in walk(scene, chance, 200):
        play, held = scene.match.play, ()
        for _ in range(3):
            guide = scene.match.guide(held)
            spots |= {*guide.marks, guide.focus, *(shortcut.spot for shortcut in guide.shortcuts)}
            card = chance.choice(
                prompt.cards() if isinstance(prompt, CardPrompt) else [each.name for each in scene.cards]
            )
            spot = chance.choice(sorted(spots))
            gesture = scene.match.point(held, Touch(spot) if spot else Scan(card, chance.choice([None, 1])))
            held, lines = gesture.held, lines + len(gesture.lines)
        assert list(game.sketch(scene.view)) or game not in BUILT_IN
        details = game.details(play, guide.focus)
        if details.dials and chance.random() < 0.2:
            dial = chance.choice(details.dials)
            value = (
                chance.choice(["yes", "no"])
                if isinstance(dial.value, bool)
                else min(dial.most, max(dial.least, dial.value + chance.choice([-1, 1])))
            )
            assert scene.session.submit(f"{dial.line} {value}").kind == "adjustment"
    assert lines
    assert copy_of(scene).digest() == scene.match.digest()


@pytest.mark.parametrize("seed", range(12))
def test_players_can_concede_or_draw_at_any_prompt(game, seed):
    scene, chance = scene_for(game, seed)
    for _ in walk(scene, chance, 7 * seed):
        pass
    if scene.match.prompt is None:
        scene.play("undo")
    assert scene.play("draw").match.outcome.winners == ()
    loser = scene.play("undo").match.prompt.seat
    scene.play("concede")
    assert copy_of(scene).digest() == scene.match.digest()
    play_out(scene.match, chance)
    assert loser not in scene.match.outcome.winners


def test_the_starter_set_is_understood_in_full(game):
    for card in Catalog(starter_cards(game)):
        assert game.face(card).name == card.name
        assert not (game.schema.remarks and list(game.schema.remarks(card)))
        for field in game.schema.fields:
            if field.kind == "effects" and game.schema.grammar and not game.schema.remarks:
                assert not any(isinstance(part, Reminder) for part in game.schema.grammar.read(card.text(field.key)))


def test_every_rule_has_a_scene_and_stands_in_the_manual(game):
    if game not in BUILT_IN:
        pytest.skip("A plug-in has its own tests and manual.")
    package = game.id.replace("-", "_")
    scenes = "".join(path.read_text() for path in (ROOT / "tests" / "games" / package).glob("test_*.py"))
    manual = (ROOT / "docs" / "games" / f"{game.id}.md").read_text()
    for rule, text in game.rulebook.items():
        assert f"def test_{rule.lower()}_" in scenes
        assert f"| {rule} | {text} |" in manual
    for switch in game.switches:
        assert switch.rule in game.rulebook
        assert f"`{switch.name}`" in manual
        assert switch.name in scenes
