"""A real ippeveprinter, which listens on loopback alone, with a D-Bus of its own."""

import os
import select
import socket
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import urlsplit

import pytest
from pypdf import PdfReader

from companion.engine.errors import Problem
from companion.printing.printers import Printer, print_log
from companion.reports.log import build_log
from drivers.printer import office
from tests.support.command import run
from tests.support.hands import until
from tests.support.played import played


@pytest.fixture
def log(store):
    return build_log(store, store.games.find(played(store, players=("Zoë", "Дима")).id))


@pytest.fixture
def ipp(tmp_path, bluetooth):
    @contextmanager
    def start(formats="application/pdf", command="/bin/true"):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        (spool := tmp_path / "spool").mkdir()
        options = f"-r off -n localhost -p {port} -k -d {spool} -f {formats} -c {command} -K {tmp_path} Test"
        with subprocess.Popen(["/usr/sbin/ippeveprinter", *options.split()], stderr=subprocess.DEVNULL) as printer:
            try:
                until(lambda: _answers(port))
                yield f"ipp://localhost:{port}/ipp/print", spool
            finally:
                printer.kill()

    return start


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_the_pdf_arrives_and_the_real_lps_refusal_is_passed_on(ipp, log):
    with ipp() as (address, spool):
        assert "has taken" in run("print", "--printer", address, "--paper", "letter").stdout
        (page,) = PdfReader(next(spool.glob("*.pdf"))).pages[:1]
        assert "Дима" in page.extract_text() and page.mediabox.width == 612
        environment = os.environ | {"CUPS_SERVER": address.split("/")[2]}
        assert "CUPS says" in run("print", "--printer", "cups:nowhere", env=environment, status=1).stderr


def test_cups_is_given_the_pdf(store, log, tmp_path, monkeypatch):
    (tmp_path / "lp").write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/options\ncat > {tmp_path}/job.pdf\n')
    (tmp_path / "lp").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    print_log(store, Printer("cups:Study"), log, bool)
    assert (tmp_path / "options").read_text() == "-d Study -t Zizerax, game 1 -o media=iso_a4_210x297mm\n"
    assert "Дима" in PdfReader(tmp_path / "job.pdf").pages[0].extract_text()


def test_a_busy_printer_is_waited_for_and_then_reported(store, ipp, log, tmp_path, monkeypatch):
    (slow := tmp_path / "slow").write_text(
        f"#!/bin/sh\nfor i in $(seq 300); do [ -e {tmp_path}/done ] || sleep 0.1; done\n"
    )
    slow.chmod(0o755)
    with ipp(command=slow) as (address, spool):
        print_log(store, Printer(address), log, bool)
        monkeypatch.setattr(office, "BUSY_SECONDS", 0.01)
        with pytest.raises(Problem, match="The printer is busy"):
            print_log(store, Printer(address), log, bool)
        monkeypatch.setattr(
            office.time,
            "sleep",
            lambda seconds, sleep=office.time.sleep: seconds and ((tmp_path / "done").touch(), sleep(0.5)),
        )
        print_log(store, Printer(address), log, bool)
        assert len(list(spool.glob("*.pdf"))) == 2


def test_a_refusal_says_why(store, ipp, log):
    with ipp("image/pwg-raster") as (address, _):
        with pytest.raises(Problem, match="does not take PDF"):
            print_log(store, Printer(address), log, bool)
        with pytest.raises(Problem, match="at that address"):
            print_log(store, Printer(address + "/other"), log, bool)


@pytest.mark.parametrize("path", ["", "/"])
def test_an_address_with_no_path_gets_the_usual_one(store, ipp, log, path):
    with ipp() as (address, spool):
        print_log(store, Printer(address.replace("/ipp/print", path)), log, bool)
        assert len(list(spool.glob("*.pdf"))) == 1


@pytest.mark.parametrize(
    ("status", "words"), [(401, "wants a password"), (426, "wants encryption"), (200, "No IPP printer answers")]
)
def test_a_refusal_by_http_says_why(store, log, status, words):
    class Refusal(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_error(status)

    with HTTPServer(("127.0.0.1", 0), Refusal) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with pytest.raises(Problem, match=words):
            print_log(store, Printer(f"ipp://127.0.0.1:{server.server_port}"), log, bool)
        server.shutdown()


def test_a_printer_that_insists_on_tls_gets_it(store, ipp, log):
    """ippeveprinter speaks TLS but cannot insist on it, so a gate in front of it turns plain requests away."""

    class Gate(BaseHTTPRequestHandler):
        def handle(self):
            if self.request.recv(1, socket.MSG_PEEK) != b"\x16":
                return super().handle()
            with socket.create_connection(("127.0.0.1", urlsplit(address).port)) as printer:
                other = {self.request: printer, printer: self.request}
                while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                    other[ready].sendall(data)
            return None

        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_error(426)

    with ipp() as (address, spool), HTTPServer(("localhost", 0), Gate) as gate:
        threading.Thread(target=gate.serve_forever, daemon=True).start()
        print_log(store, Printer(f"ipp://localhost:{gate.server_port}"), log, bool)
        print_log(store, Printer(address.replace("ipp:", "ipps:")), log, bool)
        gate.shutdown()
        assert len(list(spool.glob("*.pdf"))) == 2


def test_a_stick(store, log, stick):
    assert print_log(store, Printer("stick"), log, bool) == f"Saved {stick}/zizerax-game-1.pdf."
