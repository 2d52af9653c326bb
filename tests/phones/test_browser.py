"""Short scenes in a real Chromium at a phone's size. `make survival ARGS=phones` plays whole games."""

from contextlib import closing

import pytest

from benchmarks.rig.browser import PHONE, Browser, is_installed
from companion.cards.games import find_game
from companion.cards.library import Library
from companion.scanning.review import Review
from tests.support.phones import Served, attack_spots
from tests.support.scanning import fighter, lay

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


@pytest.mark.parametrize("has_typed", [False, True])
def test_a_review_shows_the_last_cards_when_reading_ends_unless_that_would_lose_typing(
    served, browser, store, monkeypatch, has_typed
):
    monkeypatch.setattr("companion.scanning.running.keep_running", lambda *_: None)
    review = Review(Library(store, find_game("zizerax")))
    review.add_upload("photo.jpg", b"never read")
    lay(review, *fighter("Bog Warden", 3, 7))
    browser.open(f"{served.owner.address}/games/zizerax/photographs")
    browser.sees("Reading")
    if has_typed:
        browser.driver.find_element("name", "attack").send_keys("\b9")
    lay(review, *fighter("Late Comer", 3, 7))
    review.stop()
    browser.wait(lambda: browser.run("return !document.querySelector('[data-poll]')"))
    if has_typed:
        assert "9" in browser.run("return document.querySelector('[name=attack]').value")
    else:
        browser.sees("Late Comer")


SPLIT_WORDS = """
const words = [...document.querySelectorAll("#buttons > button")].flatMap((button) => {
  const text = [...button.childNodes].find((each) => each.nodeType === Node.TEXT_NODE && each.data.trim());
  return [...text.data.matchAll(/\\S+/g)].map((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    const whole = range.getClientRects().length === 1 && range.getBoundingClientRect().right <= innerWidth;
    return [word[0], whole];
  });
});
return [words.length, words.filter(([, whole]) => !whole).map(([word]) => word)];
"""


def test_no_word_of_a_button_is_split(served, browser):
    served.start("varz").play_until(lambda table: len(table.guide().shortcuts) > 4)
    join(browser, served.asked_and_other()[0])
    words, split = browser.run(SPLIT_WORDS)
    assert words > 4 and split == []
    assert browser.run("const row = document.querySelector('#buttons'); return row.scrollWidth <= row.clientWidth")


def test_a_phone_on_its_side_scrolls_to_a_target_that_a_finger_can_touch(served, browser):
    served.start("super-z-wars").at_table(lambda table: [table.submit(line) for line in ("gain move", "wild", "deal")])
    browser.resize((667, 320))
    try:
        join(browser, served.asked_and_other()[0])
        height = browser.run("return document.querySelector('[data-spot^=attack]').getBoundingClientRect().height")
        board = browser.run(
            "const board = document.querySelector('#board'); return board.getBoundingClientRect().bottom"
        )
        assert height >= 48 and board < 320 - 48
    finally:
        browser.resize(PHONE)
