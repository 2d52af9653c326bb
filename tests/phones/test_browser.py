"""Short scenes in a real Chromium at a phone's size. `make survival ARGS=phones` plays whole games."""

from contextlib import closing

import pytest

from benchmarks.rig.browser import Browser, is_installed
from companion.cards.games import find_game
from companion.cards.library import Library
from tests.support.phones import Served, attack_spots

pytestmark = pytest.mark.skipif(not is_installed(), reason="Chromium and its driver are not installed")

TOO_SMALL = """
const shown = (each) => each.checkVisibility() && each.getClientRects().length;
const targets = [...document.querySelectorAll("button, .button, select, input:not([type=checkbox])")].filter(shown);
const small = targets.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 48);
const wide = document.documentElement.scrollWidth > 390 ? ["The page is too wide"] : [];
return [...small.map((each) => each.outerHTML), ...wide];
"""


@pytest.fixture(scope="module")
def chromium():
    with closing(Browser()) as opened:
        yield opened


@pytest.fixture
def browser(chromium):
    yield chromium
    errors = chromium.errors()
    chromium.open("about:blank")
    assert errors == []


def join(browser, phone):
    browser.open(phone.address)
    browser.wait(lambda: browser.number() == str(phone.state()["number"]))


def test_a_seat_is_called_attacks_by_touch_and_rolls_once_for_a_double_touch(fight, browser):
    asked, other = fight.asked_and_other()
    before = asked.state()
    attacker, target = (f'[data-spot="{spot}"]' for spot in attack_spots(before))
    join(browser, other)
    browser.run("navigator.vibrate = () => (window.hasBuzzed = true)")
    browser.touch(attacker)
    name = browser.run("return document.querySelector(arguments[0]).dataset.card", attacker)
    browser.wait(lambda: browser.run("return document.querySelector('dialog[open] .card h2')?.textContent") == name)
    browser.touch("[data-close]")
    asked.play(before["prompt"]["options"][0])
    asked.play("roll")
    browser.wait(lambda: browser.run("return window.hasBuzzed && document.body.matches('.is-called')"))
    assert browser.run(TOO_SMALL) == []

    fight.owner.play("undo")
    fight.owner.play("undo")
    join(browser, asked)
    browser.touch(attacker)
    browser.sees("What does")
    browser.touch(target)
    browser.sees("What do the dice show?")
    number = asked.state()["number"]
    browser.run("const tile = document.querySelector('[data-faces]'); tile.click(); tile.click()")
    browser.sees("answered already")
    assert asked.state()["number"] == number + 1


def test_a_page_says_that_it_is_cut_off_comes_back_by_itself_and_knows_an_ended_code(fight, browser, home):
    join(browser, fight.watcher)
    fight.close()
    browser.sees("Cut off")
    with closing(Served(home, fight.port)) as again:
        number = again.owner.play("undo")["number"]
        browser.wait(lambda: browser.number() == str(number) and "Cut off" not in browser.text())
        again.owner.post("/codes")
        browser.sees("This code has ended")


def test_the_owner_imports_a_sheet_and_keeps_what_was_typed_through_a_refusal(served, browser, store, tmp_path):
    (sheet := tmp_path / "mine.csv").write_text("name,attack,health\nNewt,2,3\n")
    browser.open(f"{served.owner.address}/games/zizerax/import")
    browser.driver.find_element("css selector", "#sheet input").send_keys(str(sheet))
    browser.sees("1 new")
    assert browser.run(TOO_SMALL) == []
    browser.touch("[name=store]")
    browser.sees("Yours")
    browser.touch("a[href$='name=Newt']")
    browser.sees("A new card like it")
    attack = browser.driver.find_element("name", "attack")
    attack.send_keys("x\n")
    browser.sees("Attack “2x”")
    attack.send_keys("\b0\n")
    browser.sees("Newt is saved")
    assert Library(store, find_game("zizerax")).find("Newt").values["attack"] == 20
