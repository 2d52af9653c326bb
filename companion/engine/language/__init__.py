"""Card text as it is printed: one language under every game, to which each adds its own words in a `Lexicon`.

A cell of text goes through these modules in turn. A sentence is understood only if every word of it is accounted for
and it has just one meaning. Any other is played by hand.

    paragraphs   parts the text into passages, and sets aside flavour, names and explanations in brackets
    naming       puts "this" where a card has its own name
    tokens       makes standard words of a sentence
    matcher      finds every way in which phrases cover those words
    nouns        the phrases for who is meant
    conditions   the phrases for conditions and counted amounts
    steps        the phrases for what happens
    sentences    the phrases for triggers, costs and limits
    wider        freer wordings, for a sentence that those cannot cover
    common       the mechanics that many games share, from which a lexicon picks
    building     small meanings that games make their own phrases from
    sense        settles what "it" means, how long a bonus lasts, and whether the game can play it
    blows        keeps "deal 1 more damage" to the blow that sets it off
    instead      joins a step to the one whose place it takes
    offers       settles how much an opening "you may" covers
    meaning      the data that comes out
    reader       is the way in, joins these up, and gives each edition its own readings
    plain        says that data in our own words

`companion.engine.abilities` plays it.
"""
