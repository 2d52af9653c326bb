import resource

import pytest

from companion.engine.errors import Problem
from companion.reports.saving import save
from tests.support.command import objects, run


def test_a_full_disk_leaves_the_earlier_file_and_nothing_else(stick):
    (big := stick / "mat.png").write_bytes(b"earlier")
    limit = 100_000

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

    run("games")
    assert "Cannot write" in run("mat", "zodiak", "-o", big, status=1, preexec_fn=fill_disk).stderr
    assert [each.read_bytes() for each in stick.iterdir()] == [b"earlier"]


def test_a_link_and_a_private_file_stay_what_they_were(stick):
    (private := stick / "log.txt").touch(0o600)
    (link := stick / "link.txt").symlink_to(private)
    save(link, b"new")
    assert link.is_symlink() and private.read_bytes() == b"new" and private.stat().st_mode & 0o777 == 0o600
    with pytest.raises(Problem, match="Not a directory"):
        save(private / "log.txt", b"")


def test_standard_output_can_be_named_and_the_store_cannot(home):
    run("play", "zizerax")
    assert "Zizerax, game 1" in run("log", "-o", "/dev/stdout").stdout
    assert "the store itself" in run("log", "--format", "pdf", "-o", home / "tableside.db", status=1).stderr
    assert len(objects("games")[0]) == 1


@pytest.mark.parametrize(
    "command",
    [
        "cards print --game zizerax --starter -o",
        "roster print --game zarm -o",
        "calibrate sheet -o",
        "simulate zizerax --games 1 -o",
        "games --csv",
        "log -o",
        "backup",
    ],
)
def test_nothing_is_written_under_the_name_of_another_kind_of_file(stick, command):
    (cards := stick / "cards.XLSX").write_bytes(b"a year's work")
    assert "cannot be called cards.XLSX" in run(*command.split(), cards, status=1).stderr
    assert cards.read_bytes() == b"a year's work"


def test_a_folder_is_no_name_for_a_backup(stick):
    assert "is a directory" in run("backup", ".", cwd=stick, status=2).stderr
