"""A scene that is played in the edition that corrects a rule, and in the one before it."""

import pytest


def both(name, new, old, since=4):
    return pytest.mark.parametrize(("edition", name), [(since, new), (since - 1, old)])
