"""A learner, who touches whatever the lesson shows."""

from tests.support.player import UnitTestTouch


def follow_the_ring(player):
    screen = player.app.screen
    table, place = screen.table, screen.ring.place
    if table.step.move is None:
        player.touch("Finish" if table.is_at_end else "Next")
        return
    number = table.number
    assert place, f"Nothing is ringed at “{table.step.ask}”. The screen shows: {player.texts()}"
    # With no frame in between, which on a busy machine could last long enough to make a hold of it.
    touch = UnitTestTouch(place.x + place.width / 2, place.y + place.height / 2)
    touch.touch_down()
    touch.touch_up()
    player.touches += 1
    player.frames()
    assert table.number == number + 1, f"The ring does not do “{table.step.ask}”: {player.texts()}"
