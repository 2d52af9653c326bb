import io
import subprocess

from PIL import Image, ImageChops, ImageFilter, ImageStat

from companion.reports.log import build_log
from companion.reports.log_pdf import as_pdf
from companion.reports.pdf_pictures import first_pages
from tests.support.played import played


def test_the_preview_of_a_pdf_is_what_another_reader_draws_of_it(store):
    pdf = as_pdf(build_log(store, store.games.find(played(store, inputs=200).id)), "a4")
    preview = first_pages(pdf, 760, 2400).convert("L")
    command = ["pdftoppm", "-png", "-singlefile", "-scale-to-x", "760", "-scale-to-y", "-1"]
    page = Image.open(io.BytesIO(subprocess.run(command, input=pdf, capture_output=True).stdout)).convert("L")

    def difference(top):
        both = (each.filter(ImageFilter.BoxBlur(4)) for each in (page, preview.crop((0, top, 760, top + page.height))))
        return ImageStat.Stat(ImageChops.difference(*both)).mean[0]

    assert 3 * difference(0) < difference(preview.height - page.height)
