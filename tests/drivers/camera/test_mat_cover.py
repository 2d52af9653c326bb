"""One camera over a mat with figures, and an area for cards that takes in some or all of it."""

from calibration.areas import Area, Areas
from calibration.mat import Mat
from drivers.camera.frames import Frame
from drivers.camera.lookout import Lookout
from drivers.camera.orders import Orders
from drivers.camera.scene import Figure, Light, Scene, Viewpoint
from drivers.camera.things import LaidCard, lay
from drivers.observations import BoardSeen, CardSeen
from tests.support.camp import FIELD
from tests.support.card_table import FACES, gallery

MAT, LIGHT = Mat(FIELD), Light(3)
VIEW = Viewpoint(distance=700, tilt=7, tilt_towards=40, roll=92)
BESIDE, MIDDLE = (0.1, 0.5), (0.5, 0.5)


class Watch:
    def __init__(self, area):
        self.lookout, self.scene, self.time = Lookout(Orders(MAT, areas=Areas(cards=area))), Scene(MAT, VIEW), 0
        self.show()

    def show(self, *cells, card_at=None):
        spaces = [MAT.spaces[cell] for cell in cells]
        staged = self.scene.stage([Figure(base, at.x, at.y, 0, base) for base, at in enumerate(spaces, 1)], LIGHT)
        if card_at:
            lay(self.scene, staged, [LaidCard(FACES["Card 0"], self.scene.under(card_at), 0)])
        jpeg, self.time = self.scene.expose(staged, LIGHT), self.time + 10
        frames = (Frame(jpeg, self.time + tenths / 10) for tenths in range(30))
        self.reports = [report for frame in frames for report in self.lookout.see(frame, gallery())]
        return [each.name for each in self.reports if isinstance(each, CardSeen)]


def test_in_the_whole_picture_figures_are_no_cards_and_a_card_beside_the_mat_is_read():
    watch = Watch(Area())
    assert watch.show("b2", "e3", "f3") == []
    assert [each.figures for each in watch.reports if isinstance(each, BoardSeen)] == [{"b2": 1, "e3": 2, "f3": 3}]
    assert watch.show("b2", "e3", "f3", card_at=BESIDE) == ["Card 0"]


def test_once_the_mat_has_gone_a_card_is_read_where_it_lay():
    watch = Watch(Area())
    assert watch.show(card_at=MIDDLE) == []
    watch.scene = Scene(None, VIEW)
    watch.show()
    assert watch.show(card_at=MIDDLE) == ["Card 0"]


def test_an_area_that_was_marked_on_the_mat_is_still_watched():
    assert Watch(Area((0.42, 0.38, 0.58, 0.62))).show(card_at=MIDDLE) == ["Card 0"]
