"""What is printed is turned back into pixels by another program, and read."""

import hashlib
import io
import subprocess
from itertools import combinations, groupby

import cv2
import numpy as np
import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from calibration import printables, rings
from calibration.lens import Lens, find_sheet
from calibration.markers import find_markers
from calibration.mat import MARKER_MM, STRIP_IDS, Mat
from calibration.pose import Pose, find_mat
from drivers.camera.ring_decoder import RingDecoder
from tests.support.camp import FIELD, HEXES

SCALE = 4


@pytest.fixture
def pages(tmp_path):
    def render(pdf):
        subprocess.run(
            ["pdftoppm", "-gray", "-png", "-r", str(SCALE * 25.4), "-", tmp_path / "page"], input=pdf, check=True
        )
        return [cv2.imread(str(path), cv2.IMREAD_GRAYSCALE) for path in sorted(tmp_path.glob("page*"))]

    return render


def test_the_codes_keep_their_promises_and_never_change():
    codes = [np.array(rings.sectors(number)) for number in rings.NUMBERS]
    assert max(len(list(run)) for code in codes for _, run in groupby([*code, *code])) == 3
    turned = [np.array([np.roll(code, turn) for turn in range(rings.SECTORS)]) for code in codes]
    assert min((a != b[0]).sum(axis=1).min() for a, b in combinations(turned, 2)) >= 18
    assert hashlib.sha256(np.packbits(codes)).hexdigest()[:16] == "175d41005aa92999"


@pytest.mark.parametrize("board", [FIELD, HEXES])
def test_a_mat_prints_at_its_true_size(pages, board):
    mat = Mat(board)
    (page,) = pages(printables.mat_pdf(mat))
    pose = find_mat(page, mat.markers)
    middles = np.array([(space.x, space.y) for space in mat.spaces.values()])
    assert np.abs(pose.to_pixels(middles) / SCALE - middles).max() < 0.4


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_tiles_hold_every_part_of_the_mat_at_its_true_size(pages, paper):
    pdf = printables.mat_pdf(Mat(FIELD), paper)
    texts = [page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages]
    assert all("must measure 100 mm" in text for text in texts)
    corners, windows = [], []
    for page in pages(pdf):
        assert sorted(page.shape) == pytest.approx(np.array(printables.PAPERS[paper]) * SCALE, abs=1.5)
        number, seen = find_markers(page)[0] if find_markers(page) else (None, None)
        if number is not None:
            corners.append(np.linalg.norm(seen[1] - seen[0]) / SCALE)
            windows.append(np.subtract(Mat(FIELD).markers[number][0], seen[0] / SCALE))
    assert corners == pytest.approx([MARKER_MM] * len(corners), abs=0.4)
    # From one sheet to the next, the mat moves on by less than a sheet can show.
    for axis in (0, 1):
        steps = np.diff(sorted(window[axis] for window in windows))
        assert 0 < steps.max() < page.shape[1 - axis] / SCALE - 20


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_printed_ring_reads_as_its_number(pages, paper):
    read, pose = [], Pose(Lens(1, 1, SCALE, -0.5, -0.5), np.eye(3))
    for page in pages(printables.discs_pdf(paper)):
        left = printables.PAPERS[paper][0] / 2 - 1.5 * 39
        for row, column in np.ndindex(6, 4):
            reading = RingDecoder(25).decode(page, pose, (left + 39 * column, 28.5 + 39 * row), 0)
            read += [reading.base] * reading.is_certain
    assert read == list(rings.NUMBERS)


def test_the_strips_and_the_lens_sheet(pages):
    assert sorted(number for number, _ in find_markers(pages(printables.strips_pdf("letter"))[0])) == [*STRIP_IDS[:20]]
    assert len(find_sheet(pages(printables.lens_sheet_pdf("letter"))[0]).in_picture) == 24


def test_a_boards_name_stays_text():
    title = "Łąka (1) <b>\\"
    assert title in PdfReader(io.BytesIO(printables.mat_pdf(Mat(replace(FIELD, title=title))))).pages[0].extract_text()
