"""A PDF as a picture."""

from contextlib import closing

import pypdfium2
from PIL import Image

_GAP, _GROUND = 12, "#555555"


def first_pages(pdf: bytes, width: int, most_height: int) -> Image.Image:
    """As many whole pages as fit, one below the other."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        across, down = document[0].get_size()
        pitch = round(down * width / across) + _GAP
        shown = max(1, min(len(document), most_height // pitch))
        picture = Image.new("RGB", (width, shown * pitch - _GAP), _GROUND)
        for number in range(shown):
            picture.paste(document[number].render(scale=width / across).to_pil(), (0, number * pitch))
    return picture
