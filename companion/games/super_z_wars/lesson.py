"""Learn to play: a ledger, a fight that is won, one that is lost, and The Nuke."""

from companion.engine.lessons import Lesson, Step, Throw
from companion.engine.pointing import END_TURN, Scan, Shortcut, Touch

LESSON = Lesson(
    opening="",
    steps=(
        Step(
            "Lay out the board game",
            "Put the Super Zombies in a bag, and take two dice. You move and buy as usual; Tableside referees the "
            "fights. You need nothing for this lesson.",
        ),
        Step(
            "Touch Weapon",
            "Suppose that you have bought a Weapon Upgrade. Note it in your ledger. Each Upgrade adds 1 in a fight.",
            Touch("p1 weapon"),
        ),
        Step("Touch Move", "An attack spends a Move Card, so note one of those too.", Touch("p1 move")),
        Step(
            "Touch Wild used",
            "Whoever buys with a Wild brings a Super Zombie out of the bag.",
            Shortcut("Wild used", "wild"),
        ),
        Step("Pick Alley Shuffler", "Draw a token, and tell Tableside which it is.", Scan("Alley Shuffler")),
        Step(
            "Touch Alley Shuffler",
            "You start at tier 1, so you may take on one Zombie of tier 1. The percentage is your chance to win.",
            Touch("attack Alley Shuffler"),
        ),
        Step(
            "Enter a roll of 8",
            "You throw two dice, and add 1 for your Weapon. Suppose that they come to 8.",
            Throw("5 3"),
        ),
        Step(
            "Enter a roll of 6",
            "That makes 9. The Zombie throws two dice, and adds its strength of 1. It would win a tie.",
            Throw("4 2"),
        ),
        Step(
            "Touch End turn",
            "9 beats 7, so its token is yours. Now the Coach buys Armor, and attacks a stronger Zombie.",
            END_TURN,
            then="gain armor; gain move; wild; zombie Drain Lurker; attack Drain Lurker; roll 3 2; roll 4 4",
        ),
        Step(
            "Give up the Coach's Armor",
            "The Coach lost, 6 to 11. A loser gives up an Upgrade, and cannot attack again in that turn.",
            Touch("discard Armor Upgrade"),
            then="end; gain move",
        ),
        Step(
            "Touch The Nuke",
            "It is your turn, and the lesson has given you a Move Card. Suppose that you also buy The Nuke.",
            Touch("p1 nuke"),
        ),
        Step("Touch Drain Lurker", "A Zombie stays in play until somebody beats it.", Touch("attack Drain Lurker")),
        Step(
            "Use The Nuke",
            "Cards are declared before the first die lands. The Nuke leaves its target one die, and no strength.",
            Shortcut("The Nuke", "use The Nuke"),
        ),
        Step(
            "Enter a roll of 5",
            "Even a poor roll may do now. Suppose that the dice come to 5.",
            Throw("3 2"),
            then="roll 4",
        ),
        Step(
            "That is how the fights go",
            "6 beats 4, for a second token. Name the winner from the menu when you like, or set a number of tokens "
            "as a house rule.",
        ),
    ),
)
