from contextlib import closing

import pytest

from tests.support.phones import Served


@pytest.fixture
def served(home):
    with closing(Served(home)) as running:
        yield running


@pytest.fixture
def fight(served):
    """Zizerax, with an attack to choose."""
    served.start().play_until(lambda table: table.prompt.key == "action")
    return served
