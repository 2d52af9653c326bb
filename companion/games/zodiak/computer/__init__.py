"""How the computer plays Zodiak."""

from companion.engine.computer.tactics import Tactics

from .dealer import ZodiakDealer
from .judge import ZodiakJudge

TACTICS = Tactics(ZodiakJudge(), ZodiakDealer())
