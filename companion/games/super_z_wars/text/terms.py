"""The names that this game's readings use, which the language and the rules both go by."""

from companion.engine.language.meaning import PIECE, PLAYER, THIS, Test, Who

from ..cards import ARMOR, CHIP, MOMENTUM, MOVE, POWER, SINGULARITY, UPGRADES, WEAPON

# Roles: where a text is printed.
ON_ZOMBIE, HELD, ON_MOVE, ON_POWER = "zombie", "held", "move", "power"
REACTION = "reaction"
"""A Power Card that waits for one moment, and is offered then."""

EITHER = ""
"""The sort of a side in a fight, which may be a player or a Zombie."""
SIDES = (PLAYER, PIECE, EITHER)

TOTAL, ATTACK, DEFENCE, STRENGTH, TIER = "total", "attack", "defence", "strength", "tier"
ANY_UPGRADE, TOKENS = "Upgrade", "token"
HOLDINGS = {
    ANY_UPGRADE: UPGRADES,
    "Armor Upgrade": (ARMOR,),
    "Momentum Upgrade": (MOMENTUM,),
    "Weapon Upgrade": (WEAPON,),
    "A.I. Chip": (CHIP,),
    "Singularity": (SINGULARITY,),
    "Power Card": (POWER,),
    "Move Card": (MOVE,),
    TOKENS: (),
}
"""What a ledger counts, with the kinds of card that count as it."""
FACES = {f"dice showing {face}": face for face in range(1, 7)}
DICE_SUM = "on the dice"
BY_HAND, KEPT = "by hand", "kept"
"""Left on a side by the rules, and by no text: a change to its sum, and an Upgrade that it is spared."""
FIGHTS, FIGHTS_WON = "fights this turn", "fights won this turn"
"""Those that a player has declared, and that have been decided."""

# Moments
ATTACKS, ROLLS, WINS, BEATS, COLLECTS, OWES = "attack", "roll", "win", "beat", "collect", "owe"
FIGHT_MOMENTS = (ATTACKS, ROLLS, WINS, BEATS, COLLECTS)

# Durations
FIGHT, RESULT = "attack", "result"
"""Both end with the fight. The second may begin once it has been decided."""

# States and facts
DOUBLES, GROUPED, IN_FIGHT, IS_PLAYER = "doubles", "grouped", "in the fight", "player"
IN_ATTACK, IN_DEFENCE = "in attack", "in defence"
MOST_TOKENS, FEWEST_TOKENS = "most tokens", "fewest tokens"
MARGIN = "margin"
BEFORE_DICE, AFTER_DICE, IN_PLAY, UNCOLLECTED = "before the dice", "after the dice", "in play", "uncollected"
KEEPS_REROLL, OTHERWISE, THEREUPON = "keeps the reroll", "otherwise", "thereupon"
"""Written as facts, and settled before anything is played."""


def state(name: str) -> Test:
    return Test("state", (name,))


RIVAL = Who("all", EITHER, tests=(Test("relation", ("opposed",), anchor=THIS),))
"""The other side of the fight. Of a group, it is the strongest that stands for the side."""
ZOMBIE_RIVAL = Who("all", PIECE, tests=(Test("relation", ("leading",), anchor=THIS),))
FOUGHT = Test("relation", ("fighting",), anchor=THIS)
"""It passes for every Zombie of a group."""
