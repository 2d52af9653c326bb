"""The rules in Tableside's words, as the screen and the manual give them, and the house rules."""

from companion.engine.house_rules import Switch

RULEBOOK = {
    "Z1": "Each player has 12 cards, and builds an army from six of the top eight. The other two go under the "
    "remaining four to make the Reserves. Tableside counts the Reserves, and learns each one as it enters play.",
    "Z2": "An army has a front row, f1 f2 f3, and a rear row, r1 r2 r3, with r2 behind f2. Names may repeat, but one "
    "tagged copy is never in two places, and comes back from the defeated only by an effect.",
    "Z3": "Turns go in seat order and hold up to three actions. The third ends the turn. Ruling: a player may end "
    "it sooner.",
    "Z4": "Attacking, using an ability, moving, substituting and exhausting by hand each take one action and exhaust "
    "the fighter. An exhausted fighter can do none of them.",
    "Z5": "When a player's turn begins, Reserves fill the places that defeats have emptied. Ruling: this costs no "
    "action, the newcomers are ready, and the owner picks the places if the Reserves are too few.",
    "Z6": "A fighter moves one place in its own army, changing places with whoever stands there. Only the mover is "
    "exhausted. Ruling: never diagonally.",
    "Z7": "A substitution needs a Reserve. The fighter goes under the pile, and the top card takes its "
    "place, exhausted.",
    "Z8": "A melee attack goes from the front line to the foe's front line. A ranged attack goes from any place to "
    "any place.",
    "Z9": "A rear fighter with nobody before it is in the front line. Ruling: a gap left by a defeat still shields it "
    "while its owner has a Reserve.",
    "Z10": "The attack total is the fighter's attack, plus the sum of four Fudge dice, plus its modifiers.",
    "Z11": "The defender throws four Fudge dice, and only the pluses count.",
    "Z12": "Damage is the attack total less the defender's dice, defence modifiers and block, and is never below 0. "
    "Ruling: block counts against every attack.",
    "Z13": "Damage greater than a fighter's remaining health defeats it, and lesser damage lowers its health. Ruling: "
    "equal damage leaves it standing on 0. A defeated fighter's own passive still acts, but nothing more can be "
    "done to that fighter.",
    "Z14": "All wounds heal when the turn ends.",
    "Z15": "Modifiers, such as a bonus against a race, apply by themselves in attack and in defence.",
    "Z16": "An ability reaches only the foe's front line, unless it is ranged. Ruling: its user may stand anywhere, "
    "and it reaches any friend.",
    "Z17": "A passive costs no action and exhausts nobody. Ruling: it fires at most once for each action or attack, "
    "and reaches as far as an ability that is not ranged.",
    "Z18": "When the player whose turn it is has no ready fighter, the round ends and everyone's tokens come off. "
    "Ruling: this is checked when the turn begins, after Z5, and after each action. Actions left can still be used.",
    "Z19": "If the player who ends the round has two fighters or fewer, only that player's tokens come off.",
    "Z20": "A fighter that ends the round by being exhausted by hand, with actions left, keeps its token. Ruling: if "
    "it is the only fighter, the turn ends.",
    "Z21": "A player with no fighter and no Reserve is out, and the last player left wins. Ruling: when no roll could "
    "defeat any fighter within a turn, Tableside offers a draw.",
}

SWITCHES = (
    Switch("diagonal_moves", "Z6", "Fighters may move diagonally", ("off", "on")),
    Switch("gap_shields", "Z9", "A gap that will be refilled shields the rear", ("on", "off")),
    Switch("defence_dice", "Z11", "What the defender's dice count", ("pluses", "net")),
    Switch("tie_defeats", "Z13", "Damage equal to health defeats", ("off", "on")),
    Switch("wounds_heal", "Z14", "Wounds heal when the turn ends", ("on", "off")),
)
