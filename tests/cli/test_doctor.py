import json
import subprocess

from drivers.dice.simulator import SIDE_UP
from tests.support.command import TABLESIDE, objects, run


def test_doctor_names_what_works_and_what_does_not(reader, dice, tmp_path):
    dice.nudge(7, 1)
    options = "doctor", "--seconds", 0.5, "--nfc", reader.path, "--camera", "off", "--dice"
    (found,) = objects(*options, dice.path)
    assert [(each["device"], each["state"]) for each in found] == [
        ("reader", "working"),
        ("dice", "working"),
        ("camera", "off"),
        ("die", "working"),
    ]
    assert f"faulty  Dice: there is no {tmp_path}/none." in run(*options, tmp_path / "none", status=1).stdout
    swapped = run("doctor", "--nfc", dice.path, "--dice", "off", "--camera", "off", "--seconds", 0, "--json", status=1)
    assert "HSU" in json.loads(swapped.stdout)[0]["fix"]


def test_a_die_is_calibrated_in_the_terminal(dice):
    command = [TABLESIDE, "calibrate", "die", "fudge", "--dice", dice.path]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, text=True, bufsize=1) as process:

        def hear(words):
            assert any(words in line for line in process.stdout), words

        hear("with a plus up")
        for side, then in zip(
            [*SIDE_UP][::-1],
            ["a minus", "a blank", "other blank", "other minus", "other plus", "calibrated as a fudge"],
            strict=True,
        ):
            dice.nudge(7, side)
            hear("Die 0007 is at rest")
            print(file=process.stdin)
            hear(then)
    assert "Die 0007 (fudge): No throw is recorded." in run("dice", "list").stdout
    assert "nothing was kept" in run("calibrate", "die", "--dice", "off", lines="\n", status=1).stderr
