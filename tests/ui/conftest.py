import pytest


@pytest.fixture
def sit(store):
    """Opens the app in the real window, on this test's store."""
    from tests.support.player import Player

    players = []

    def open_app(**devices):
        if players:
            players.pop().leave()
        players.append(Player(store, **devices))
        if devices:
            players[0].wait(
                lambda: all(
                    players[0].app.statuses[link.device].state == "connected" for link in players[0].app.devices.links
                )
            )
        return players[0]

    yield open_app
    for player in players:
        player.leave()
