"""Where the cards are in a photo.

Outlines alone find many things that are no cards, so the search starts from the lines of text. An outline round one is
judged by how much of it is seen, by its shape, and by how the text lies in it. The best that do not overlap are cards.
"""

from typing import NamedTuple

import numpy as np

from calibration.pictures import Floats, Picture

from .geometry import UNIT_SQUARE, area, mapped, mapping, overlap, resized, sides, true_shape
from .ocr import TextReader
from .outlines import Edges

POKER = 63 / 88
_SEARCHED_PIXELS = (520_000, 2_000_000)
"""The photo is searched for text at the first size, and at the second if its text is small."""
_SMALL_TEXT = 11
_LEAST_ASPECT = 1.8
"""A shorter line does not show which way its text runs."""
_MOST_STARTS = 300
_GOOD_ENOUGH = 0.5
_SIZES_BY_TILT = 0.4
"""The logarithm of how much the areas of equal cards differ in a tilted photo."""
_PAGE_IN_LINES = 34
"""What is wider than this, in heights of its text, is a page."""


class _Outline(NamedTuple):
    corners: Floats
    quality: float
    lines: frozenset[int]
    area: float


def find_text(reader: TextReader, photo: Picture) -> Floats:
    for pixels in _SEARCHED_PIXELS:
        scale = min(1.5, (pixels / (photo.shape[0] * photo.shape[1])) ** 0.5)
        lines = reader.find_lines(resized(photo, scale))
        if scale >= 1 or (len(lines) and np.percentile(sides(lines).min(axis=1), 25) > _SMALL_TEXT):
            break
    scale_turned = min(1.5, (_SEARCHED_PIXELS[0] / (photo.shape[0] * photo.shape[1])) ** 0.5)
    return _with_those_missed(lines / scale, _sideways_lines(reader, resized(photo, scale_turned)) / scale_turned)


def _sideways_lines(reader: TextReader, picture: Picture) -> Floats:
    """Small text that runs up or down is found only once it is turned."""
    lines = reader.find_lines(np.ascontiguousarray(np.rot90(picture, -1)))
    lines = lines[sides(lines)[:, 0] > _LEAST_ASPECT * sides(lines)[:, 1]]
    return np.roll(np.stack([lines[..., 1], len(picture) - lines[..., 0]], axis=2), -1, axis=1)


def _with_those_missed(lines: Floats, others: Floats) -> Floats:
    missed = [each for each in others if all(overlap(each, line) < 0.4 * area(each) for line in lines)]
    return np.array([*lines, *missed]).reshape(-1, 4, 2)


def find_cards(photo: Picture, lines: Floats) -> list[Floats]:
    """Their corners, in reading order. Each one's text runs along its first side, but may be upside down."""
    if not len(lines):
        return []
    text_height = float(np.median(sides(lines).min(axis=1)))
    scale = min(1, 1800 / max(photo.shape), max(16 / text_height, 800 / max(photo.shape)))
    edges, lines = Edges(resized(photo, scale)), _lengthwise(lines * scale)
    outlines = [outline for start in _starts(lines) for outline in _round(start, lines, edges)]
    outlines += _whole_picture(edges.size, lines)
    cards = [outline.corners for outline in _of_one_size(outlines)]
    if all(_is_a_panel(card, lines) for card in cards):
        cards = _round_the_text(lines) or cards
    return in_reading_order([card / scale for card in cards])


def in_reading_order(cards: list[Floats]) -> list[Floats]:
    rest, ordered = sorted(cards, key=lambda card: card[:, 1].mean()), []
    while rest:
        in_row = sum(card[:, 1].mean() < rest[0][:, 1].max() for card in rest)
        ordered += sorted(rest[:in_row], key=lambda card: card[:, 0].mean())
        rest = rest[in_row:]
    return ordered


def _lengthwise(lines: Floats) -> Floats:
    lengths = sides(lines)
    return np.where((lengths[:, 1] > lengths[:, 0])[:, None, None], np.roll(lines, -1, axis=1), lines)


def _heights(lines: Floats) -> Floats:
    """A paragraph in small type may be found as one thick line."""
    heights = sides(lines)[:, 1]
    return np.asarray(np.minimum(heights, 1.4 * np.median(heights)))


def _starts(lines: Floats) -> list[int]:
    """The longest lines, but not several from one paragraph."""
    lengths, middles, heights = sides(lines), lines.mean(axis=1), _heights(lines)
    starts: list[int] = []
    is_free = lengths[:, 0] > _LEAST_ASPECT * lengths[:, 1]
    while is_free.any() and len(starts) < _MOST_STARTS:
        best = int(np.argmax(lengths[:, 0] * is_free))
        starts.append(best)
        is_free &= np.linalg.norm(middles - middles[best], axis=1) > 3.5 * heights[best]
    return starts


def _round(line: int, lines: Floats, edges: Edges) -> list[_Outline]:
    """The best few outlines round one line."""
    start = lines[line]
    length, height = sides(start)[0], _heights(lines)[line]
    quads, seen = edges.outlines(start.mean(axis=0), (start[1] - start[0]) / length, length, height)
    qualities = 0.6 * seen.mean(axis=1) + 0.4 * seen.min(axis=1) - _oddness(quads, edges.size)
    on_border = (np.minimum(quads, edges.size - quads).min(axis=2) < 3).sum(axis=1)
    is_possible = (qualities > _GOOD_ENOUGH) & (sides(quads).min(axis=1) > 4 * height) & (on_border < 4)
    likeliest = np.flatnonzero(is_possible)[np.argsort(-qualities[is_possible])[:2000]]
    quads, qualities = quads[likeliest], qualities[likeliest]
    outlines: list[_Outline] = []
    while len(outlines) < 40 and len(quads):
        outlines.append(_with_text(quads[0], qualities[0], lines))
        differs = np.abs(quads - quads[0]).reshape(-1, 8).max(axis=1) > 0.6 * height
        quads, qualities = quads[differs], qualities[differs]
    return [outline for outline in outlines if outline.quality > _GOOD_ENOUGH and outline.lines]


def _whole_picture(size: tuple[int, int], lines: Floats) -> list[_Outline]:
    """A scan of one card has no edge but its border, and its text reaches across it."""
    across, down = np.abs(lines[:, 1] - lines[:, 0]).sum(axis=0)
    quad = np.roll(UNIT_SQUARE * size, 0 if across >= down else -1, axis=0)
    shape = sides(quad)[0] / sides(quad)[1]
    outline = _with_text(quad, 0.92 if abs(np.log(shape / POKER)) < 0.03 else 0.58, lines)
    is_filled = np.ptp(mapped(lines, mapping(quad, UNIT_SQUARE)).reshape(-1, 2), axis=0).min() > 0.55
    return [outline] if is_filled and 0.52 < shape < 1.8 and outline.quality > _GOOD_ENOUGH else []


def _is_a_panel(quad: Floats, lines: Floats) -> bool:
    """No text runs from a card far out over its edge."""
    beyond = _beyond_the_edge(mapped(_ends(lines), mapping(quad, UNIT_SQUARE)))
    return bool(np.any((beyond.min(axis=1) < 0.05) & (beyond.max(axis=1) > 0.4)))


def _ends(lines: Floats) -> Floats:
    return np.asarray(np.stack([lines[:, 0] + lines[:, 3], lines[:, 1] + lines[:, 2]], axis=1) / 2)


def _beyond_the_edge(ends: Floats) -> Floats:
    """Of the unit square. It is negative for an end that lies inside."""
    return np.asarray(np.abs(ends - 0.5).max(axis=2) - 0.5)


def _round_the_text(lines: Floats) -> list[Floats]:
    """A dark card on a dark mat shows no edge. Its text is taken for it, and a player can move the corners."""
    lengths = sides(lines)
    longest = lines[np.argmax(lengths[:, 0])]
    along = (longest[1] - longest[0]) / lengths[:, 0].max()
    axes, height = np.array([along, [-along[1], along[0]]]), np.median(lengths[:, 1])
    is_parallel = np.abs((lines[:, 1] - lines[:, 0]) @ along) > 0.98 * lengths[:, 0]
    points = (lines[is_parallel] @ axes.T).reshape(-1, 2)
    start, size = points.min(axis=0) - 1.5 * height, np.ptp(points, axis=0) + 3 * height
    is_like_a_card = is_parallel.sum() > 3 and 0.45 < size[0] / size[1] < 1.9 and size.min() < 24 * height
    return [(start + UNIT_SQUARE * size) @ axes] if is_like_a_card else []


def _oddness(quads: Floats, size: tuple[int, int]) -> Floats:
    """Most cards are shaped like a poker card. Others are possible, but so are a card's panels, and pairs of cards."""
    shapes, cosines = true_shape(quads, size)
    upright, sideways = (1.2 * np.maximum(0, np.abs(np.log(shapes / each)) - 0.04) for each in (POKER, 1 / POKER))
    is_extreme = (shapes < 0.52) | (shapes > 1.8)
    return np.asarray(
        np.minimum(np.minimum(upright, sideways + 0.07), 0.24) + is_extreme + 1.5 * np.maximum(0, cosines - 0.06)
    )


def _with_text(quad: Floats, quality: float, lines: Floats) -> _Outline:
    places = mapped(lines, mapping(quad, UNIT_SQUARE))
    middles, ends = places.mean(axis=1), _ends(places)
    is_inside = ((middles > 0) & (middles < 1)).all(axis=1)
    beyond = _beyond_the_edge(ends)
    is_cut = (beyond.max(axis=1) > 0.05) & (beyond.min(axis=1) < -0.05)
    run, rise = np.abs(ends[:, 1] - ends[:, 0]).T
    is_askew = is_inside & (rise > 0.1 * run) & (np.maximum(run, rise) > 0.25)
    quality -= 0.5 * (is_cut.sum() + is_askew.sum()) / max(4, is_inside.sum())
    if (is_long := is_inside & (run > 0.25)).any():
        quality -= 2 * np.clip(np.median(rise[is_long] / run[is_long]) - 0.015, 0, 0.1)
    if is_inside.any() and np.percentile(sides(lines[is_inside])[:, 1], 75) < sides(quad).min() / _PAGE_IN_LINES:
        quality = 0
    return _Outline(quad, quality, frozenset(np.flatnonzero(is_inside).tolist()), area(quad))


def _of_one_size(outlines: list[_Outline]) -> list[_Outline]:
    """Cards that are photographed together are of a size. So a second choice doubts halves of cards, and pairs."""
    cards = _chosen(outlines)

    def oddness(outline: _Outline, usual: _Outline) -> float:
        return max(0, abs(float(np.log(outline.area / usual.area))) - _SIZES_BY_TILT)

    def support(usual: _Outline) -> float:
        return sum(each.quality**4 for each in cards if not oddness(each, usual))

    if len(cards) < 3:
        return cards
    usual = max(cards, key=support)
    if not any(oddness(each, usual) for each in cards):
        return cards
    return _chosen([each._replace(quality=each.quality - min(0.3, 2 * oddness(each, usual))) for each in outlines])


def _chosen(outlines: list[_Outline]) -> list[_Outline]:
    cards: list[_Outline] = []
    for best in sorted(outlines, key=lambda outline: -outline.quality - 0.06 * np.log(len(outline.lines))):
        if not any(_collide(best, card) for card in cards) and not _holds_cards(best, outlines):
            cards.append(_widest(best, outlines, cards))
    return cards


def _collide(one: _Outline, other: _Outline) -> bool:
    shares_text = 3 * len(one.lines & other.lines) >= min(len(one.lines), len(other.lines))
    return shares_text or overlap(one.corners, other.corners) > 0.3 * min(one.area, other.area)


def _holds_cards(sheet: _Outline, outlines: list[_Outline]) -> bool:
    """A sheet of paper, and a block of four cards, have a card's shape too."""
    inner = [
        each
        for each in outlines
        if each.area < 0.5 * sheet.area
        and each.quality > max(0.7, sheet.quality - (0.03 if _may_be_half(each, sheet) else 0.2))
        and len(each.lines) > 1
        and each.lines <= sheet.lines
    ]
    return len(frozenset().union(*(each.lines for each in inner))) > 0.7 * len(sheet.lines)


def _may_be_half(part: _Outline, whole: _Outline) -> bool:
    width, height = sides(part.corners)[:2]
    return bool(width > height and width > 0.7 * sides(whole.corners)[0])


def _widest(best: _Outline, outlines: list[_Outline], cards: list[_Outline]) -> _Outline:
    """A frame printed on the card is often clearer than the card's edge, and may leave out its name."""
    to_best = mapping(best.corners, UNIT_SQUARE)

    def merit(outline: _Outline) -> float:
        gained = min(2, len(outline.lines - best.lines))
        left, right = mapped(outline.corners, to_best)[[[0, 3], [1, 2]], 0].mean(axis=1)
        lopsided = abs(left + right - 1)
        return float(outline.quality + 0.45 * np.log(outline.area / best.area) + 0.03 * gained - lopsided)

    around = [
        each
        for each in outlines
        if best.area <= each.area < 1.7 * best.area
        and best.lines <= each.lines
        and overlap(each.corners, best.corners) > 0.95 * best.area
        and not any(_collide(each, card) for card in cards)
    ]
    return max([best, *around], key=merit)
