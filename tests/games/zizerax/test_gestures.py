from companion.engine.pointing import Scan, Touch
from tests.support.zizerax import Battle


def point(game, *pointers):
    held = ()
    for pointer in pointers:
        pointer = Touch(pointer) if isinstance(pointer, str) else pointer
        gesture = game.game.point(game.match.play, game.match.prompt, held, pointer)
        held = gesture.held
    return list(gesture.lines) or gesture.remark


def test_every_action_takes_at_most_two_touches():
    game = Battle("f1 Hero f2 Hero", text="ability: heal a friend 1; ability: +1 attack")
    assert point(game, "p1 f3", "p2 f1") == ["attack f3 f1"]
    assert point(game, "p1 f3", "p1 r3 move") == ["move f3 r3"]
    assert point(game, "p1 f1 ability 1", "p1 r2") == ["ability f1 r2"]
    assert point(game, "p1 f2 ability 2") == ["ability f2 2"]


def test_touching_another_friend_changes_the_choice_and_plays_nothing():
    assert point(Battle(), "p1 f1", "p1 f2", "p2 f3") == ["attack f2 f3"]


def test_scans_attack_move_use_abilities_and_substitute():
    game = Battle("f1 Hero f2 Hound r3 Bow", "f3 Titan", text="ability: exhaust a foe")
    hero, titan = Scan("Hero", 1), Scan("Titan", 1)
    assert point(game, hero, titan) == ["attack f1 f3"]
    assert point(game, hero, Scan("Hound", 1)) == ["move f1 f2"]
    assert point(game, hero, Scan("Bow", 1), titan) == ["attack r3 f3"]
    assert point(game, hero, hero, titan) == ["ability f1 f3"]
    assert point(game, hero, Scan("Wall", 2)) == ["sub f1", "place f1 Wall @2"]
    assert point(game, Scan("Wall", 2)) == "Wall is not in play."


def test_tags_tell_copies_apart_and_names_do_where_they_can():
    game = Battle(lay_out=False)
    for copy in range(1, 13):
        game.play(*point(game, Scan("Pawn", copy)))
    assert point(game, Scan("Pawn", 2), Scan("Pawn", 9)) == ["attack f2 f3"]
    assert point(Battle("f2 Bow", "f3 Bow"), Scan("Bow", 1), Scan("Bow", 2)) == ["attack f2 f3"]
    assert point(Battle(), Scan("Pawn", 1)) == "More than one Pawn fits: touch the one you mean."


def test_a_defeated_card_on_the_reader_is_no_substitution():
    game = Battle("f1 Titan").play("sub f2; place f2 Bow @1; set p1 f2 defeated")
    assert point(game, Scan("Titan", 1), Scan("Bow", 1)) == "Bow is not in play."


def test_with_too_few_reserves_a_scanned_card_waits_for_its_place():
    game = Battle().play("set p2 f1 defeated; set p2 f3 defeated; set p2 reserves 1; end")
    assert point(game, Scan("Bow", 1)) == ""
    assert point(game, Scan("Bow", 1), "p2 f3") == point(game, "p2 f3", Scan("Bow", 1)) == ["place f3 Bow @1"]


def test_a_new_tag_on_a_fighter_in_play_is_no_substitution():
    game = Battle("f1 Titan").play("end; sub f2; place f2 Bow @1; end")
    titan, retagged = Scan("Titan", 1), Scan("Bow", 2)
    assert point(game, titan, retagged).startswith("This tag is not that of the Bow in play")
    assert point(game, titan, retagged, "p2 f2") == ["attack f1 f2"]
    assert point(game.play("set p1 reserves 0"), titan, retagged) == ["attack f1 f2"]
    assert point(game.play("end; set f2 exhausted no"), retagged, titan) == ["attack f2 f1"]


def test_abilities_without_names_get_buttons_that_differ():
    game = Battle("f1 Hero", text="ability: heal 2\nability: +1 block\nSings\nDances")
    guide = game.game.guide(game.match.play, game.match.prompt, ("p1 f1",))
    labels = ["1. heal 2", "2. +1 block", "3. Sings", "Substitute", "Exhaust", "4. Dances"]
    assert [each.label for each in guide.shortcuts] == labels


def test_a_touch_says_which_of_several_foes_is_meant():
    game = Battle("f1 Hero", players=3, text="ability: exhaust a foe")
    assert point(game, "p1 f2", "p3 f1") == ["attack f2 p3 f1"]
    assert point(game, "p1 f1 ability 1", "p3 f2") == ["ability f1 p3 f2"]
    lit = game.game.guide(game.match.play, game.match.prompt, ("p1 f1 ability 1",)).marks
    assert set(lit) == {"p1 f1", *(f"p{seat} f{column}" for seat in (2, 3) for column in (1, 2, 3))}


def test_another_ability_button_changes_the_choice_and_is_no_target():
    game = Battle("f1 Hero f2 Hero", text="ability: heal a friend 1")
    assert point(game, "p1 f1 ability 1", "p1 f2 ability 1", "p1 r3") == ["ability f2 r3"]


def test_what_the_first_release_held_is_harmless():
    for game in (Battle(), Battle(lay_out=False), Battle().play("attack f1 f1")):
        play, prompt = game.match.play, game.match.prompt
        for held in (("p1 f1", "1"), ("scan", "Bow", "0")):
            assert game.game.guide(play, prompt, held)
            for pointer in (Touch("p1 f2"), Scan("Bow", 1)):
                assert game.game.point(play, prompt, held, pointer)
