"""The rules and their actions, in the book's order.

    ledger    S1, S2          what a player holds: `gain`, `take`
    bag       S3              Wild purchases: `wild`, `zombie`
    fight     S4, S12         a fight from Declare to Resolve: `attack`
    targets   S5, S6          who may be attacked, and at what price
    reach     S5              what card text adds to that, or bars
    modify    S7, S11, S12    what comes before the dice: `join`, `use`
    powers    S7              using a card for its printed text
    totals    S8 to S11       the dice and modifiers of both sides
    odds      S13             the chance to win
    resolve   S13 to S16      tokens and defeats: `discard`
    results   S13 to S16      the same where card text has a say
    victory   S17             the end of the game: `finish`
    turns     S18             the course of play: `end`

`slots` says how the actions' lines name cards, groups and players.
"""
