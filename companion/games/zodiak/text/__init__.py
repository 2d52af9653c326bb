"""Card text. A cell is read in one of two ways, and never in both.

    vocabulary, texts       the short fixed phrases, which are all that a game of the first edition reads
    in_play, effects        which of those are in play, and what they do

    lexicon, phrases        Zodiak's words in the shared language, which reads every other cell
    playable, reading       what it turns down, and what it reads for itself
    table, deeds            that language's questions about the field, and its verbs
    uses                    activating a card or an ability that is written in it

`explaining` says what was understood either way, and `offered` has the phrases that the editor builds with.
"""
