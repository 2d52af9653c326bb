"""A scene that is played in the fourth edition and in the third."""

import pytest


def both(name, new, old):
    return pytest.mark.parametrize(("edition", name), [(4, new), (3, old)])
