"""How to play, the rules by topic, and the key."""

from companion.engine.primer import Primer, Term, Topic, numbered

PRIMER = Primer(
    outline=(
        Term(
            "Break a land, or the Hero", "Destroy all four Portals of one land, or take the Hero's last Life.", "trophy"
        ),
        Term("Level Up", "Each turn, Unsync your cards, add two Skills, and draw a card.", "chevron-triple-up"),
        Term("Pay with Skills", "Syncing a Skill gives 1 VAZ of its colour, to pay for a Spell.", "rhombus"),
        Term(
            "Summon and shift",
            "A Spil enters on your land, shifts a hex a turn, and attacks from its second.",
            "creation",
        ),
        Term("Attack and block", "Both deal their Power. Damage lowers Power, and a Spil with none drops.", "sword"),
        Term(
            "Answer with a Slash",
            "The other player may answer a Spell or an attack. The last card acts first.",
            "lightning-bolt",
        ),
    ),
    topics=(
        Topic("Setting up", "hexagon-multiple", numbered("V", (1, 6))),
        Topic("A turn", "refresh", numbered("V", (7, 13))),
        Topic("Spells and Sync", "lightning-bolt", numbered("V", (14, 20))),
        Topic("Shifting and attacking", "sword", numbered("V", (21, 26))),
        Topic("Damage and winning", "trophy", numbered("V", (27, 29))),
        Topic("Keywords", "tag-text", numbered("V", (30, 37))),
    ),
    signs=(
        Term("Power", "The damage that it deals. A Spil drops when it has none left.", "sword"),
        Term("Life", "What a Hero can take. On a Portal it is Shield Life.", "heart"),
        Term("VAZ", "What a Spell costs, or the colour that a Skill gives.", "rhombus"),
        Term("Level", "The number of Skills in the Holder, or the least that a card needs.", "chevron-triple-up"),
        Term("Synced", "It cannot attack, shift, block or pay until its owner's next turn.", "sleep"),
        Term("Drops", "This attack would drop the Spil, or destroy the Portal.", "skull"),
        Term("Hero", "It never leaves play.", "crown"),
        Term("V face", "The Hero has V-Synced.", "crown-circle"),
        Term("Home", "The hex of a Hero.", "crown-outline"),
        Term("New", "It was summoned in this turn, so it cannot attack.", "timer-sand"),
        Term("Portals left", "How many are stacked on this land.", "layers"),
        Term("First player's land", "Their Spils are summoned here.", "square-rounded-outline"),
        Term("Second player's land", "Their Spils are summoned here.", "circle-outline"),
        Term("Hand", "How many cards a player holds.", "hand-back-left"),
        Term("Deck", "How many Spells are left to draw.", "cards"),
        Term("Red Skill", "In the Holder, each colour has its own icon. A Synced Skill is dim.", "fire"),
        Term("Blue Skill", "It gives 1 Blue VAZ.", "water"),
        Term("Green Skill", "It gives 1 Green VAZ.", "leaf"),
    ),
    keywords=(
        Term("Flash", "It can be played in answer, like a Slash.", "lightning-bolt"),
        Term("Stealth", "No attack can be aimed at it.", "eye-off"),
        Term("Taunt", "An adjacent enemy that attacks must aim at it.", "flag"),
        Term("Flying", "It can shift to any free hex of the land that it is on.", "cloud"),
        Term("Teleport", "It can shift that many hexes, whatever lies between.", "creation"),
        Term("Menace", "It takes two or more to block it.", "exclamation-thick"),
        Term("Vigilance", "Attacking does not Sync it.", "eye"),
        Term("Overstrike", "Damage beyond what drops its blockers goes on to the target.", "run-fast"),
        Term(
            "Sync", "Turn it sideways. It is used up until its owner's next turn.", "sleep", "(?<!v-)sync(?:s|ed|ing)?"
        ),
        Term("Unsync", "Turn it upright, so that it can be used again.", "weather-sunny", r"unsync\w*"),
        Term("V-Sync", "Once, on its condition, the Hero turns to its stronger face.", "crown"),
        Term("Drop", "A Spil goes to the Abyss. That sets off its Dropped ability.", "skull", "drop(?:s|ped)?"),
        Term("Abyss", "The pile of dropped Spils and spent Spells.", "grave-stone"),
        Term("Banish", "Out of the game, past the Abyss, with no Dropped ability.", "exit-run", r"banish\w*"),
        Term("Spil", "A creature, which stands on a hex and fights.", "star-four-points"),
        Term("Spell", "A Spil, a Command or a Slash.", "cards"),
        Term("Command", "A Spell for your own Main phase, and never an answer.", "script-text"),
        Term("Slash", "A Spell that can also answer a Spell or an attack.", "lightning-bolt", "slash(?:es)?"),
        Term("Portal", "One of the four that guard a land. Losing all four loses the game.", "shield"),
        Term("Shift", "Move to a free hex beside it, once in a turn.", "shoe-print", r"shift\w*"),
        Term("VAZ", "What pays for Spells. A Skill gives 1 of its colour when it Syncs.", "rhombus"),
        Term("Holder", "The row of your Skills. Their number is your level.", "chevron-triple-up"),
    ),
)
