"""How to play, the rules by topic, and the key."""

from companion.engine.primer import Primer, Term, Topic, numbered

PRIMER = Primer(
    outline=(
        Term("Collect Zombie tokens", "Play to a number of them, or name the winner when you like.", "trophy"),
        Term("Move and buy as usual", "Note what you gain in your ledger. Tableside referees the fights.", "notebook"),
        Term("A Wild wakes a Zombie", "Buying with one brings a Super Zombie out of the bag.", "biohazard"),
        Term("Pick a fight", "Spend a Move Card. Your tier says how many Zombies, and how strong.", "star"),
        Term("Throw two dice each", "You add Upgrades and Chips. A Zombie adds its strength, and wins a tie.", "sword"),
        Term("Win, or pay", "A win earns the token. A loss costs an Upgrade, and your attacks this turn.", "skull"),
    ),
    topics=(
        Topic("The ledger", "notebook", numbered("S", (1, 3))),
        Topic("Picking a fight", "target", numbered("S", (4, 7))),
        Topic("The dice", "dice-multiple", numbered("S", (8, 12))),
        Topic("The result", "sword-cross", numbered("S", (13, 16))),
        Topic("Turns and winning", "trophy", numbered("S", (17, 18))),
    ),
    signs=(
        Term("Strength", "What a Zombie adds to its dice. In a ledger, it is a Weapon Upgrade.", "sword"),
        Term("Tier", "Your tier must be as high as a Zombie's, and as the size of its group.", "star"),
        Term("Zombie", "A Super Zombie in play, or the tokens that a player has collected.", "biohazard"),
        Term("The Nuke", "Its target throws one die, and adds nothing.", "radioactive"),
        Term("A percentage", "The exact chance to win this fight.", "percent"),
        Term("In a fight", "All that the ledger adds to the dice.", "sword-cross"),
        Term("Armor", "An Upgrade. It adds 1 in a fight.", "shield"),
        Term("Momentum", "An Upgrade. It adds 1 in a fight.", "run-fast"),
        Term("One more", "A touch adds one to the ledger.", "plus"),
    ),
    keywords=(
        Term(
            "Upgrade", "Armor, Momentum or Weapon. Each adds 1 in a fight, and a loser gives one up.", "arrow-up-bold"
        ),
        Term("A.I. Chip", "It adds 1 in a fight, and is not lost in a defeat.", "chip", "chips?"),
        Term("The Singularity", "It adds 5 in a fight. Only one player can hold it.", "atom", "singularity"),
        Term("The Nuke", "Its target throws one die, and adds nothing.", "radioactive", "nukes?"),
        Term("Move Card", "An attack spends one.", "shoe-print"),
        Term("Power Card", "It is declared before the dice, and then discarded.", "lightning-bolt"),
        Term("Trait", "A player has one at most. It may set their tier.", "star"),
        Term("Tier", "Your tier must be as high as a Zombie's, and as the size of its group.", "star"),
        Term("Wild", "Buying with one brings a Super Zombie out of the bag.", "asterisk"),
        Term("Group", "Several Zombies that are fought at once, with their strengths added.", "account-group"),
        Term("Before the dice", "It must be declared before the first die lands.", "dice-multiple"),
        Term("Defence", "Your total when another player attacks you.", "shield", "defen[cs]e"),
    ),
)
