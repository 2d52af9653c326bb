import pytest

from calibration.errors import CalibrationProblem
from calibration.lens import find_sheet, measure_lens
from drivers.camera.frames import Frame
from drivers.camera.scene import Light, Viewpoint
from tests.support.lens_sheet import sheet_views


def views(count, **how):
    return [find_sheet(Frame(scene.render([], Light()), 0).grey) for scene in sheet_views(count, **how)]


def test_our_printed_sheet_gives_the_rendered_lens():
    lens, error = measure_lens(views(6))
    assert lens.focal == pytest.approx(Viewpoint().focal, rel=0.02)
    assert lens.k1 == pytest.approx(Viewpoint().k1, abs=0.03)
    assert error < 0.5


def test_views_that_say_nothing_of_the_focal_length_are_refused():
    flat = views(3, tilt=0)
    with pytest.raises(CalibrationProblem, match="too much alike"):
        measure_lens(flat)
    with pytest.raises(CalibrationProblem, match="found in 2"):
        measure_lens(flat[:2])
