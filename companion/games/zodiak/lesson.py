"""Learn to play: two moves, an Enchantment, and an attack that earns a level."""

from companion.engine.lessons import Lesson, Step
from companion.engine.pointing import END_TURN, Scan, Shortcut, Touch

_COACHS_UNITS = (
    "place d12 Vesper; place a12 Barrow Knight; place h12 Moon Crab; place e12 Kestrel; place b12 Stingtail; "
    "place c12 Echo; place f12 Reverb"
)

LESSON = Lesson(
    opening="mat Ember Ford; place d1 Solmane; place c1 Ash Rider; place a1 Kilnback; place h1 Brass Lion; "
    "place e1 Flint Archer; place b1 Ewe Mother",
    steps=(
        Step(
            "Lay out the mat and your Units",
            "Each player stands a Hero, two Guards, two Paladins and two Monks on their own edge, and shuffles 30 "
            "Enchantments. Here the screen will do.",
        ),
        Step(
            "Pick Cinder Nun",
            "Six of yours stand already. Tell Tableside the last one, by its tag or from the list.",
            Scan("Cinder Nun"),
        ),
        Step(
            "Stand it on g1",
            "Your edge is your Summoning Line. Once the Coach has set up, each of you draws four cards.",
            Touch("g1"),
            then=_COACHS_UNITS,
        ),
        Step(
            "Touch Solmane, your Hero",
            "A turn opens with drawing a card. Then you may move three Units, and activate three Enchantments.",
            Touch("d1"),
        ),
        Step(
            "Move it to d4",
            "A Hero moves like a queen, a Guard like a rook and a Monk like a bishop, as far as its Agility.",
            Touch("d4"),
        ),
        Step("Touch Ash Rider", "Ash Rider is a Paladin.", Touch("c1")),
        Step("Move it to d3", "A Paladin jumps like a knight, once for each full 3 of Agility.", Touch("d3")),
        Step(
            "Touch Play a card",
            "Tableside counts your hand, but never knows it. You name a card only when you play it.",
            Shortcut("Play a card", spot="pile play 1"),
        ),
        Step("Pick Comet Blade", "Suppose that you hold this Equipment. It adds 20 damage.", Scan("Comet Blade")),
        Step("Touch Solmane", "Equipment is carried by one Unit, and its card lies in your Zone.", Touch("d4")),
        Step(
            "Touch End turn",
            "No foe is in Range yet. A player who ends a turn with more than five cards discards down to five.",
            END_TURN,
            then="move e12 e8; lay; end",
        ),
        Step(
            "Touch Solmane",
            "The Coach has brought Kestrel forward, and set a card face down. It might be a Trap.",
            Touch("d4"),
        ),
        Step("Move it to d7", "Solmane has Range 1, so it must stand beside its target.", Touch("d7")),
        Step("Touch Solmane again", "Each Unit may attack once in a turn, whether it has moved or not.", Touch("d7")),
        Step(
            "Touch Kestrel",
            "There are no dice. Maul does 40, Comet Blade adds 20, and Kestrel is weak to Fire, for 20 more.",
            Touch("e8"),
        ),
        Step(
            "Touch No answer",
            "The attack waits, in case the Coach turns up the set card. In a game, just playing on does the same.",
            Shortcut("No answer", "pass"),
        ),
        Step(
            "That is how Zodiak goes",
            "Kestrel is destroyed, so Solmane rises to level 2. Your Units' star signs give you powers too. Destroy "
            "the other Hero to win.",
        ),
    ),
)
