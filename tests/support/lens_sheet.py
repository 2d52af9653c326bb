"""The printed lens sheet, held under the rendered camera."""

from calibration import lens
from calibration.mat import Mat
from calibration.printables import lens_sheet_shapes
from companion.engine.boards import square_board
from drivers.camera.scene import Scene, Viewpoint


def sheet_views(count, tilt=25):
    # A board's mat serves as the paper.
    paper, shapes = Mat(square_board("", 3, 5, lens.SQUARE_MM)), list(lens_sheet_shapes())
    for turn in range(count):
        aim = (turn % 3 - 1) * 40, (turn % 4 - 1.5) * 70
        yield Scene(paper, Viewpoint(distance=520, tilt=tilt, tilt_towards=turn * 135, aim=aim), shapes)
