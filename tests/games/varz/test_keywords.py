"""V30 to V37, and each pair of keywords that bear on each other."""

from tests.support.varz import Duel, card, spil


def having(*keywords, power=2):
    return spil("Odd", power, keywords=", ".join(keywords))


def shifts(game, cell):
    return {line.split()[2] for line in game.options if line.startswith(f"shift {cell}")}


def test_v30_flash():
    game = Duel(turn=3).play("summon c4 Cinder")
    game.refuses("summon p2 d4 Wisp", "V14")
    assert game.play("summon p2 d4 Otter; pass").unit("d4")["seat"] == 2
    game.end().play("attack d4 c4")


def test_v30_a_command_with_flash_can_answer():
    game = Duel("", "", card("Haste", kind="Command", effect="Flash\nDraw a card")).play("summon c4 Cinder")
    assert game.play("cast p2 Haste; pass").said == [
        "Player 2 casts Haste, in answer to Cinder",
        "Player 2 draws 1 card, and holds 5",
    ]


def test_v31_stealth():
    game = Duel("c4 Cinder", "d4 Wisp")
    game.refuses("attack c4 d4", "V31")
    assert game.play("cast Scorch; choose d4; pass").unit("d4") is None


def test_v32_taunt():
    game = Duel("c6 Cinder, a7 Jackal", "d6 Bramble, c5 Sentry")
    game.refuses("attack c6 c7", "V32", "must attack Sentry on c5 or Bramble on d6")
    game.refuses("attack c6 b6", "V32")
    assert {"attack c6 d6", "attack c6 c5", "attack a7 b6"} <= set(game.options)


def test_v33_flying():
    game = Duel("b2 Kestrel, a3 Cinder")
    assert shifts(game, "b2") == {"b4", "c4", "c3", "c2"}
    game.refuses("shift b2 d2", "V33")
    assert {"b2", "d4"} <= shifts(game.play("shift b2 c4").end(2), "c4")


def test_v34_teleport():
    game = Duel("c4 Skipper", "b5 Otter, c5 Otter")
    game.refuses("shift c4 b7", "V34", "Skipper shifts 2 hexes; c4 to b7 is 3")
    assert game.play("shift c4 c6").unit("c6")


def test_v35_menace():
    game = Duel("c6 Jackal", "d6 Otter, b7 Wisp").play("attack c6 c7")
    game.refuses("block d6", "V35")
    assert game.play("block d6 b7; pass; assign d6 2").life(2) == 13


def test_v36_vigilance():
    game = Duel("c6 Sentry").play("attack c6 c7; pass")
    assert not game.unit("c6")["synced"]
    game.refuses("attack c6 c7", "V36")


def test_v37_overstrike():
    assert Duel("c6 Rammer", "d6 Otter").play("attack c6 c7; block d6; pass").life(2) == 13 - (5 - 2)
    assert Duel("c6 Heron", "d6 Otter").play("attack c6 c7; block d6; pass").life(2) == 13
    assert Duel("c6 Rammer", "d6 Otter").play("attack c6 c7; block d6; cast Scorch; choose d6; end").life(2) == 13 - 5


def test_stealth_beats_taunt():
    game = Duel("c6 Cinder", "d6 Odd", having("Stealth", "Taunt"))
    game.refuses("attack c6 d6", "V31")
    game.play("attack c6 c7")


def test_stealth_blocks_for_taunt_and_helps_against_menace():
    game = Duel("c6 Jackal", "d6 Bramble, b7 Wisp, b5 Wisp").play("attack c6 d6; block b5 b7; pass; assign b5 2")
    assert (game.power("d6"), game.unit("b5"), game.power("b7")) == (4, None, 1)


def test_overstrike_goes_through_stealth_to_taunt_which_does_not_strike_back():
    game = Duel("c6 Rammer", "d6 Bramble, b7 Wisp").play("attack c6 d6; block b7; pass")
    assert (game.power("d6"), game.power("c6")) == (1, 3)


def test_taunt_is_not_a_blocker_against_menace():
    game = Duel("c6 Jackal", "d6 Bramble, b7 Otter").play("attack c6 d6")
    game.refuses("block b7", "V35")
    game.refuses("block b7 d6", "V25")


def test_flash_with_taunt_does_not_turn_an_attack_but_binds_the_next():
    game = Duel("c6 Cinder, c5 Jackal", "", having("Flash", "Taunt")).play("attack c6 c7; summon p2 d6 Odd; pass; pass")
    assert game.life(2) == 11
    game.refuses("attack c5 d5", "V32")


def test_flash_brings_the_second_blocker_against_menace():
    game = Duel("c6 Jackal", "b7 Wisp").play("attack c6 c7; summon p2 d6 Otter; block b7 d6; pass; assign d6 2")
    assert (game.life(2), game.unit("c6")) == (13, None)


def test_flash_brings_a_blocker_that_softens_overstrike():
    assert Duel("c6 Rammer").play("attack c6 c7; summon p2 d6 Otter; block d6; pass").life(2) == 10


def test_flash_with_stealth_cannot_be_aimed_at_by_the_next_attack():
    game = Duel("c6 Cinder, c5 Jackal", "", having("Flash", "Stealth")).play("attack c6 c7; summon p2 d6 Odd")
    game.refuses("attack c5 d6", "V31")


def test_menace_with_overstrike_must_drop_every_blocker_first():
    assert Duel("c6 Kraken", "d6 Otter, b7 Skipper").play("attack c6 c7; block d6 b7; pass").life(2) == 13 - 2


def test_flying_with_teleport_has_both_ranges_and_does_not_add_them():
    game = Duel("b2 Odd", "", having("Flying", "Teleport 1"))
    assert shifts(game, "b2") == {"a3", "b4", "c4", "c3", "c2"}
    assert {"c4", "d2"} <= shifts(game.play("set b2 teleport 2"), "b2") and "b5" not in shifts(game, "b2")


def test_flying_and_teleport_get_away_from_taunt():
    for name in ("Kestrel", "Skipper"):
        game = Duel(f"c6 {name}", "d6 Bramble")
        game.refuses("attack c6 b6", "V32")
        game.play("shift c6 a6; attack a6 b6")


def test_vigilance_can_fly_or_teleport_after_its_attack():
    for keyword in ("Flying", "Teleport 2"):
        assert Duel("c6 Odd", "", having("Vigilance", keyword)).play("attack c6 c7; shift c6 a6").unit("a6")


def test_vigilance_still_blocks_and_with_taunt_is_still_aimed_at():
    game = Duel("b5 Sentry, b4 Cinder", "a5 Otter, c4 Wisp").play("attack b5 b6").end()
    game.refuses("attack a5 b4", "V32")
    game.play("shift c4 c3; attack c3 b3").refuses("block b5", "V25", "next to neither")
    game.play("undo; undo; set b5 taunt no; attack a5 b4; block b5")
