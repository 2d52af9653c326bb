"""python-escpos's bytes, through pyusb, pyserial or a socket, to a simulated printer that draws its paper."""

import queue
import socket
import socketserver
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from companion.engine.errors import Problem
from companion.printing.printers import Printer, choose_printer
from companion.printing.spooler import Spooler, run_job
from companion.reports.log import build_log
from companion.reports.receipt import as_receipt
from companion.store import Store
from drivers.nfc.usb_simulator import RcS380
from drivers.printer import escpos_job
from drivers.printer.receipt import DOTS, draw
from drivers.printer.simulator import SimulatedPrinter
from drivers.pty_device import PtyDevice
from tests.support.command import objects, run
from tests.support.played import play_on, played


@pytest.fixture
def printer(store, plugged):
    plugged.usb.plug(printer := SimulatedPrinter(), 1)
    choose_printer(store, Printer("usb"))
    return printer


@pytest.fixture
def table(store):
    return played(store, players=("Zoë", "Дима"))


def print_game(store):
    store.print_jobs.claim(store.print_jobs.add(1))
    return run_job(store, store.print_jobs.all()[0])


def is_whole(store, printer, width=58):
    expected = draw(as_receipt(build_log(store, store.games.find(1)), width), DOTS[width])
    return (printer.paper().tobytes(), printer.cuts) == (expected.tobytes(), 1)


@pytest.mark.parametrize(("width", "most_a_write", "is_mute"), [(58, 1 << 20, False), (80, 37, False), (58, 500, True)])
def test_the_paper_holds_the_whole_log_also_after_short_writes(
    store, table, printer, plugged, width, most_a_write, is_mute
):
    choose_printer(store, Printer("usb", width))
    printer.dots, printer.most_a_write, printer.is_mute, printer.held_by = DOTS[width], most_a_write, is_mute, "kernel"
    assert print_game(store).message == "Printed Zizerax, game 1."
    assert is_whole(store, printer, width)
    assert "Damage dealt" in printer.text and max(map(len, printer.text.splitlines())) == DOTS[width] // 12
    assert (store.print_jobs.all(), plugged.usb.open_handles) == ([], 0)


@pytest.mark.parametrize(
    ("mishap", "words"),
    [
        ("paper", "out of paper"),
        ("last of the paper", "out of paper"),
        ("cover", "cover is open"),
        ("stall", "stopped taking data"),
        ("unplug", "was unplugged"),
    ],
)
def test_a_mishap_in_mid_job_is_told_kept_over_a_restart_and_retried(
    store, table, printer, plugged, monkeypatch, mishap, words
):
    answers, mishaps = printer.answers, {
        "paper": lambda: setattr(printer, "blocks_left", 0),
        "cover": lambda: setattr(printer, "is_open", True),
        "stall": lambda: setattr(printer, "most_a_write", 0),
        "unplug": lambda: plugged.usb.unplug(printer),
    }  # fmt: skip

    def answer(data):
        if mishap == "last of the paper":
            printer.blocks_left *= "turn by turn" not in printer.text
        elif len(printer.printed) > 20:
            mishaps[mishap]()
        return answers(data)

    monkeypatch.setattr(printer, "answers", answer)
    assert words in print_game(store).message
    assert printer.cuts == 0
    plugged.usb.unplug(printer)
    plugged.usb.plug(mended := SimulatedPrinter(), 1)
    with closing(Store()) as restarted:
        (job,), told = restarted.print_jobs.all(), queue.Queue()
        assert words in job.trouble
        spooler = Spooler(restarted, told.put)
        spooler.retry(job.id)
        assert told.get(timeout=30).is_whole
        spooler.stop()
        assert is_whole(restarted, mended) and restarted.print_jobs.all() == []


def test_play_goes_on_while_a_printer_hangs(store, table, printer, monkeypatch):
    reached, released, told, answers = threading.Event(), threading.Event(), queue.Queue(), printer.answers
    monkeypatch.setattr(printer, "answers", lambda data: (reached.set(), released.wait(30), answers(data))[-1])
    monkeypatch.setattr(escpos_job, "ANSWER_SECONDS", 30)
    spooler = Spooler(store, told.put)
    spooler.print(table.id)
    assert reached.wait(30)
    spooler.print(table.id)
    play_on(table, 20)
    assert told.empty()
    released.set()
    spooler.stop(finish=True)
    assert (told.get().is_whole, told.empty(), printer.cuts) == (True, True, 1)


def test_the_ticker_prints_turns_as_they_end_and_an_undo_as_a_correction(store, printer):
    table, told = played(store, inputs=0), queue.Queue()
    choose_printer(store, Printer("usb", ticker=True))
    spooler = Spooler(store, told.put)
    table.on_updates = lambda updates: spooler.follow(table.id, updates)
    while table.prompt.key != "action":
        table.deal()
    assert told.get(timeout=30).is_whole
    so_far = printer.text
    table.submit("exhaust f1")
    assert "Turn 1: Player 1" in so_far and printer.text == so_far
    printer.is_open = True
    table.submit("end")
    assert "cover is open" in told.get(timeout=30).message
    printer.is_open = False
    table.submit("undo")
    assert told.get(timeout=30).is_whole
    assert (
        printer.text.count("Turn 2: Player 2") == printer.text.count("! Undone:") == printer.text.count("Players:") == 1
    )
    assert printer.cuts == 0
    table.submit("concede")
    spooler.stop(finish=True)
    assert printer.text.endswith("Player 2 wins") and printer.cuts == 1


def test_a_serial_printer(store, table, tmp_path):
    printer = SimulatedPrinter()

    class Cable(PtyDevice):
        def receive(self, data):
            self.send(b"".join(printer.answers(data)))

    with Cable(tmp_path / "printer") as cable:
        assert "Printed" in run("print", "--printer", f"serial:{cable.path}@19200").stdout
    assert is_whole(store, printer)


def test_a_network_printer_that_is_off_at_first(store, table):
    printer = SimulatedPrinter(512)

    class Socket(socketserver.BaseRequestHandler):
        def handle(self):
            while data := self.request.recv(4096):
                self.request.sendall(b"".join(printer.answers(data)))

    with socketserver.TCPServer(("127.0.0.1", 0), Socket, bind_and_activate=False) as server:
        server.server_bind()
        run("printer", "set", f"socket://127.0.0.1:{server.server_address[1]}", "--width", 80)
        assert "Connection refused" in run("print", status=1).stderr
        assert "Connection refused" in objects("printer", "jobs")[0][0]["trouble"]
        server.server_activate()
        (thread := threading.Thread(target=server.handle_request)).start()
        run("printer", "retry")
        thread.join()
    assert is_whole(store, printer, 80)
    assert objects("printer", "jobs") == [[]]


def test_a_network_printer_that_answers_late_and_reads_slowly_gets_the_whole_receipt(store, table):
    printer = SimulatedPrinter()

    class Socket(socketserver.BaseRequestHandler):
        def handle(self):
            time.sleep(3 * escpos_job.ANSWER_SECONDS)
            while data := self.request.recv(1024):
                self.request.sendall(b"".join(printer.answers(data)))
                # A reset takes with it whatever had not been read.
                if self.request.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
                    return

    with socketserver.TCPServer(("127.0.0.1", 0), Socket) as server:
        choose_printer(store, Printer(f"socket://127.0.0.1:{server.server_address[1]}"))
        (thread := threading.Thread(target=server.handle_request)).start()
        assert print_game(store).is_whole and is_whole(store, printer)
        thread.join()


@pytest.mark.parametrize(
    "address", ["", "lpt1", "socket://", "socket://host:99999", "ipp://a b", "cups:-d", "serial:COM1"]
)
def test_what_is_no_address_is_refused(store, address):
    with pytest.raises(Problem, match="An address is usb"):
        choose_printer(store, Printer(address))


def test_two_usb_printers_are_told_apart_though_their_buses_gave_them_one_address(store, table, printer, plugged):
    plugged.usb.plug(other := SimulatedPrinter(), 2)
    other.ids, other.bus, other.address = (0x04B8, 0x0202), 3, printer.address
    assert "usb:0416:5011 or usb:04b8:0202" in print_game(store).message
    choose_printer(store, Printer("usb:04b8:0202"))
    assert print_game(store).is_whole and is_whole(store, other) and not printer.printed


def test_an_epson_tm_is_found_though_it_is_not_of_the_printer_class(store, table, printer, plugged):
    plugged.usb.plug(RcS380(), 2)
    printer.ids, printer.interface_class, printer.held_by = (0x04B8, 0x0202), 0xFF, "permissions"
    assert "70-tableside.rules" in print_game(store).message
    rules = (Path(__file__).parents[2] / "appliance" / "70-tableside.rules").read_text()
    assert 'ATTR{idVendor}=="04b8", ATTR{idProduct}=="0202", GROUP="lp"' in rules
    printer.held_by = "kernel"
    assert print_game(store).is_whole and is_whole(store, printer)


@pytest.mark.parametrize(("held_by", "words"), [("permissions", "usermod -aG lp"), ("program", "Resource busy")])
def test_a_usb_printer_that_cannot_be_had_says_why(store, table, printer, plugged, held_by, words):
    printer.held_by = held_by
    assert words in print_game(store).message and plugged.usb.open_handles == 0
    plugged.usb.unplug(printer)
    assert "No USB printer was found" in print_game(store).message


@pytest.mark.parametrize(
    ("offline", "paper", "words"),
    [(0x16, 0x12, "cover is open"), (0x32, 0x12, "out of paper"), (0x12, 0x7E, "out of paper"), (0x52, 0x12, "fault")],
)
def test_epsons_status_bytes(store, table, printer, monkeypatch, offline, paper, words):
    replies = {b"\x10\x04\x02": [bytes([offline])], b"\x10\x04\x04": [bytes([paper])]}
    monkeypatch.setattr(printer, "answers", replies.__getitem__)
    assert words in print_game(store).message
