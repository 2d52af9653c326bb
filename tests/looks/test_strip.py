import pytest

from companion.engine.results import Result
from companion.looks.shapes import Area
from companion.looks.strip import result_strip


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
