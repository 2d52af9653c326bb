import pytest

from companion.engine.results import Result
from companion.looks.shapes import Area
from companion.looks.strip import result_strip, verdict_alone


@pytest.mark.parametrize(
    "label, sentence, is_label_shown",
    [
        ("Delver to d5", "Delver moves from b7 to d5", False),
        ("Imp attacks Troll", "Imp takes on Ann's Troll", False),
        ("Forge on Cinder", "Cinder gets +1 Power this turn", True),
        ("Pass", "Ann wins", True),
    ],
)
def test_the_inputs_name_is_left_out_where_the_sentence_says_the_same(label, sentence, is_label_shown):
    shapes = result_strip(Result(sentence=sentence, label=label), Area(0, 0, 500, 48))
    assert [each.text for each in shapes] == ([label, sentence] if is_label_shown else [sentence])


@pytest.mark.parametrize("width, lines", [(160, ["5 damage · Defeated"]), (90, ["5 damage ·", "Defeated"]), (40, [])])
def test_a_narrow_strip_has_the_whole_verdict_or_none_of_it(width, lines):
    shapes = verdict_alone(Result("5 damage · Defeated", sum="4 − 5 = −1"), Area(0, 0, width, 48))
    assert [each.text for each in shapes] == lines
