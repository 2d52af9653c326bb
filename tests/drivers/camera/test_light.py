"""A change in the room's light releases a held exposure, and a sleeve does not."""

import numpy as np
import pytest

from drivers.camera.exposure import Light
from drivers.camera.frames import Frame


@pytest.mark.parametrize("begins", [1, 9, 15])
@pytest.mark.parametrize(("tenths", "is_a_change"), [(29, False), (42, True)])
def test_only_what_lasts_three_seconds_is_a_change(begins, tenths, is_a_change):
    def frame(at):
        return Frame(np.full((64, 64), 40 if begins <= at < begins + tenths else 160, np.uint8), at / 10)

    light = Light(frame(0))
    assert any(light.has_changed(frame(at)) for at in range(1, 80)) == is_a_change
