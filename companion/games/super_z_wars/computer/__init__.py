"""How the computer plays Super Z Wars."""

from companion.engine.computer.tactics import Tactics

from .dealer import SuperZWarsDealer
from .judge import SuperZWarsJudge

TACTICS = Tactics(SuperZWarsJudge(), SuperZWarsDealer())
