import os
import shutil
import socket
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib import resources

import pytest

from companion.engine.errors import Problem
from companion.scanning import models
from tests.support.scanning import MODELS


@pytest.fixture(autouse=True)
def none_named(monkeypatch):
    monkeypatch.delenv("TABLESIDE_MODELS", raising=False)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")


@pytest.fixture
def hub(tmp_path):
    """Its address, its folder, and the paths that it has been asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    for part, name in (("det", models.FINDER), ("rec", models.READER)):
        (tmp_path / "hub" / part).mkdir(parents=True)
        (tmp_path / "hub" / part / name).symlink_to(MODELS / name)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path / "hub")) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}", tmp_path / "hub", asked
        server.shutdown()


def test_they_are_fetched_once(hub, home):
    address, _, asked = hub
    models.fetch(address)
    models.fetch(address)
    assert models.locate() == home / "models" and len(asked) == 2
    models.check(home / "models")


def test_a_download_with_the_wrong_hash_is_not_kept(hub, home):
    address, folder, _ = hub
    (folder / "det" / models.FINDER).unlink()
    with pytest.raises(Problem, match="status 404"):
        models.fetch(address)
    (folder / "det" / models.FINDER).write_text("<html>Log in to this network</html>")
    with pytest.raises(Problem, match="SHA-256 is wrong"):
        models.fetch(address)
    assert not (home / "models").exists()


def test_a_hub_out_of_reach_and_missing_models_say_how_to_get_them(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(Problem, match=r"could not be reached.*USB stick"):
            models.fetch(f"http://127.0.0.1:{deaf.getsockname()[1]}")
    for named in (None, tmp_path):
        with pytest.raises(Problem, match="tableside cards models"):
            models.locate(named)


def test_a_stick_supplies_them(stick, home):
    shutil.copytree(MODELS, stick / "downloads", copy_function=os.symlink)
    assert models.locate() == home / "models"
    models.check(home / "models")


def test_their_addresses_are_those_that_the_library_gives():
    listed = (resources.files("rapidocr") / "default_models.yaml").read_text()
    assert f"{models.HUB}/det/{models.FINDER}" in listed and f"{models.HUB}/rec/{models.READER}" in listed
