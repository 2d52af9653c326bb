"""The rules in Tableside's words, as the screen and the manual give them, and the house rules."""

from companion.engine.errors import Refusal
from companion.engine.house_rules import Switch

RULEBOOK = {
    "M1": "A team has one Leader and up to two more cards, and sets up in its own start area. Ruling: a Lord is a "
    "Leader, a character plays for one team only, and figures that do not fit stand as near to the area as they can.",
    "M2": "Unless its card prints another number, a character has 1 in Life, Defense, Range, Attack and Special "
    "Attack, and 2 in Movement. A Leader has Movement 3.",
    "M3": "A new character adds points to its stats: 4 for a Leader or Lord, 3 for a Champion and 1 for any other.",
    "M4": "A kill is worth 1 XP to the card that made it, and a Leader is worth 3. Every 3 XP are a level. Ruling: a "
    "level is 1 more in any stat, chosen straight away.",
    "M5": "A Leader never gains a level. Ruling: it earns no XP either.",
    "M6": "A character takes its XP and levels from game to game, in the roster. Undoing, correcting or deleting a "
    "game puts the roster right.",
    "M7": "Ruling: Pity Points are granted by hand. Each counts as 1 XP, and is named in the log.",
    "M8": "Turns go round in seat order. Ruling: a turn is for one card, and each of its figures may move and then "
    "attack. A card is used once it has done anything, or its being chosen has set a text off.",
    "M9": "Once used, a card sits out the next turn of its owner.",
    "M10": "One other card that is not sitting out may have a turn just before the Leader has its own. By a house "
    "rule it must, whenever there is such a card.",
    "M11": "Ruling: if a team's cards are all sitting out, its Leader may act. With no Leader, any of them may.",
    "M12": "Figures can extract from the board, and a Leader only as the last of its team. The book does not say how. "
    "Ruling: with extraction switched on, a figure in its own start area leaves the game alive instead of moving.",
    "M13": "Ruling: the winner is the last team to have a figure on the board.",
    "M14": "A figure takes steps along rows and columns, as far as its Movement. Ruling: it may turn and pass "
    "through friends, never through enemies, and it stops on an empty space.",
    "M15": "Ruling: a step costs 1 more for every level that it climbs, and nothing more downward. With wings, every "
    "step costs 1.",
    "M16": "A water creature has 1 more Movement for a move that starts in water, ends in it or crosses it.",
    "M17": "Any other figure spends its whole move on a single step into or out of water. Ruling: that includes a "
    "step from water to water, and a winged figure may fly across without landing.",
    "M18": "A figure that leaves a space beside an enemy rolls a d20, and gets away on 1–10. If it fails, the enemy "
    "makes a plain attack, which earns no XP. Ruling: each enemy is rolled for once in a move, the attack cannot be "
    "evaded, and a figure that survives completes its move.",
    "M19": "Only the end of a move is given. Tableside takes the path that is best for the mover, and asks when no "
    "path is best in every way.",
    "M20": "An attack that is not a Range attack reaches an adjacent enemy. Ruling: adjacent always means sharing a "
    "side, and every figure has a plain attack of this kind.",
    "M21": "A Range attack goes along a row, a column or a diagonal, and never at an adjacent figure. A diagonal "
    "space takes 2 Range and any other takes 1. Ruling: any figure on the way blocks it.",
    "M22": "A Range attack may cover one water space at most. Ruling: the space of the target is counted, and that "
    "of the shooter is not.",
    "M23": "A special attack works on a d20 of 10–14, and each may be tried once in a turn. If it fails, the figure "
    "may still make another attack. Special Attack multiplies what the card says it does.",
    "M24": "A figure that stands in fire cannot make a special attack.",
    "M25": "The defender starts with a d20, and evades on 1–2, or on 1–4 against a Range attack. An attack that is "
    "evaded has no effect at all.",
    "M26": "The attacker throws as many d6 as its Attack, and then the defender as many as its Defense. Ruling: 4–6 "
    "is a hit, 5–6 is a block, symbol dice are entered as a count, and with no hit the defender need not throw.",
    "M27": "An attack does damage, and has its effects, only with more hits than blocks. Ruling: the damage is the "
    "difference, and each figure of a card has the card's full Life. Losing all of it kills.",
    "M28": "The attacker has 1 more die if it stands higher than its target, and 1 more as a fire creature in fire.",
    "M29": "The defender has 1 more die as a water creature in water, or as an earth creature on earth.",
    "M30": "Damage of 2 or more is 1 less to an earth creature. Ruling: only while it stands on earth.",
    "M31": "At the close of its owner's turn, a figure in fire loses 1 Life, unless it is a fire creature or walked "
    "in during that turn.",
    "M32": "A figure that would die rolls a d20 with the Devil. On 1–3 it goes to the first row of its start area "
    "with 1 Life. On 17–20 it dies and its card loses its unspent XP, but no level. On anything else it just dies. "
    "Ruling: a full first row gives way to the nearest empty space, and a survivor is worth no XP.",
    "M33": "A card with reborn may return. For the rest of the game it has Life 1, Defense 1, and the Attack and "
    "Special Attack that it began with. Ruling: this is offered whenever one of its figures dies, can be taken once, "
    "and brings back all its dead figures, placed as in M32.",
    "M34": "After being reborn a card earns no XP, unless one of its figures was still alive.",
    "M35": "A dead Leader may be reborn, as one figure, when no other card of its team is on the board. On its own it "
    "acts in every turn. Ruling: this can happen once, and is offered before M13 ends the game.",
    "M36": "Ruling: a card's text beats these rules. An ability is used in place of its figure's attack, unless it "
    "says otherwise, is once per turn, or gives that figure a bonus for the turn. One marked special takes the d20 of "
    "M23. An ability cannot be evaded, and a kill by it is its card's.",
    "M37": "Ruling: in a card's text, “this” is each of its figures. A bonus that they give others counts once, and "
    "what does not speak of “this” happens once for the card.",
}

SWITCHES = (
    Switch("campaign", "M6", "XP and levels go into the roster", ("on", "off")),
    Switch("leader_escort", "M10", "Another card acts before the Leader", ("optional", "required")),
    Switch("extraction", "M12", "Figures may extract", ("off", "on")),
    Switch("hit_on", "M26", "A d6 hits from", ("4",), range(2, 7)),
    Switch("block_on", "M26", "A d6 blocks from", ("5",), range(2, 7)),
    Switch("earth_armour", "M30", "Earth creatures take less damage", ("on_earth", "always")),
)


def waivable(rule: str, message: str) -> Refusal:
    """A refusal that the players may overrule."""
    return Refusal(rule, message, waivable=True)
