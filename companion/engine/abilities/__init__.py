"""Plays card text that `companion.engine.language` has read, in any game.

A game describes its table in a `World`. It tells that world what happens, asks it for bonuses wherever a number
counts, and lets it `settle` whatever was set off. The world calls back to deal damage, move pieces and so on.

    records     what texts keep in a game's state
    table       what a game supplies
    limits      adds to that how often an ability may be used
    bonuses     adds the questions that a game can ask
    world       adds what it tells, and the settling
    selecting   who is meant, whether a condition holds, and what an amount comes to
    performing  carries an ability out
    costs       who can pay a cost, and whether several can all be paid
    choices     the prompts that it asks on the way
    firsts      what has happened so far, for "the first time each turn"
    once_more   the limit on attacks and moves that earn another
    by_hand     the step at which players apply what was not understood
    teaching    makes a card's effect of what they did there
"""
