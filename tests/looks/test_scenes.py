"""Every game's scene, through whole games of random play, laid out without a window."""

import random
from itertools import combinations

import pytest
from msgspec.structs import replace

from companion.cards.games import all_games, find_game
from companion.cards.importing import load_cards
from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.match import Match
from companion.engine.pointing import Guide, Touch
from companion.engine.results import result_of
from companion.engine.scene import Moment, Scene, Words, pieces_in
from companion.looks import palette
from companion.looks.arranging import NEXT_PAGE, Arrangement
from companion.looks.icons import is_icon
from companion.looks.shapes import Area, Glyph, Label, Photo, Polygon, Rect
from companion.looks.strip import result_strip
from companion.looks.viewport import Gaze
from companion.table.showing import mode_of, scene_of, setting_for
from tests.support.samples import sample

ROOMS = {
    "whole": [(788, 384), (468, 608)],
    "picking": [(391, 384), (468, 300)],
    "rolling": [(788, 170), (468, 200)],
}
NAMES = ["Ann", "Bartholomew the Unpronounceable", "שירה", "美咲", "Ed", "Flo"]


def overlap(one, other):
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    # A line's box is taller than its letters.
    return across > 1 and down > 4


def bounds(shape):
    if isinstance(shape, Polygon):
        xs, ys = zip(*shape.points, strict=True)
        return Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return shape.area


def faults(shapes, room):
    shapes = list(shapes)
    labels = [(at, shape) for at, shape in enumerate(shapes) if isinstance(shape, Label)]
    grounds = [(at, each, bounds(each)) for at, each in enumerate(shapes) if isinstance(each, Rect | Polygon | Photo)]
    for at, label in labels:
        if label.size < 14:
            yield f"small: {label.text}"
        if not (room.inset(-3).holds(*label.area[:2]) and label.area.x + label.area.width <= room.width + 3):
            yield f"clipped: {label.text}"
        under = [(index, each) for index, each, area in grounds if area.holds(*label.area.centre)]
        filled = [(index, each) for index, each in under if isinstance(each, Photo) or each.fill]
        if any(index > at for index, _ in filled):
            yield f"covered: {label.text}"
        elif palette.contrast(filled[-1][1].fill if filled else palette.BACKGROUND, label.colour) < 4.5:
            yield f"faint: {label.text}"
    for (_, one), (_, other) in combinations(labels, 2):
        if overlap(one.area, other.area):
            yield f"overlap: {one.text} and {other.text}"
    yield from (f"no icon: {each.icon}" for each in shapes if isinstance(each, Glyph) and not is_icon(each.icon))


def moments(game, cards, players, seed, every):
    """Each with a result, and half of them with something chosen."""
    chance = random.Random(seed)
    match, result = Match(game, game.set_up(NAMES[:players], game.simulation_rules), Catalog(cards)), None
    for number in range(420):
        if not (prompt := match.prompt):
            return
        if result and number % every == 0:
            guide = match.guide(())
            spots = [*guide.marks, *(piece.spot for piece in pieces_in(scene_of(match, None, Moment()).table))]
            if any(spots) and chance.random() < 0.6:
                gesture = match.point((), Touch(chance.choice([spot for spot in spots if spot])))
                guide = guide if gesture.lines else match.guide(gesture.held)
            yield match, Moment(guide, mode_of(prompt, guide), result.card, prompt.seat), result
        answer = prompt.sample(chance)
        result = result_of(str(answer), [event.record() for event in match.answer(answer)], game.result)


def reachable(scene, room, setting, is_upright):
    """On any page, or on the board."""
    spots = set()
    for page in range(40):
        laid = Arrangement(scene, room, setting, Gaze(page=page), is_upright=is_upright)
        before, spots = spots, spots | {target.spot for target in laid.targets}
        spots |= set(laid.viewport.board.cells if laid.viewport else ())
        if NEXT_PAGE not in spots or spots == before:
            return spots
    return spots


def check(game, cards, players, seed, every):
    seen = 0
    for match, moment, result in moments(game, cards, players, seed, every):
        scene, setting = scene_of(match, None, moment), setting_for(lambda match=match: match, None)
        for is_upright, size in enumerate(ROOMS[moment.mode]):
            room = Area(0, 0, *size)
            laid = Arrangement(scene, room, setting, is_upright=is_upright, changes=result.changes)
            assert list(faults(laid.shapes, room)) == [], (size, match.prompt.key)
            assert not laid.has_small_targets
            if moment.mode == "whole":
                assert scene.lit.keys() - {"chosen"} <= reachable(scene, room, setting, is_upright), match.prompt.key
        strip = Area(0, 0, 200 + seen % 3 * 150, 48)
        assert list(faults(result_strip(result, strip), strip)) == []
        seen += 1
    assert seen > 5


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_nothing_is_small_faint_clipped_or_overlapping_and_all_that_is_lit_can_be_touched(game):
    for players in {game.seats[0], game.seats[-1]}:
        check(game, starter_cards(game), players, players, 7)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_nor_with_printed_cards(game):
    own = load_cards(sample(f"texts/{game.id}.csv"), game.schema)[0]
    cards = [*own, *(card for card in starter_cards(game) if card.key not in {each.key for each in own})]
    check(game, cards, 2, 1, 11)


def test_each_check_can_fail():
    room, area = Area(0, 0, 100, 50), Area(10, 10, 40, 17)
    label = Label("Wolf", area, 14, palette.INK)
    assert list(faults([label], room)) == []
    assert list(faults([replace(label, size=13)], room)) == ["small: Wolf"]
    assert list(faults([replace(label, area=area._replace(x=80))], room)) == ["clipped: Wolf"]
    assert list(faults([Rect(room, palette.GOLD), label], room)) == ["faint: Wolf"]
    assert list(faults([label, Rect(room, palette.PANEL)], room)) == ["covered: Wolf"]
    assert list(faults([label, label], room)) == ["overlap: Wolf and Wolf"]
    assert list(faults([Glyph("wolfish", (9, 9), 20, palette.INK)], room)) == ["no icon: wolfish"]


def test_text_that_does_not_fit_ends_in_an_ellipsis():
    scene = Scene(Words((("The quick brown fox jumps over the lazy dog. " * 9, "plain"),)))
    laid = Arrangement(scene, Area(0, 0, 200, 70), setting_for(lambda: mid_game("zizerax"), None))
    lines = [shape.text for shape in laid.shapes if isinstance(shape, Label)]
    assert len(lines) == 3 and lines[-1].endswith("…")


def mid_game(game_id):
    game, chance = find_game(game_id), random.Random(1)
    match = Match(game, game.set_up(), Catalog(starter_cards(game)))
    while not match.view()["turn"]:
        match.answer(match.prompt.sample(chance))
    return match


@pytest.mark.parametrize(("game", "near", "far"), [("zizerax", "p{} r1", "p{} f1"), ("zodiak", "d1", "d12")])
def test_the_table_is_turned_to_its_viewer(game, near, far):
    match = mid_game(game)
    scene, setting = scene_of(match, None, Moment(Guide())), setting_for(lambda: match, None)

    def height_of(spot, viewer):
        laid = Arrangement(scene, Area(0, 0, 468, 900), setting, viewer=viewer, is_upright=True)
        return next(target.area.y for target in laid.targets if target.spot == spot.format(1))

    assert height_of(near, 1) > height_of(far, 1) and height_of(near, 2) < height_of(far, 2)
