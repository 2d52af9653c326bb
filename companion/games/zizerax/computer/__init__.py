"""How the computer plays Zizerax."""

from companion.engine.computer.tactics import Tactics

from .dealer import ZizeraxDealer
from .judge import ZizeraxJudge

TACTICS = Tactics(ZizeraxJudge(), ZizeraxDealer())
