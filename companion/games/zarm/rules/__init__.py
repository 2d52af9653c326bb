"""The rules, in the book's order. Each module declares the actions of its section.

Teams and characters
    teams        M1 to M3       the map and the teams: map, recruit, ready
    placing      M1, M32        standing a figure in its start area: place
    growth       M3 to M5       a character's XP and points
    experience   M3 to M5, M34  earning and spending them in a game: raise
    campaign     M6, M7         keeping them between games
A turn
    turns        M8, M13, M31   the course of a game, and where a turn begins and ends: end
    order        M8 to M11      which cards may act
    acting       M8, M12        what a card's figures may still do: activate, extract
Movement
    reach        M14 to M17     how far a figure can go
    routes       M18, M19       its safest paths
    moving       M14, M18, M19  move, via
Attacks
    aiming       M20 to M24     whom an attack can reach
    attacks      M23 to M27     its rolls, damage and effects: attack
    odds         M25 to M30     how many dice it takes, and its chances
    uncounted    M36            the text that those chances leave out
    harm         M27, M30       losing and regaining Life
Card text
    abilities    M36            what a figure can use
    using        M36            ability
    striking     M36            the attacks that it makes
    effects      M36, M37       what its verbs do
    by_hand      M36            hand xp, hand terrain
    shifting     M14, M36       walking, pushing and pulling
Death
    deaths       M4, M32 to M35 the Devil's roll, and rebirth: reborn, decline

`maps` is the ground that they are played on, and `rolls` words the throws.
"""
