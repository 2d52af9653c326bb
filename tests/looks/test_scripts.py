import pytest

from companion.looks import scripts
from companion.looks.icons import glyph
from companion.looks.scripts.fonts import ICON_FONT, loaded, roboto
from companion.looks.scripts.raster import ink_of
from companion.looks.scripts.shaping import shape, with_sums_kept
from companion.looks.scripts.wrapping import block

NAMES = {
    "אביר הברזל": "Hebrew",
    "فارس الظلام": "Arabic",
    "火焰骑士": "CJK",
    "りゅうの騎士": "CJK",
    "용기사": "CJK",
    "क्षत्रिय": "Devanagari",
    "ผู้พิทักษ์": "Thai",
    "தமிழ்": "Tamil",
}


def glyphs(text):
    return [each.number for run in shape(text).runs for each in run.glyphs]


def seen(text):
    return [run.text.strip() for run in shape(text).runs if run.text.strip()]


def lines(text, room, **options):
    return ["".join(run.text for run in line.runs) for _, line in block(text, room, **options).lines]


@pytest.mark.parametrize(("name", "script"), NAMES.items())
def test_each_script_has_its_own_font_and_no_missing_letter(name, script):
    assert f"NotoSans{script}" in shape(name).runs[0].font.path
    assert 0 not in glyphs(name)
    assert any(ink_of(block(name), 14).cover)


def test_all_that_is_called_plain_is_in_roboto():
    plain = [chr(code) for code in range(0x3000) if scripts.is_plain(chr(code)) and chr(code).isprintable()]
    assert [each for each in plain if not loaded(roboto(bold=False)).get_nominal_glyph(ord(each))] == []


def test_hebrew_runs_from_the_right_and_its_brackets_turn_with_it():
    assert glyphs("אב") == glyphs("ב") + glyphs("א")
    assert glyphs("אב (ג)") == glyphs("(") + glyphs("ג") + glyphs(") ") + glyphs("אב")


def test_a_name_leaves_the_english_sentence_round_it_in_order():
    assert seen("דן attacks שומר הלילה: 5 − 2 = 3") == ["דן", "attacks", "הלילה", "שומר", ": 5 − 2 = 3"]
    assert glyphs("Bo\u202e hits Al") == glyphs("Bo hits Al")
    assert with_sums_kept("דן hits שרה: 5 − 2") == "דן hits שרה\u200e: 5 − 2"


def test_letters_join_and_vowels_move_as_their_scripts_want():
    assert not set(glyphs("ععع")) & set(glyphs("ع"))
    assert set(glyphs("ع\u200cع")) >= set(glyphs("ع"))
    assert glyphs("कि")[-1] == glyphs("क")[0]


def test_a_sign_is_drawn_as_its_icon():
    assert shape("♥").runs[0].font == ICON_FONT
    assert glyphs("♥") == [loaded(ICON_FONT).get_nominal_glyph(ord(glyph("heart")))]


def test_lines_break_where_each_script_allows():
    assert lines("一二三。四五", 3.1) == ["一二", "三。四", "五"]
    thai = lines("ผู้พิทักษ์น้ำแข็งโจมตีระยะ" * 3, 3)
    assert "".join(thai) == "ผู้พิทักษ์น้ำแข็งโจมตีระยะ" * 3
    assert not any(line[0] in "ู้ิั์ำ็ีะ" or line[-1] in "แโ" for line in thai)


@pytest.mark.parametrize("name", NAMES)
def test_text_that_is_too_long_ends_in_an_ellipsis_within_its_room(name):
    cut = block(f"{name} " * 30, 8, most_lines=2)
    assert len(cut.lines) == 2 and all(line.width <= 8 for _, line in cut.lines)
    assert any("…" in run.text for run in cut.lines[1][1].runs)


@pytest.mark.parametrize(
    "text", ["\u0301", "\u200d", "א\u0378\u2067\n\n", "♥\ufe0f", "\ud800", "א\x85\u2029ב", "\u0590"]
)
def test_odd_characters_do_no_harm(text):
    ink = ink_of(block(text, 2), 14)
    assert len(ink.cover) == ink.width * ink.height > 0
