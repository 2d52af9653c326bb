"""The rules in Tableside's words, as the screen and the manual give them, and the house rules."""

from companion.engine.house_rules import Switch

RULEBOOK = {
    "S1": "A ledger lists a player's Upgrades, A.I. Chips, Power Cards, Move Cards, Super Trait, tier, other modifiers "
    "and tokens. Ruling: it starts empty at tier 1, and a new Trait replaces the old one.",
    "S2": "Ruling: The Singularity has a single holder, so gaining it takes it from whoever had it.",
    "S3": "Buying with a Wild brings a random Super Zombie out of the bag. Ruling: the players draw it or Tableside "
    "does, tokens in play or collected are not in the bag, and nothing comes out of an empty one.",
    "S4": "A fight goes from declaring a target, through effects and then the dice, to the result.",
    "S5": "The target table says which Zombies in play, alone or in a group, a Trait tier may attack, and for which "
    "Move Cards. Ruling: to begin with, tier N takes on up to N Zombies of tier N or less, and spends one Move Card.",
    "S6": "Ruling: a group makes one roll, with all of its strengths added. If it is fought one by one instead, the "
    "strongest comes first and a defeat ends the run.",
    "S7": "A card that acts before the dice must be declared before the first die lands. Ruling: that includes The "
    "Nuke, and a declared card is discarded.",
    "S8": "Both sides throw two dice, unless a card changes the number. Ruling: the dice have six sides.",
    "S9": "A player's total is the dice, 1 for every Upgrade and A.I. Chip, 5 for The Singularity, and any other "
    "modifiers.",
    "S10": "A Super Zombie's total is the dice and its strength.",
    "S11": "The target of The Nuke throws a single die and adds nothing to it. Ruling: not even a Zombie's strength. "
    "The card is spent.",
    "S12": "Players can attack each other, and The Nuke must then come before the attacker's roll. Ruling: the attack "
    "costs as much as one on the weakest Zombie, either of them may use The Nuke, the defender adds up as in S9, "
    "and a defender who loses gives up an Upgrade.",
    "S13": "The attacker needs the greater total, and loses a tie. An even fight is won 575 times in 1,296.",
    "S14": "Beating Zombies earns their tokens.",
    "S15": "An attacker who loses picks one of their Upgrades to give up, if they have any. Ruling: A.I. Chips do not "
    "count as Upgrades.",
    "S16": "After losing, an attacker cannot attack again, except with the Trait Alpha Indestructible 2.0. Ruling: "
    "the ban ends with the turn.",
    "S17": "Ruling: the players name the winner when they like, or play to a number of tokens. If the Zombies run out "
    "first, those with the most tokens win; with no number set, Tableside only offers that ending.",
    "S18": "Ruling: turns go round in seat order, and each lasts until its player ends it.",
}

SWITCHES = (
    Switch("tokens_to_win", "S17", "Tokens that win the game", ("none",), range(1, 100)),
    Switch("check_targets", "S5", "Check tiers and spend Move Cards", ("on", "off")),
    Switch("group_fight", "S6", "How a group is fought", ("together", "one_by_one")),
    Switch("nuke_until", "S7", "The Nuke may be declared until", ("first_die", "defence_roll")),
    Switch("nuke_stops_strength", "S11", "The Nuke cancels a Zombie's strength", ("on", "off")),
    Switch("player_fights", "S12", "Players may attack each other", ("on", "off")),
)
