"""The names that this game's readings use, which the language and the rules both go by."""

from itertools import combinations

from companion.engine.language.meaning import PIECE, PLAYER, THIS, Test, Who

from ..cards import ARMOR, CHIP, COMPONENT, MOMENTUM, MOVE, POWER, SINGULARITY, UPGRADES, WEAPON

# Roles: where a text is printed.
ON_ZOMBIE, HELD, ON_MOVE, ON_POWER = "zombie", "held", "move", "power"
REACTION = "reaction"
"""A Power Card that waits for one moment, and is offered then."""

EITHER = ""
"""The sort of a side in a fight, which may be a player or a Zombie."""
SIDES = (PLAYER, PIECE, EITHER)

TOTAL, ATTACK, DEFENCE, STRENGTH, TIER = "total", "attack", "defence", "strength", "tier"
ANY_UPGRADE, TOKENS = "Upgrade", "token"
PLAIN_HOLDINGS: dict[str, tuple[str, ...]] = {
    ANY_UPGRADE: UPGRADES,
    "Armor Upgrade": (ARMOR,),
    "Momentum Upgrade": (MOMENTUM,),
    "Weapon Upgrade": (WEAPON,),
    "A.I. Chip": (CHIP,),
    "Singularity": (SINGULARITY,),
    "Power Card": (POWER,),
    "Move Card": (MOVE,),
    "Component Card": (COMPONENT,),
    TOKENS: (),
}
"""What a ledger counts, with the kinds of card that count as it."""
EITHER_HOLDINGS = {
    f"{one} or {other}": (*PLAIN_HOLDINGS[one], *PLAIN_HOLDINGS[other])
    for one, other in combinations([name for name in PLAIN_HOLDINGS if name not in (TOKENS, "Singularity")], 2)
    if not set(PLAIN_HOLDINGS[one]) & set(PLAIN_HOLDINGS[other])
}
HOLDINGS = PLAIN_HOLDINGS | EITHER_HOLDINGS
SPARES = {f"{name}s beyond the first": name for name in PLAIN_HOLDINGS}
SETS = {f"sets of {size} {name}s": (name, size) for name in PLAIN_HOLDINGS for size in (3, 4, 5)}
SAME = "same"
"""As a holding: the one that was named last, as in "draw one more"."""
TYPES = "types of Upgrade"
OF_A_LEDGER = (*HOLDINGS, *SPARES, *SETS, TYPES)
FACES = {f"dice showing {face}": face for face in range(1, 7)}
FACE_RANGES = {
    "even dice": (2, 4, 6),
    "odd dice": (1, 3, 5),
    **{f"dice showing {face} or more": tuple(range(face, 7)) for face in range(2, 6)},
    **{f"dice showing {face} or less": tuple(range(1, face + 1)) for face in range(2, 6)},
}
DICE_SUM, HIGHEST, LOWEST, ALIKE = "on the dice", "on the highest die", "on the lowest die", "dice alike"
DICE_STATS = (DICE_SUM, HIGHEST, LOWEST, ALIKE, *FACES, *FACE_RANGES)
BY_HAND, KEPT = "by hand", "kept"
"""Left on a side by the rules, and by no text: a change to its sum, and an Upgrade that it is spared."""
FIGHTS, FIGHTS_WON = "fights this turn", "fights won this turn"
"""Those that a player has declared, and that have been decided."""
FIGHTS_LOST, BEATEN, POWERS = "fights lost this turn", "Zombies beaten this turn", "Power Cards played this turn"
OF_THIS_TURN = (FIGHTS, FIGHTS_WON, FIGHTS_LOST, BEATEN, POWERS)
WINS_IN_A_ROW, LOSSES_IN_A_ROW, LOSSES = "wins in a row", "defeats in a row", "defeats in this game"
EARLIER_FIGHTS, JUST_DISCARDED = "fights in the turn before", "cards just discarded"
FIGHTS_BEFORE = "earlier fights this turn"
"""Unlike `FIGHTS`, it leaves out the fight under way even once that has its result."""
TALLIES = (*OF_THIS_TURN, FIGHTS_BEFORE, WINS_IN_A_ROW, LOSSES_IN_A_ROW, LOSSES, EARLIER_FIGHTS, JUST_DISCARDED)

# Moments
ATTACKS, ROLLS, WINS, BEATS, COLLECTS, OWES = "attack", "roll", "win", "beat", "collect", "owe"
ENDS, PLAYS, NUKES, ARRIVES, GOES, ROUND = "fought", "play", "nuke", "arrive", "go", "round"
ROUND_STARTS, ROUND_ENDS = "round start", "round end"
GAINS, BUYS, LOSES = "gain", "buy", "lose"
"""Each of these is followed by the name of a holding."""
RESULTS = (WINS, BEATS, ENDS)
HAS_ATTACKED = "has attacked"
"""It sets nothing off, and is only remembered, once a fight has its result."""
FIGHT_MOMENTS = (ATTACKS, ROLLS, *RESULTS, COLLECTS)

# Durations
FIGHT, RESULT = "attack", "result"
"""Both end with the fight. The second may begin once it has been decided."""
NEXT_ATTACK, NEXT_FIGHT, NEXT_ATTACK_TODAY = "next attack", "next fight", "next attack of the turn"
COMING_TURN = "coming turn"
"""A bonus with one of the last three does not count until then."""
NEXT = (NEXT_ATTACK, NEXT_ATTACK_TODAY, NEXT_FIGHT)
THIS_AND_NEXT = "this attack and the next"
"""It is made into two steps before anything is played."""

# States and facts
DOUBLES, GROUPED, IN_FIGHT, IS_PLAYER = "doubles", "grouped", "in the fight", "player"
IN_ATTACK, IN_DEFENCE = "in attack", "in defence"
MOST_TOKENS, FEWEST_TOKENS = "most tokens", "fewest tokens"
LEADS = {f"{end} {name}s": (end, name) for name in PLAIN_HOLDINGS for end in ("most", "fewest")}
OWN_TURN = "own turn"
EVEN_SUM, ODD_SUM, ALL_EVEN, ALL_ODD, RUN = "even sum", "odd sum", "all even", "all odd", "run"
DICE_STATES = (DOUBLES, EVEN_SUM, ODD_SUM, ALL_EVEN, ALL_ODD, RUN)
MARGIN, BEHIND, LEVEL, TOTAL_NOW = "margin", "behind", "level", "total now"
OF_THE_TOTALS = (BEHIND, LEVEL, TOTAL_NOW)
"""Facts of a fight whose dice are down, and which is not decided yet."""
BEFORE_DICE, AFTER_DICE, IN_PLAY, UNCOLLECTED = "before the dice", "after the dice", "in play", "uncollected"
NO_RESULT, EITHER_WAY, IF_ABLE, FATE = "no result", "either way", "if able", "fate"
KEEPS_REROLL, OTHERWISE, THEREUPON = "keeps the reroll", "otherwise", "thereupon"
"""Written as facts, and settled before anything is played."""


def state(name: str) -> Test:
    return Test("state", (name,))


RIVAL = Who("all", EITHER, tests=(Test("relation", ("opposed",), anchor=THIS),))
"""The other side of the fight. Of a group, it is the strongest that stands for the side."""
ZOMBIE_RIVAL = Who("all", PIECE, tests=(Test("relation", ("leading",), anchor=THIS),))
FOUGHT = Test("relation", ("fighting",), anchor=THIS)
"""It passes for every Zombie of a group."""
