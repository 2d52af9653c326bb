"""Card text: the words that it may use, how it is read, and what it does in a fight.

    playing      decides, for each card, which of the two readers below plays it
    explaining   says what was understood

Short phrases, which are all that a game of the first edition reads:

    vocabulary, reading, effects

Text as it is printed, in the language of `companion.engine.language`:

    terms        the names that readings use
    lexicon      nouns, stats and moments, with `mechanics` (traits and verbs) and `phrases` (the rest)
    parties      settles who is meant, and `timing` when it applies
    playable     turns down what could not be played as written
    revised      what the fifth edition reads differently
    table        the ledgers and the horde as texts see them
    sides        what texts do to the two totals
    paying       keeps a card from paying for two things
    holding_over keeps a gift to a later attack out of the fight under way
    deeds        carries out their orders
"""
