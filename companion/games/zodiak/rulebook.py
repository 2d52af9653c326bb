"""The rules in Tableside's words, as the screen and the manual give them, and the house rules."""

from companion.engine.house_rules import Switch

RULEBOOK = {
    "K1": "The field has 96 squares of 1.5 inches. Ruling: the files are a to h and the ranks 1 to 12; rank 1 is the "
    "first seat's Summoning Line, and rank 12 the second's.",
    "K2": "The mat gives some squares an element, and its text says what they do to the Units on them.",
    "K3": "Each player stands a Hero, two Guards, two Paladins and two Monks on their Summoning Line, as they like, "
    "and may keep 13 more Units on the Bench. Ruling: a benched Unit has no name until it is Called.",
    "K4": "A deck holds 30 Enchantments, of which six at most are Unit Calls. The players settle who starts, and each "
    "draws four.",
    "K5": "A turn runs through Draw, Action 1, Combat, Action 2 and End. The first attack opens Combat, which comes "
    "only once; a move or a level 1 card then opens Action 2. Ruling: so does setting a card, or a sign power.",
    "K6": "A turn begins with drawing a card. Ruling: the very first turn too, and an empty deck gives nothing and "
    "loses nothing.",
    "K7": "A player who ends their turn with more than five cards discards down to five.",
    "K8": "Three Units may move in a turn, counting both Action phases. Ruling: none moves twice.",
    "K9": "A player activates at most three Enchantments in their own turn. Ruling: setting one face down is free.",
    "K10": "A Hero moves like a queen, a Guard like a rook and a Monk like a bishop, no farther than its Agility. "
    "Ruling: only over and onto empty squares.",
    "K11": "A Paladin jumps like a knight. Ruling: one jump for each full 3 of Agility, and always at least one, each "
    "landing on an empty square.",
    "K12": "Ruling: a Unit attacks once in Combat, along a clear rank, file or diagonal, no farther than its Range. "
    "The attack fails if an answer takes either Unit off its square, or forbids it, or puts it out of reach.",
    "K13": "A Unit must have reached an attack's level. The damage is its number with all effects and the mat, 20 less "
    "if the target resists the attacker's element, 20 more if it is weak to it, and never under 0.",
    "K14": "A Unit with no HP left goes to the Grave. Ruling: its Equipment is discarded, and losing a bonus to HP "
    "can be what ends it.",
    "K15": "A Unit rises a level, up to 3, for each foe that its attack or the attack's effect destroys, and has that "
    "level's numbers and attacks. Ruling: it keeps its damage, nothing hits a destroyed Unit again, and damage that "
    "comes later, such as Poison's, earns no level.",
    "K16": "A card or ability of level 1 is for its owner's Action phases, one of level 2 for either player's turn, "
    "and one of level 3 can also answer an Enchantment or ability. Ruling: each ability works once a turn.",
    "K17": "Combat allows only levels 2 and 3. Ruling: both sides may act between an attack's declaration and its "
    "damage.",
    "K18": "In the opponent's turn a player can activate any number of cards, but only from their Zone. Ruling: any "
    "Enchantment may be set face down for that.",
    "K19": "Ruling: the last answer resolves first. A player does not answer their own card or ability.",
    "K20": "A Normal card or Unit Call is discarded as it is played. Equipment, Artifacts, Continuous cards and Traps "
    "lie in the Zone. Ruling: a Trap with no number of turns leaves once it has acted.",
    "K21": "Ruling: a Zone has five places. The Equipment of one Unit stacks in one, and so do all Artifacts; other "
    "cards take one each. From a full Zone its owner may discard to make room.",
    "K22": "A Trap is set face down, and has to wait. Ruling: it is live from the next turn, whoever's that is. "
    "Tableside learns its name, and checks it, only when it is turned up.",
    "K23": "A card with a number of turns is discarded after that many of its owner's, but a Continuous card stays. "
    "Ruling: the turn in which it is played is the first.",
    "K24": "A cost is paid before the card acts. Ruling: it stays paid if the card is cancelled.",
    "K25": "A Unit Call, or an ability to that effect, brings a Unit from the Bench. Ruling: it takes an empty square "
    "of its Summoning Line, and is never a Hero.",
    "K26": "Opposed signs on one side of the field stop its sign powers: Aries and Libra, Taurus and Scorpio, Gemini "
    "and Sagittarius, Cancer and Capricorn, Leo and Aquarius, Virgo and Pisces. Ruling: they stop all twelve. A "
    "power needs a Unit of its sign, belongs to the own Action phases unless it answers an attack, and cannot itself "
    "be answered.",
    "K27": "Aries, once a turn: give up another of your Units, and an Aries heals. Ruling: not the Hero, and the "
    "Aries doubles the HP that it has, up to full.",
    "K28": "Gemini, once a turn: a Gemini adds the stats of another of its class for the turn, in which the lender "
    "does not move, attack or heal. Ruling: nor may it have done so, and the stats are HP left, Agility and Range.",
    "K29": "Libra, at will: discard a card to look at the opponent's hand. Tableside shows nothing of it.",
    "K30": "Cancer, once a game for each: it takes the damage of an attack or a card for another of your Units, "
    "from anywhere. Ruling: it answers the opponent's attack, Enchantment or ability, whose other effects stay with "
    "their target.",
    "K31": "Taurus, once a game: one of your Units steps to an empty square beside it. That is none of the three "
    "moves.",
    "K32": "Leo, once a turn, with a Leo Hero: discard a card to Call a Leo from the Bench. Not in a Stalemate. "
    "Ruling: nor in Sudden Death.",
    "K33": "Virgo, once a game, with exactly one Virgo: destroy any Unit that is no Hero. Nobody gains a level. "
    "Ruling: a power is no card's effect, so no text that guards against effects stops it.",
    "K34": "Scorpio, once a game, with two Scorpios or more: one of your Units returns from the Grave to the Summoning "
    "Line. Ruling: at level 1, with full HP; its once-a-game powers stay spent.",
    "K35": "Sagittarius: a Sagittarius may double its Agility for its first move. Ruling: the printed number is "
    "doubled, and no bonus or penalty changes the result.",
    "K36": "Capricorn, once a game, with a Capricorn Hero: draw a card, or have the opponent discard one. Not in a "
    "Stalemate or in Dead Position. Ruling: nor in Sudden Death.",
    "K37": "Aquarius, once a turn, with an Aquarius Hero: give up another of your Units to end a battle. Ruling: that "
    "is the one attack that has been declared on you.",
    "K38": "Pisces, once a game: discard an active card from your Zone, and nobody activates a Zone card for two "
    "turns. Ruling: this one and the next; that bars new cards that would lie there, and those in force go on.",
    "K39": "Whoever destroys the other's Hero wins. Ruling: if both fall together, it is a draw.",
    "K40": "A player with only the Hero on the field is in Dead Position, and loses unless they Call a Unit or win "
    "within three of their turns. Ruling: the count starts with the next turn that they begin.",
    "K41": "They may take the advance instead: three cards at once, good only for a Call, and a loss unless they Call "
    "or win in that turn. With no Unit Call among them they keep one. Ruling: it is offered in the first of the "
    "three turns, and after a Call the rest are discarded.",
    "K42": "Two lone Heroes are a Stalemate, which replaces Dead Position. Each player draws five and must play every "
    "Unit Call among them. If both Call, play goes on; if one does, the other is in Dead Position; if neither, they "
    "keep the cards for Sudden Death. Ruling: an empty Bench means no Call, these Calls cannot be answered, and "
    "unless Sudden Death follows the other cards are discarded.",
    "K43": "A Stalemate does not put a player in Dead Position who has been in it before. Ruling: they play on with no "
    "countdown.",
    "K44": "In Sudden Death the Heroes meet in the centre, each must attack in its turn, and the last one wins. Any "
    "Enchantment can be played from hand or Zone, whatever its level. Ruling: they stand fast on d6 and d7, and five "
    "turns each with no damage is a draw.",
}

SWITCHES = (
    Switch("first_seat", "K4", "The seat that starts", ("1", "2")),
    Switch("paladin_jumps", "K11", "A Paladin's jumps", ("by_agility", "one")),
    Switch("attack_lines", "K12", "The lines of an attack", ("eight", "as_it_moves")),
    Switch("level_up_heals", "K15", "A new level heals", ("off", "on")),
    Switch("zone_size", "K21", "Places in a Zone", ("5",), range(1, 10)),
    Switch("sign_conflict", "K26", "Powers that opposed signs stop", ("all", "pair")),
)
