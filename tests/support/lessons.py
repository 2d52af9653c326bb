"""A learner, who touches whatever the lesson shows."""


def follow_the_ring(player):
    # Or the time since the last frame would count as part of the touch, and make a hold of it.
    player.frames(1)
    screen = player.app.screen
    table, place = screen.table, screen.ring.place
    if table.step.move is None:
        player.touch("Finish" if table.is_at_end else "Next")
        return
    number = table.number
    assert place, f"Nothing is ringed at “{table.step.ask}”. The screen shows: {player.texts()}"
    player.touch_at(place.x + place.width / 2, place.y + place.height / 2)
    assert table.number == number + 1, f"The ring is not on what is asked at “{table.step.ask}”."
