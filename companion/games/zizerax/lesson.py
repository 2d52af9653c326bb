"""Learn to play: an army, three actions, and a defence."""

from companion.engine.lessons import UNDO, Lesson, Step, Throw
from companion.engine.pointing import Scan, Shortcut, Touch

_REST_OF_THE_ARMIES = (
    "place f2 Hedge Knight; place f3 Cave Bear; place r1 Thorn Archer; place r2 Drum Boss; place r3 Crossbow Levy; "
    "place f1 Ditch Runner; place f2 Boar Spearman; place f3 Bone Picket; "
    "place r1 Pot Bomber; place r2 Net Tosser; place r3 Storm Hawk"
)

LESSON = Lesson(
    opening="",
    steps=(
        Step(
            "Lay out an army",
            "Shuffle 12 fighters and draw eight. Lay six in two rows of three. The rest go face down, as your "
            "Reserves. You need no cards for this lesson.",
        ),
        Step(
            "Pick Anvil Guard",
            "Tell Tableside each card as you lay it, by its tag or from the list. The lesson lays the other eleven.",
            Scan("Anvil Guard"),
            then=_REST_OF_THE_ARMIES,
        ),
        Step(
            "Touch Hedge Knight",
            "The front rows face each other. A turn is three actions, and each one exhausts the fighter that takes it.",
            Touch("p1 f2"),
        ),
        Step(
            "Try to attack Net Tosser",
            "What Hedge Knight can reach is lit. See what happens if you break a rule.",
            Touch("p2 r2"),
            refused_by="Z8",
        ),
        Step(
            "Touch Boar Spearman",
            "A melee attack reaches only the front line. Tableside always names the rule, and nothing is lost.",
            Touch("p2 f2"),
        ),
        Step(
            "Enter a roll of +1",
            "The attacker throws four Fudge dice, and adds them to its attack of 6. Suppose that they come to +1.",
            Throw("+ + 0 -"),
        ),
        Step(
            "Enter 2 pluses",
            "That makes 7. The defender throws four too, and only its pluses count. Suppose that there are two.",
            Throw("2 pluses"),
        ),
        Step(
            "Touch Thorn Archer",
            "7 − 2 is 5 damage, and Boar Spearman has 1 health left. Wounds heal when the turn ends, so finish it now.",
            Touch("p1 r1"),
        ),
        Step(
            "Touch Boar Spearman",
            "A ranged fighter reaches any place from any place. The percentage is the chance to defeat the target.",
            Touch("p2 f2"),
        ),
        Step(
            "Enter a roll of +1",
            "Thorn Archer's text gives it +1 attack in the rear. Tableside adds such bonuses by itself.",
            Throw("+ 0 0 0"),
            then="roll 0 0 0 -",
        ),
        Step(
            "Touch Drum Boss",
            "The Coach threw no plus. Damage greater than its health defeats a fighter. You have one action left.",
            Touch("p1 r2"),
        ),
        Step(
            "Touch War Drums",
            "An ability takes an action too. So do moving to a neighbouring place and substituting a Reserve.",
            Shortcut("War Drums", spot="p1 r2 ability 1"),
        ),
        Step(
            "Touch Undo",
            "That was wasted: its bonus ended with your turn. Undo takes back anything, one input at a time.",
            UNDO,
        ),
        Step(
            "Touch End turn",
            "You may stop early, which keeps Drum Boss ready. The Coach then fills the gap from the Reserves.",
            Shortcut("End turn", "end"),
            then="place f2 Hill Brute; attack f2 f1; roll 0 0 0 0",
        ),
        Step(
            "Enter 1 plus",
            "Hill Brute attacks Anvil Guard with 8. Throw for its defence. Its block of 2 counts against every attack.",
            Throw("1 plus"),
        ),
        Step(
            "That is how Zizerax goes",
            "Once a player has no ready fighter, all become ready again. Whoever has no fighter and no Reserve is "
            "out, and the last one left wins.",
        ),
    ),
)
