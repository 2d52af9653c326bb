import io

import cv2
import numpy as np
import pypdfium2
import pytest
from reportlab.pdfgen.canvas import Canvas

from companion.scanning.marks import is_slanted

FACES = {"Times-Roman": "Times-Italic", "Helvetica": "Helvetica-Oblique", "Courier": "Courier-Oblique"}
LINES = ("It never sleeps.", "The old roads remember every boot", "Always: Wyverns have +1 attack.")


def photographed(text, font, pixels_high):
    """A line as small, blurred and noisy as in a photo, and then enlarged as the reader's strips are."""
    canvas = Canvas(pdf := io.BytesIO())
    canvas.setPageSize((canvas.stringWidth(text, font, 9) + 4, 12))
    canvas.setFont(font, 9)
    canvas.drawString(2, 3, text)
    canvas.save()
    sharp = pypdfium2.PdfDocument(pdf.getvalue())[0].render(scale=pixels_high / 12).to_numpy()[..., :3]
    seen = cv2.GaussianBlur(0.6 * sharp + 30, (0, 0), 1) + np.random.default_rng(0).normal(0, 3, sharp.shape)
    return cv2.resize(seen.astype(np.uint8), None, fx=48 / pixels_high, fy=48 / pixels_high)


@pytest.mark.parametrize("pixels_high", [40, 48])
@pytest.mark.parametrize("font", FACES.values())
def test_italics_are_seen(font, pixels_high):
    assert all(is_slanted(photographed(text, font, pixels_high)) for text in LINES)


@pytest.mark.parametrize("pixels_high", [22, 32, 48])
@pytest.mark.parametrize("font", FACES)
def test_upright_type_is_not_taken_for_them_however_small(font, pixels_high):
    assert not any(is_slanted(photographed(text, font, pixels_high)) for text in LINES)
