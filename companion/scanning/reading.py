"""The words on one card."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from msgspec.structs import replace

from calibration.pictures import Floats, Picture

from .geometry import UNIT_SQUARE, area, cut_out, grown, overlap, resized, sides, true_shape
from .glyphs import lone_digits
from .marks import dividers, is_slanted, with_icons
from .mending import Speller, by_each_other
from .ocr import Character, TextReader
from .printed import Line, Printed, Word
from .strips import Reading, mean_score, read_well, strip_of, text_of

SHORT_SIDE = 448
"""In pixels, at which lines are looked for. They are read at twice that."""
_MARGIN = 0.05
"""Read beyond the outline, which may be a frame inside the card's edge."""
_MOST_LINES = 60
_LEAST_SCORE, _SURE_ALONE = 0.5, 0.95
_WIDE_GAP = 1.1
"""Between two characters, in heights of their line. Beyond it they are not of one phrase."""
_ICON_AS_LETTER = re.compile(r"^(\(?)[^\W\daAIX](?=[:,.]?$)")


def straightened(photo: Picture, corners: Floats, short_side: int) -> Picture:
    shape = np.clip(true_shape(corners[None], (photo.shape[1], photo.shape[0]))[0][0], 0.5, 2)
    return cut_out(photo, corners, round(short_side * max(1, shape)), round(short_side / min(1, shape)))


def described(card: Picture, lines: Sequence[Line]) -> Printed:
    lines = sorted((with_icons(card, line) for line in lines), key=lambda line: (line.y, line.left))
    return Printed(tuple(lines), dividers(card, lines), round(card.shape[1] / card.shape[0], 3))


class CardReader:
    def __init__(self, reader: TextReader, speller: Speller) -> None:
        self.text, self._speller = reader, speller

    def read(self, photo: Picture, corners: Floats) -> tuple[Floats, list[Line]]:
        """Also gives the corners again, starting from what has proved to be the top left."""
        picture, boxes = self._find_lines(photo, corners)
        if _run_downwards(boxes):
            corners = np.roll(corners, -1, axis=0)
            picture, boxes = self._find_lines(photo, corners)
        readings = self._if_upright(picture, boxes)
        if readings is None:
            corners, picture = np.roll(corners, 2, axis=0), cv2.rotate(picture, cv2.ROTATE_180)
            boxes, readings = np.roll(picture.shape[1::-1] - boxes, 2, axis=1), []
        readings += [self.text.read(strip_of(picture, box)) for box in boxes[len(readings) :]]
        lines = [line for box, each in zip(boxes, readings, strict=True) for line in self._lines(picture, box, each)]
        lines += self._lone_numbers(picture, boxes[[mean_score(each) >= _LEAST_SCORE for each in readings]])
        lines = [line for line in _without_pictograms(lines) if -0.01 < line.x < 1.01 and -0.01 < line.y < 1.01]
        if sum(line.letters for line in lines) > 20 and not any(line.y < 0.25 and line.letters > 2 for line in lines):
            lines += _without_pictograms(self._faint_heading(picture))
        return corners, by_each_other(self._speller, lines)

    def _find_lines(self, photo: Picture, corners: Floats) -> tuple[Picture, Floats]:
        """The longest first."""
        picture = straightened(photo, grown(corners, _MARGIN, _MARGIN), round(2 * SHORT_SIDE * (1 + 2 * _MARGIN)))
        boxes = 2 * self.text.find_lines(resized(picture, 0.5))
        boxes = boxes[sides(boxes).min(axis=1) > 8]
        kept: list[Floats] = []
        for box in boxes[np.argsort(-sides(boxes).max(axis=1))[:_MOST_LINES]]:
            if all(overlap(box, other) < 0.75 * area(box) for other in kept):
                kept.append(box)
        return picture, np.array(kept).reshape(-1, 4, 2)

    def _if_upright(self, picture: Picture, boxes: Floats) -> list[Reading] | None:
        """The first few lines, or None. Text that is the wrong way up gives few characters, and unsure ones."""
        lead, readings = 0.0, []
        for box in boxes[:5]:
            strip = strip_of(picture, box)
            readings.append(self.text.read(strip))
            if len(readings[-1]) > 15 and mean_score(readings[-1]) > 0.99:
                return readings
            turned = self.text.read(cv2.rotate(strip, cv2.ROTATE_180))
            lead += sum(each.score**4 for each in readings[-1]) - sum(each.score**4 for each in turned)
            if abs(lead) > 12:
                break
        return readings if lead >= 0 else None

    def _lone_numbers(self, picture: Picture, boxes: Floats) -> Iterator[Line]:
        for box in lone_digits(resized(picture, 0.5), boxes / 2):
            reading = self.text.read(strip_of(picture, 2 * box))
            if re.fullmatch("[+−-]?[0-9]{1,3}", text_of(reading)) and mean_score(reading) > _SURE_ALONE:
                yield from (line for line in self._lines(picture, 2 * box, reading) if line.score > _SURE_ALONE)

    def _faint_heading(self, picture: Picture) -> list[Line]:
        """Pale type on a patterned ground can be read where it cannot be found, so the usual places are tried."""
        places = (UNIT_SQUARE * (0.62, 0.05) + (0.03, top) for top in np.arange(0, 0.08, 0.013))
        boxes = [(place + _MARGIN) / (1 + 2 * _MARGIN) * picture.shape[1::-1] for place in places]
        tries = [(box, self.text.read(strip_of(picture, box))) for box in boxes]
        box, best = max(tries, key=lambda each: sum(one.score**2 for one in each[1] if one.text.isalpha()))
        if len(best) < 4 or mean_score(best) < 0.7:
            return []
        unsure = [[each._replace(score=min(each.score, 0.7)) for each in best]]
        return [line for reading in unsure for line in self._lines(picture, box, reading)][:1]

    def _lines(self, picture: Picture, box: Floats, reading: Reading) -> Iterator[Line]:
        if mean_score(reading) < _LEAST_SCORE:
            return
        reading = read_well(self.text, self._speller, picture, box, reading)
        width, height = sides(box)[:2]
        on_card = box / picture.shape[1::-1] * (1 + 2 * _MARGIN) - _MARGIN
        left, right = on_card[[[0, 3], [1, 2]], 0].mean(axis=1).tolist()
        top, bottom = on_card[[[0, 1], [2, 3]], 1].mean(axis=1).round(4).tolist()
        half, is_italic = float(0.22 * height / width), len(reading) > 3 and is_slanted(strip_of(picture, box))

        def word(run: Reading) -> Word:
            start, end = (round(left + (right - left) * at, 4) for at in (run[0].place - half, run[-1].place + half))
            text = self._speller.mended(text_of(run), [each.score for each in run])
            scores = [each.score for each in run if each.text.isalnum()] or [each.score for each in run]
            return Word(text, start, end, round(min(*scores, 0.999), 3))

        for phrase in _phrases(reading, float(_WIDE_GAP * height / width)):
            yield Line(tuple(map(word, phrase)), top, bottom, is_italic)


def _run_downwards(boxes: Floats) -> bool:
    widths, heights = sides(boxes)[:, :2].T
    return bool(heights[heights > 2 * widths].sum() > widths[widths > 2 * heights].sum())


def _phrases(reading: Reading, wide_gap: float) -> list[list[Reading]]:
    """Each as its words."""
    phrases: list[list[Reading]] = []
    last, is_spaced = None, False
    usual = float(np.median(np.diff([each.place for each in reading]))) if len(reading) > 1 else 0
    for character in reading:
        if character.text.isspace():
            is_spaced = True
            continue
        if last is None or character.place - last.place > wide_gap:
            phrases.append([[]])
        elif is_spaced or _lacks_a_space(last, character, usual):
            phrases[-1].append([])
        phrases[-1][-1].append(character)
        last, is_spaced = character, False
    return phrases


def _lacks_a_space(last: Character, character: Character, usual_step: float) -> bool:
    is_apart = character.place - last.place > 1.5 * usual_step
    return (last.text.islower() and character.text.isupper() and is_apart) or (
        last.text in "!?;" and character.text.isalpha()
    )


def _without_pictograms(lines: list[Line]) -> list[Line]:
    """The reader knows thousands of Chinese characters and signs, and takes most icons for one of them."""
    letters = [letter for line in lines for letter in line.text if letter.isalpha()]
    is_eastern = 2 * sum(map(_is_wide, letters)) > len(letters) > 4

    def is_text(character: str) -> bool:
        is_sign = unicodedata.category(character) in ("So", "Sm") and character not in "©+−×=<>|~"
        return not is_sign and (is_eastern or not _is_wide(character))

    def kept(word: Word) -> str:
        text = unicodedata.normalize("NFKC", "".join(filter(is_text, word.text)))
        is_doubtful = word.score < 0.8 or (text.islower() and text.endswith(":"))
        return _ICON_AS_LETTER.sub(r"\1", text) if is_doubtful and not is_eastern else text

    cleaned = ([replace(word, text=text) for word in line.words if (text := kept(word))] for line in lines)
    return [replace(line, words=tuple(words)) for line, words in zip(lines, cleaned, strict=True) if words]


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) == "W"
