"""The phrases from which the editor builds an effect."""

PHRASES = (
    (
        "When",
        (
            "Once per turn,",
            "Once per game,",
            "When this Unit attacks,",
            "When this Unit is attacked,",
            "When this Unit is Called,",
            "When this Unit destroys a foe,",
            "When this Unit is destroyed,",
            "When a foe attacks,",
            "At the start of your turn,",
            "At the end of your turn,",
        ),
    ),
    (
        "Do",
        (
            "deal # damage to a foe.",
            "deal # damage to each adjacent foe.",
            "heal one of your Units for #.",
            "destroy a non-Hero foe.",
            "push a foe back # squares.",
            "move one of your Units up to # squares.",
            "give one of your Units +# damage this turn.",
            "draw # cards.",
            "your opponent discards # cards.",
            "look at your opponent's hand.",
            "Call a Unit.",
        ),
    ),
    (
        "Always",
        (
            "This Unit deals # more damage.",
            "This Unit takes # less damage.",
            "This Unit gets +# Agility.",
            "This Unit gets +# Range.",
            "This Unit can move through other Units.",
            "This Unit can attack twice each turn.",
            "Adjacent friends get +# damage.",
            "Your Units get +# damage.",
        ),
    ),
)
