"""Learn to play: Skills, a Spil, and an attack on a Portal."""

from companion.engine.lessons import Lesson, Step
from companion.engine.pointing import END_TURN, Scan, Shortcut, Touch

LESSON = Lesson(
    opening="hero Pyrra; hero Marrow; portal Oak Gate; portal Oak Gate; portal Oak Gate; portal Oak Gate; "
    "roll 6; roll 1; first; keep; keep",
    steps=(
        Step(
            "Lay out the lands",
            "Each player stands a Hero at home, stacks four Portals on each of two lands, shuffles Spells and Skills "
            "apart, and draws five. Here the screen will do.",
        ),
        Step(
            "Pick Ember",
            "A turn opens with Level Up: two Skills go into your Holder. Name the first, and the lesson adds another.",
            Scan("Ember"),
            then="skill Ember",
        ),
        Step(
            "Touch the hex c4",
            "Two Skills make your Hero level 2, and you draw a card. A Spil is summoned onto a free hex of your lands.",
            Touch("c4"),
        ),
        Step(
            "Pick Cinder",
            "Suppose that you hold it. It costs 1 Red VAZ. Turning a Skill sideways, or Syncing it, gives 1 VAZ.",
            Scan("Cinder"),
        ),
        Step(
            "Touch No answer",
            "A Spell waits, since the Coach could answer with a Slash. In a game, just playing on does the same.",
            Shortcut("No answer", "pass"),
        ),
        Step("Touch Cinder", "A Spil cannot attack in the turn of its summoning, but it can shift.", Touch("c4")),
        Step("Shift it to c5", "A shift is one step, once a turn. This one goes onto the Coach's land.", Touch("c5")),
        Step(
            "Touch End turn",
            "The Coach will summon a Spil. Then your Skills Unsync, and the lesson plays your next Level Up.",
            END_TURN,
            then="skill Ripple; skill Ripple; summon a6 Otter; end; skill Ember; skill Ember",
        ),
        Step(
            "Touch Cinder",
            "A Spil attacks a Spil or a Hero beside it, or the Portals of the enemy land that it stands on.",
            Touch("c5"),
        ),
        Step(
            "Try to attack the Portal on b6",
            "That one belongs to the Coach's other land. See what happens if you break a rule.",
            Touch("b6"),
            refused_by="V23",
        ),
        Step(
            "Touch the Portal on d5",
            "Tableside always names the rule. Cinder's Power of 2 is enough for this Portal's Shield Life of 2.",
            Touch("d5"),
        ),
        Step(
            "Touch No answer",
            "Attacking Syncs the attacker. A ready Spil beside it or its target could block, but Otter is too far off.",
            Shortcut("No answer", "pass"),
            then="portal Iron Gate",
        ),
        Step(
            "That is how VARZ goes",
            "The Portal is gone, and the next is turned up. Destroy all four Portals of one land, or take the other "
            "Hero's last Life, to win.",
        ),
    ),
)
