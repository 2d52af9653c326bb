"""What has been measured of this camera and of the players' own mats."""

from collections.abc import Sequence

from msgspec import Struct, field

from .errors import CalibrationProblem
from .lens import Lens
from .mat import Corners, Mat, Point
from .pictures import Picture
from .pose import LEAST_MARKERS, MIRRORED, Pose, find_mat, pose_from_touches, survey_strips


class OwnMat(Struct, frozen=True):
    """A mat without our markers, as a player pointed it out."""

    touched: tuple[Point, ...]
    """As shares of the picture's width and height."""
    strips: dict[int, Corners]


class CameraProfile(Struct):
    lenses: dict[str, Lens] = field(default_factory=dict)
    """By the size of picture, since a camera crops or scales for each."""
    own_mats: dict[str, OwnMat] = field(default_factory=dict)
    """By the board's title."""
    base_mm: float = 25

    def lens_for(self, grey: Picture) -> Lens | None:
        return self.lenses.get(f"{grey.shape[1]}x{grey.shape[0]}")

    def keep_lens(self, lens: Lens) -> None:
        self.lenses[f"{lens.width}x{lens.height}"] = lens

    def point_out(self, grey: Picture, mat: Mat, touched: Sequence[Point]) -> OwnMat:
        strips = survey_strips(grey, pose_from_touches(grey, mat, touched, self.lens_for(grey)))
        shares = tuple((x / grey.shape[1], y / grey.shape[0]) for x, y in touched)
        self.own_mats[mat.title] = OwnMat(shares, strips if len(strips) >= LEAST_MARKERS else {})
        return self.own_mats[mat.title]

    def locate(self, grey: Picture, mat: Mat) -> tuple[Pose, dict[int, Corners]]:
        """The printed mat if it is there, or else the player's own; and the markers by which it can be followed."""
        lens, own = self.lens_for(grey), self.own_mats.get(mat.title)
        try:
            return find_mat(grey, mat.markers, lens), mat.markers
        except CalibrationProblem as problem:
            if own is None or str(problem) == MIRRORED:
                raise
        if own.strips:
            return find_mat(grey, own.strips, lens or Lens.usual(grey)), own.strips
        return pose_from_touches(grey, mat, [(x * grey.shape[1], y * grey.shape[0]) for x, y in own.touched], lens), {}
