"""The real command, in a process of its own."""

import json
import socket
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

from tests.support.command import TABLESIDE, objects, run
from tests.support.hands import tap, uid, until
from tests.support.phones import Phone


@contextmanager
def serving(*arguments):
    command = [TABLESIDE, "serve", "--host", "127.0.0.1", "--json", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield process, json.loads(process.stdout.readline())
        finally:
            process.kill()


def test_it_serves_what_play_writes_takes_devices_and_comes_back_after_a_kill(reader, home):
    with serving("--port", 0, "--play", "zizerax", "--nfc", reader.path) as (_, addresses):
        assert sorted(addresses) == ["owner", "seats", "watch"] and len(addresses["seats"]) == 2
        seat, watcher = Phone(addresses["seats"][0]), Phone(addresses["watch"])
        tap(reader, uid(1))
        until(lambda: seat.state()["prompt"]["key"] == "tag")
        assert "Which card has this new tag?" in seat.parts()["question"]
        assert Phone(addresses["seats"][1]).answer(seat.state()["prompt"]["options"][0]).status_code == 403
        seat.play(seat.state()["prompt"]["options"][0])
        before = watcher.state()
    assert objects("resume")[0] | {"number": 1, "events": before["events"]} == before
    with serving("--port", urlsplit(addresses["owner"]).port) as (process, again):
        assert again == addresses and Phone(addresses["watch"]).state() == before
        with seat.stream() as page:
            page.next()
            process.terminate()
            assert process.wait(20) == 0
    assert not (home / "tableside.log").exists()


def test_a_port_that_is_taken_is_told_and_starts_no_game(store):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        told = run("serve", "--host", "127.0.0.1", "--port", port, "--play", "zizerax", status=1).stderr
    assert f"port {port}: Address already in use" in told and store.games.listing() == []
