"""Every rule of access, over plain HTTP."""

import base64
import io
import re
import socket
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from html.parser import HTMLParser
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace

from companion.cards.games import find_game
from companion.cards.library import starter_cards
from companion.machine.fault_report import fault_report
from companion.phones import codes, limits, owner, state
from tests.support.phones import Phone, Served

MARKUP = '<img src=x onerror="alert(1)">&</text>'


def secret_of(phone):
    return phone.address.rpartition("/")[2]


def test_each_role_has_a_secret_of_its_own_that_only_this_user_can_read(served, home):
    secrets = [address.rpartition("/")[2] for address in served.server.addresses().values()]
    assert len(set(secrets)) == 8 and all(len(base64.urlsafe_b64decode(each)) * 8 >= 128 for each in secrets)
    assert (home / codes.FILE_NAME).stat().st_mode & 0o077 == 0


def test_without_a_secret_there_is_only_the_page_that_says_to_scan(fight):
    stranger, near = Phone(f"http://127.0.0.1:{fight.port}"), secret_of(fight.owner)[:-1]
    front = stranger.get("/")
    assert front.status_code == 200 and "scan the code" in front.text and "Ann" not in front.text
    for path in ("/state", "/events", "/static/table.js", "/backup", f"/{near}", f"/{near}/state", "/é/state"):
        assert (stranger.get(path).status_code, stranger.get(path).text) == (404, front.text)
    assert stranger.post("/answer", json={"line": "undo", "number": 0}).status_code == 404


def test_no_seat_or_watcher_reaches_a_route_of_the_owners_or_sees_another_secret(fight):
    secrets = set(fight.server.codes.by_role().values())
    for phone in (fight.seat(1), fight.watcher):
        for route in owner.ROUTES:
            path = re.sub(r"{.*?}", "1", route.path.replace("{game}", "zizerax"))
            if path != "/":
                assert (phone.get if "GET" in route.methods else phone.post)(path).status_code in (403, 404), path
        seen = "".join(phone.get(path).text for path in ("", "/state", "/sheet/menu", "/sheet/log"))
        assert {each for each in secrets if each in seen + str(phone.parts())} == {secret_of(phone)}


def test_a_watcher_changes_nothing(fight):
    watcher, before = fight.watcher, fight.owner.state()
    for line in (before["prompt"]["options"][0], "undo", "concede"):
        assert watcher.answer(line).status_code == 403
    assert watcher.touch(line="undo").status_code == watcher.post("/new-card").status_code == 403
    assert "data-line" not in watcher.get().text + watcher.get("/sheet/menu").text
    assert fight.owner.state() == before


def test_new_codes_end_every_old_one_and_cut_off_open_pages(fight):
    old = [fight.phone(role) for role in codes.ROLES]
    with old[2].stream() as page:
        page.next()
        onward = old[0].post("/codes").headers["location"]
        assert page.next() is None
    assert {phone.get("/state").status_code for phone in old} == {404}
    assert fight.owner.address.endswith(onward.removesuffix("/codes")) and fight.seat(1).state()["prompt"]


def test_codes_outlive_a_restart_and_a_damaged_file_gives_new_ones(fight, home):
    address, before = fight.seat(2).address, fight.seat(2).state()
    fight.close()
    with closing(Served(home, fight.port)):
        assert Phone(address).state() == before
    for damage in (b"\xff{", b'{"codes": {"owner": "", "watcher": "", "seats": []}}'):
        (home / codes.FILE_NAME).write_bytes(damage)
        assert codes.load(home).codes.role_of("") is None


def test_secrets_are_in_no_log_fault_report_backup_or_printed_page(fight, home, caplog, monkeypatch):
    caplog.set_level("INFO")
    owner_phone = fight.owner
    files = [owner_phone.get(path).content for path in ("/backup", "/history/1/log.html", "/history/1/log.json")]
    monkeypatch.setattr(state, "present", lambda *_: 1 / 0)
    assert owner_phone.get("/state").status_code == 500
    fight.close()
    assert "ZeroDivisionError" in caplog.text
    monkeypatch.setenv("PATH", "")
    report = zipfile.ZipFile(io.BytesIO(fault_report(home, [])))
    everything = b"".join([*files, caplog.text.encode(), *map(report.read, report.namelist())])
    assert not [each for each in fight.server.codes.by_role().values() if each.encode() in everything]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "other.example:{port}"},
        {"Host": "127.0.0.1.other.example:{port}"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(fight, headers):
    phone, before = fight.owner, fight.owner.state()
    headers = {name: value.format(port=fight.port) for name, value in headers.items()}
    assert phone.get("/state", headers=headers).status_code == 403
    undo = {"line": "undo", "number": before["number"]}
    assert phone.post("/answer", json=undo, headers=headers).status_code == 403 and phone.state() == before
    assert phone.post("/answer", json=undo, headers={"Origin": f"http://127.0.0.1:{fight.port}"}).status_code == 200


def test_every_response_has_a_strict_policy_and_sends_no_referrer(fight):
    stranger, seat = Phone(f"http://127.0.0.1:{fight.port}"), fight.seat(1)
    for response in (stranger.get("/"), seat.get(), seat.get("/state"), seat.get("/nothing"), fight.owner.get()):
        policy = response.headers["content-security-policy"]
        assert policy.startswith("default-src 'none'") and not re.search(r"unsafe|\*|http|data:", policy)
        assert (response.headers["referrer-policy"], response.headers["cache-control"]) == ("no-referrer", "no-store")


class Attributes(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.names = set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.names |= {name for name, _ in attrs}


def test_players_text_stays_text_in_html_and_svg(served):
    cards = [replace(card, name=f"{MARKUP}{at}") for at, card in enumerate(starter_cards(find_game("zizerax")))]
    served.start(players=(MARKUP, "Bo"), cards=cards)
    seat, owner_phone = served.seat(1), served.owner
    picking = seat.get().text
    served.play_until(lambda table: table.prompt.key == "action")
    pages = [seat.get(path).text for path in ("", "/sheet/menu", "/sheet/log")]
    pages += [picking, seat.get("/sheet/thing", params={"card": cards[0].name}).text]
    pages += [owner_phone.get(path).text for path in ("", "/codes", "/history", "/games/zizerax/new")]
    pages += [owner_phone.get("/history", params={"said": MARKUP, "player": MARKUP}).text]
    for html in pages:
        assert "&lt;img" in html and not Attributes(html).names & {"onerror", "style"}


def test_too_much_is_refused_before_it_is_read(fight):
    assert fight.seat(1).post("/answer", b" " * (limits.ANSWER_BYTES + 1)).status_code == 413
    with closing(HTTPConnection("127.0.0.1", fight.port, timeout=5)) as connection:
        headers = {"Content-Length": str(limits.UPLOAD_BYTES + 1), "Content-Type": "multipart/form-data; boundary=b"}
        connection.request("POST", f"{urlsplit(fight.owner.address).path}/games/zizerax/import", headers=headers)
        assert connection.getresponse().status == 413


def test_a_burst_of_500_is_within_the_limits(fight):
    def ask(_):
        with closing(HTTPConnection("127.0.0.1", fight.port, timeout=60)) as connection:
            connection.request("GET", f"{path}/state")
            return connection.getresponse().status

    path = urlsplit(fight.seat(1).address).path
    with ThreadPoolExecutor(50) as bots:
        assert set(bots.map(ask, range(500))) == {200}


def test_past_its_rate_one_role_is_refused_and_the_others_are_not(home, monkeypatch):
    for name in ("BURST", "STRANGERS_BURST"):
        monkeypatch.setattr(limits, name, 3)
    for name in ("EACH_SECOND", "STRANGERS_EACH_SECOND"):
        monkeypatch.setattr(limits, name, 0.001)
    with closing(Served(home)) as served:
        for phone, usual in ((served.watcher, 200), (Phone(f"http://127.0.0.1:{served.port}"), 404)):
            assert [phone.get("/state").status_code for _ in range(4)] == [usual, usual, usual, 429]
        assert served.seat(1).get("/state").status_code == 200


def test_connections_are_limited_and_silent_ones_are_ended(served, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_OF_A_DEVICE", 3)
    monkeypatch.setattr(limits, "SILENT_SECONDS", 1)
    begun = f"POST {urlsplit(served.owner.address).path}/answer HTTP/1.1\r\nHost: 127.0.0.1:{served.port}\r\n"
    with ExitStack() as stack:
        *silent, extra = (
            stack.enter_context(socket.create_connection(("127.0.0.1", served.port), 9)) for _ in range(4)
        )
        assert extra.recv(99).startswith(b"HTTP/1.1 503")
        silent[1].sendall(begun.encode())
        silent[2].sendall(f"{begun}Content-Length: 9\r\n\r\n{{".encode())
        assert [each.recv(99) for each in silent] == [b""] * 3
    assert served.owner.get("/state").status_code == 200


def test_live_pages_are_limited_for_each_role_and_one_that_comes_back_takes_its_own_place(served, monkeypatch):
    monkeypatch.setattr(limits, "LIVE_WATCHERS", 1)
    watcher = served.watcher
    with watcher.stream("name=tv") as lost, watcher.stream() as extra, watcher.stream("name=tv") as again:
        assert (extra.response.status, again.response.status) == (429, 200)
        assert lost.next() and lost.next() is None and served.seat(1).parts()
