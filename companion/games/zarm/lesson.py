"""Learn to play: a team, a move, sitting out, and a kill."""

from companion.engine.lessons import Lesson, Step, Throw
from companion.engine.pointing import Shortcut, Touch

_COACHS_TEAM = (
    "recruit Tide Regent; recruit Salt Slinger; ready; raise life; raise life; raise attack; raise defense; "
    "raise attack; place g3; place g5"
)

LESSON = Lesson(
    opening="map Heron Ford; recruit Barrow King; recruit Crag Archer",
    steps=(
        Step(
            "Lay out a map and two teams",
            "You need a map, a figure for each character, a d20 and a few d6. For this lesson the screen will do, "
            "and nothing goes into your roster.",
        ),
        Step(
            "Touch That is my team",
            "A team is a Leader and up to two more cards. Yours is Barrow King, with Crag Archer.",
            Shortcut("That is my team", "ready"),
            then="raise life; raise attack; raise attack; raise defense; raise life; raise attack",
        ),
        Step(
            "Touch Attack",
            "A new character has points to add to its stats. One is left. Each point of Attack is one more die.",
            Touch("raise attack"),
        ),
        Step("Stand Barrow King on b3", "Each team sets up in its own start area.", Touch("b3")),
        Step("Stand Crag Archer on b5", "Then the Coach does the same.", Touch("b5"), then=_COACHS_TEAM),
        Step(
            "Touch Barrow King",
            "A turn is for one card. Each of its figures may move, and then attack.",
            Touch("b3"),
        ),
        Step(
            "Move it to d3",
            "Steps go along rows and columns. Climbing costs more, and water takes a whole move. An earth creature "
            "defends better on earth.",
            Touch("d3"),
            then="move g5 f5; end",
        ),
        Step(
            "Touch Crag Archer",
            "The Coach has moved Salt Slinger. A card that was used sits out its owner's next turn, so Barrow King "
            "must wait.",
            Touch("b5"),
        ),
        Step("Move it to c5", "Crag Archer has Range 3, and Salt Slinger is four spaces away.", Touch("c5")),
        Step(
            "Touch Salt Slinger",
            "A Range attack needs a clear, straight line. The percentage is the chance to wound.",
            Touch("f5"),
        ),
        Step(
            "Enter 5–20",
            "First the defender throws a d20. It evades on 1 or 2, or on 1 to 4 against a Range attack. Suppose a 12.",
            Throw("5-20"),
        ),
        Step(
            "Enter 2 hits",
            "It did not evade. Throw as many d6 as your Attack, which is 3. Each 4, 5 or 6 is a hit.",
            Throw("2 hits"),
        ),
        Step(
            "Enter 1 block",
            "The defender throws as many d6 as its Defense. Each 5 or 6 is a block.",
            Throw("1 block"),
        ),
        Step(
            "Enter 4–16",
            "2 hits less 1 block takes its last Life. A dying figure rolls a d20 with the Devil. Suppose a 9.",
            Throw("4-16"),
        ),
        Step(
            "That is how ZARM goes",
            "The kill earned Crag Archer 1 XP. Every 3 XP are a level, which it keeps for later games. The last team "
            "on the board wins.",
        ),
    ),
)
