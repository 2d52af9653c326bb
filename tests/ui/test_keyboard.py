import string

import pytest


@pytest.fixture(params=["wide", "upright"])
def keys(sit, monkeypatch, request):
    player = sit()
    from kivy.core.window import Window

    from companion.ui import theme
    from companion.ui.dialogs import ask_text

    monkeypatch.setattr(theme, "is_upright", request.param == "upright")
    ask_text("Name", "", print)
    player.frames()
    return player, Window.children[0]


def type_keys(player, keyboard, labels):
    for label in labels:
        cap = next(each for each in keyboard.children if each.text == label)
        player.touch_at(*cap.to_window(*cap.center))
    return keyboard.target.text


def test_an_accent_takes_one_more_touch_and_the_letters_come_back(keys):
    assert type_keys(*keys, ["⇧", "éñß", "É", "l", "éñß", "ï", "a"]) == "Élïa"


def test_every_sign_of_a_password_and_every_accent_is_on_some_key(keys):
    from companion.ui.keyboard import ACCENTS

    player, keyboard = keys
    found = set()
    for label in ["⇧", "⇧", "éñß", "éñß", "+:?"]:
        if any(each.text == label for each in keyboard.children):
            type_keys(player, keyboard, [label])
        found |= {each.text for each in keyboard.children}
    assert found >= set(string.ascii_letters + string.digits + string.punctuation + ACCENTS)


def test_a_name_in_another_script_is_drawn_in_a_box_for_typing(keys):
    player, keyboard = keys
    player.type("龍の騎士")
    entry = keyboard.target
    assert entry.cursor_offset() == 4 * entry.font_size
    assert any(entry._lines_labels[0].pixels[3::4])
