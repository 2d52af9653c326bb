"""The command with the simulated reader and dice on ptys."""

import subprocess

from pypdf import PdfReader

from tests.support.command import TABLESIDE, Conversation, run
from tests.support.hands import polls, tap, throw, uid, until

NAMES = [f"{side} {rank}" for side in ("Ash", "Élan") for rank in "ABCDEFGHIJKL"]


def test_a_whole_game_by_taps_and_throws_through_a_kill_to_the_pdf(reader, dice, tmp_path):
    sheet = tmp_path / "cards.csv"
    sheet.write_text(
        "name,attack,health,ranged\n" + "".join(f"{name},{9 if 'Ash' in name else 1},6,yes\n" for name in NAMES)
    )
    ports = ("--nfc", reader.path, "--dice", dice.path)
    piles, sums = {1: iter(NAMES[:12]), 2: iter(NAMES[12:])}, []
    game = Conversation("play", "zizerax", "--cards", sheet, "--player", "North", "--player", "South", *ports)
    while prompt := game.last["prompt"]:
        seats = game.last["view"]["seats"]
        if prompt["key"] == "action":
            _, own, theirs = prompt["options"][0].split()
            fighters = seats[prompt["seat"] - 1]["army"][own], seats[2 - prompt["seat"]]["army"][theirs]
            attacker, target = (each["name"] for each in fighters)
            tap(reader, uid(NAMES.index(attacker)))
            tap(reader, uid(NAMES.index(target)))
            assert game.hear()["prompt"]["key"] == "attack-roll"
            throw(dice, "+ +")
            if len(sums) == 4:
                until(lambda: game.remarks[-1:] == ["Dice so far: + +\n"])  # noqa: B023
                game.kill()
                game = Conversation("resume", *ports)
            throw(dice, "- +")
            game.hear()
            throw(dice, "0 + - -", one_die=True)
            game.hear()
            health, total = fighters[1]["health"], 11 if prompt["seat"] == 1 else 3
            sums.append(f"{attacker} attacks {target}: {health} + 1 − {total} = {health + 1 - total}".replace("-", "−"))
        else:
            name = next(piles[prompt["seat"]])
            tap(reader, uid(NAMES.index(name)))
            assert f"tag {name}" in game.hear()["prompt"]["options"]
            game.say(f"tag {name}")
        assert game.last["refusal"] is None
    game.kill()
    assert game.last["outcome"] == {"winners": [1]}

    run("log", "-o", tmp_path / "log.pdf")
    text = " ".join(" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "log.pdf").pages)
    assert "Zizerax: North won" in text
    assert "Fighters defeated 12 0" in text
    assert len(sums) > 20
    for sentence in sums:
        assert sentence in text
        text = text.partition(sentence)[2]


def test_garbage_unplugging_and_a_cocked_die_change_nothing_and_are_told(reader, dice):
    with Conversation("play", "zizerax", "--nfc", reader.path, "--dice", dice.path) as game:
        while game.last["prompt"]["key"] != "attack-roll":
            game.say(game.last["prompt"]["options"][0])
        before = game.last["view"]
        dice.send(b"\xff\x00$DIE,0001,1,1,T,0,0,1000,3000*0000\r\n")
        dice.throw_cocked(1)
        reader.garble(b"\x13\x37")
        for words in ("dice sent a line that could not be read", "cocked", "card reader sent bytes"):
            until(lambda: game.remarked(words))  # noqa: B023
        dice.unplug()
        until(lambda: game.remarked("Dice: unplugged"))
        assert game.say("help z1")["view"] == before
        game.remarks.clear()
        dice.plug()
        until(lambda: game.remarked("Dice: connected"))
        throw(dice, "+ + + +")
        assert "rolls + + + +" in game.hear()["events"][0]


def test_cards_are_tagged_from_the_terminal(reader, store):
    command = [TABLESIDE, "cards", "tag", "--game", "zizerax", "--starter", "--nfc", reader.path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as tagging:
        assert tagging.stdout.readline().startswith("Tap Hedge Knight")
        polls(reader, 2)
        tap(reader, uid(1))
        until(lambda: store.tags.find(uid(1)))
        assert "Tap Gate Warden" in tagging.communicate("done\n")[0]
    assert store.tags.find(uid(1)).card == "Hedge Knight"
