"""The rules in Tableside's words, as the screen and the manual give them, and the house rules."""

from companion.engine.house_rules import Switch

RULEBOOK = {
    "V1": "A deck has 1 Hero, 30 Spells, 8 Portals and 9 Skills.",
    "V2": "The Shield Life of a deck's eight Portals must total 20.",
    "V3": "Each Hero has a home hex, and never leaves play. Each player has two lands, with four Portals stacked on "
    "each. Ruling: the top Portal is face up, on a hex that no Spil enters.",
    "V4": "Both players roll, and the higher chooses who starts. Ruling: a d6 each, and again on a tie.",
    "V5": "The second player begins with a face-down Skill in the Holder. Ruling: it counts for the level, pays "
    "nothing, and turns up once the Skill deck is empty.",
    "V6": "Each draws five, and may once shuffle any of them back for as many new ones.",
    "V7": "A turn runs Unsync, Level Up, Draw, Start, Main, End. All but Main run by themselves.",
    "V8": "Unsync readies everything of the player's that is Synced.",
    "V9": "Level Up puts two Skills, or the last one, in the Holder. The Hero's level is the number there.",
    "V10": "The player draws a card. Ruling: on the first turn too; an empty deck gives none, and is no loss.",
    "V11": "Start and End set off the effects that name them. A Skill's own effect is used in Main. Ruling: that "
    "Syncs it; an effect opens no Slash window; a card is played only if all that it asks for can be chosen.",
    "V12": "Syncing a ready, face-up Skill gives one VAZ of its colour, and a coloured cost needs that colour. "
    "Tableside picks the Skills unless the choice matters. Ruling: VAZ is not kept.",
    "V13": "Higher levels unlock stronger cards. Ruling: a card may print a level that the Hero must have reached.",
    "V14": "A Spil is summoned in its owner's Main phase, onto an empty hex of one of their lands.",
    "V15": "A Command is cast only in its owner's Main phase, and never in answer.",
    "V16": "A Slash is cast in its owner's Main phase, or in a Slash window. Ruling: a window opens when a Spell is "
    "played, an attack is declared and blockers are chosen. The other player answers first, nobody answers their own "
    "Spell, and the last card in resolves first.",
    "V17": "A Synced card cannot attack, shift, block, use an ability or give VAZ before its owner's next Unsync. "
    "Ruling: its standing and triggered effects go on.",
    "V18": "V-Sync turns the Hero to its stronger face, and is no Sync. Ruling: once, in its owner's Main phase, on "
    "the card's condition; damage stays.",
    "V19": "A dropped Spil and a spent Command or Slash go to the Abyss. Dropped abilities trigger, and cards may "
    "bring a Spil back. Ruling: a cancelled Spil goes there without dropping.",
    "V20": "A banished card skips the Abyss and triggers no Dropped ability. Only a card that names Banish reaches it.",
    "V21": "Ruling: a Spil shifts once in its owner's Main phase, to an adjacent empty hex of any land, without "
    "Syncing, even on the turn it arrives. A Hero shifts or attacks only if its card says so.",
    "V22": "A Spil cannot attack in the turn in which it is summoned.",
    "V23": "Ruling: an attacker reaches adjacent Spils, an adjacent Hero, and the Portals of the enemy land that it "
    "stands on.",
    "V24": "Attacking Syncs the attacker. Each attack resolves before the next. Ruling: a Spil attacks once a "
    "turn, even if it is Unsynced; one that changes sides leaves the fight.",
    "V25": "The defender may block, and the blockers take the attack instead. Ruling: any ready Spils next to the "
    "attacker or its target; blocking does not Sync; the attacker divides its damage; once blocked, it stays blocked.",
    "V26": "Fighters deal their Power at the same time, and a Spil with no Power left drops. Ruling: damage lowers "
    "Power and stays, also after a bonus has ended; a Portal or Hero that is attacked deals none.",
    "V27": "Damage to a Hero comes off its Life.",
    "V28": "Damage to a land hits its top Portal, which is gone at 0 Shield Life. Ruling: the rest is lost.",
    "V29": "A player loses at once with the last Portal of one land, or the Hero's last Life. Ruling: a text stops "
    "there; it is a draw if both lose together, or if both decks are empty and five turns each pass with no "
    "damage.",
    "V30": "Flash: it can be played in a Slash window.",
    "V31": "Stealth: no attack can be aimed at it. Ruling: it can still block, and effects can choose it.",
    "V32": "Taunt: an adjacent enemy that attacks must aim at it. Ruling: at any one of several; Stealth beats Taunt.",
    "V33": "Flying: its shift can end on any free hex of the land that it is on.",
    "V34": "Teleport N: its shift can end on any free hex up to N away, whatever lies between.",
    "V35": "Menace: it takes two or more to block it.",
    "V36": "Vigilance: attacking does not Sync it. Ruling: it still attacks once a turn.",
    "V37": "Overstrike: damage beyond what drops its blockers goes on to the target.",
}

SWITCHES = (
    Switch("bonus_skill_pays", "V5", "The face-down Skill gives colourless VAZ", ("off", "on")),
    Switch("deck_out_loses", "V10", "Drawing from an empty deck loses", ("off", "on")),
    Switch("portal_reach", "V23", "Where Portals are attacked from", ("on_land", "on_or_next_to_land")),
    Switch("power_recovers", "V26", "Power recovers after each turn", ("off", "on")),
    Switch("portal_overflow", "V28", "Spare damage hits the next Portal", ("off", "on")),
)
