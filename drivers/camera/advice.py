"""What players could do to be seen better."""

import numpy as np

from calibration.pictures import Picture

from .survey import Look, Survey

LEAST_PIXELS_A_MM = 1.3
TOO_DARK = "Too dark. Add light over the table."
_DARKEST_PAPER, _BURNT = 60, 250


def is_dark(picture: Picture) -> bool:
    return bool(np.percentile(picture, 90) < _DARKEST_PAPER)


def advise(survey: Survey, look: Look) -> list[str]:
    advice = []
    if survey.pixels_a_mm < LEAST_PIXELS_A_MM:
        advice.append("Too far. Lower the camera, or use one with more pixels.")
    if outside := survey.cells_under(~survey.in_picture, 0.1):
        advice.append(f"Outside the picture: {_some(outside)}. Raise or turn the camera.")
    if is_dark(look.picture):
        advice.append(TOO_DARK)
    if burnt := survey.cells_under(look.picture >= _BURNT, 0.5):
        advice.append(f"Glare on {_some(burnt)}. Move the lamp to one side, or dim it.")
    if covered := int(look.covered.sum()):
        advice.append(f"{'A marker is' if covered == 1 else f'{covered} markers are'} covered. Keep the border clear.")
    return advice


def _some(cells: set[str]) -> str:
    return ", ".join(sorted(cells)[:4]) + (f" and {len(cells) - 4} more" if len(cells) > 4 else "")
