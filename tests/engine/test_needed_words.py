import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine.needed_words import needed_word


@pytest.mark.parametrize(
    ("phrase", "word"),
    [
        ("(?:{target} )?ignores? block", "ignore"),
        ("{stat} {signed}", ""),
        ("heal|mend", ""),
        ("on (?:attack|(?:its )?defence)", "on"),
        (r"a(?:bc\)defg)? h[ijkl|]", "a"),
        ("soo{{0,3}} x", "so"),
    ],
)
def test_the_longest_word_that_is_sure_to_be_there(phrase, word):
    assert needed_word(phrase) == word


_PHRASES = st.recursive(
    st.sampled_from(["ab", "cde", "fg?", "h*", " ", "[ij)]", r"\(", r"\d", "k+"]),
    lambda inner: st.tuples(st.sampled_from(["{}{}", "{}|{}", "(?:{})?{}", "{}(?:{})", "(?:{}|{})"]), inner, inner).map(
        lambda parts: parts[0].format(*parts[1:])
    ),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.data(), _PHRASES)
def test_whatever_a_phrase_matches_has_its_word(data, phrase):
    assert needed_word(phrase) in data.draw(st.from_regex(re.compile(phrase), fullmatch=True))
