"""How the computer plays VARZ."""

from companion.engine.computer.tactics import Tactics

from .dealer import VarzDealer
from .judge import VarzJudge

TACTICS = Tactics(VarzJudge(), VarzDealer())
