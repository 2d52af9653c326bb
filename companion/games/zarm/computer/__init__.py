"""How the computer plays ZARM."""

from companion.engine.computer.dealing import Dealer
from companion.engine.computer.tactics import Tactics

from .judge import ZarmJudge

TACTICS = Tactics(ZarmJudge(), Dealer())
