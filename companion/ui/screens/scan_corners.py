"""A card in its photo, for its corners to be put right."""

from kivy.uix.widget import Widget

from companion.scanning.drafts import Draft
from companion.scanning.printed import Corners
from companion.scanning.review import Review

from ..scan_views import CornerPhoto
from ..widgets import PushButton, Row
from .base import Host, Screen


class ScanCornersScreen(Screen):
    def __init__(self, app: Host, review: Review, draft: Draft) -> None:
        super().__init__(app)
        self.review, self.draft, self._corners = review, draft, draft.sightings[0].corners
        self._jpeg = review.surroundings(draft)

    def build(self) -> Widget:
        photo = Row(CornerPhoto(self._jpeg, self._corners, self._move), padding=20)
        again = PushButton("Read again", self._read_again, icon="refresh", primary=True, width=160)
        return self.page("Drag each ring to its corner", photo, actions=[again])

    def _move(self, corners: Corners) -> None:
        self._corners = corners

    def _read_again(self) -> None:
        self.review.move_corners(self.draft, self._corners)
        self.app.back()
