"""Card text.

kits         parts a card's text into attacks and effects, and says which reader has each
vocabulary   the short phrases of the first edition, which `powers` plays
lexicon      ZARM's words in the shared language, with `traits`, `doings`, `phrasing`, `preparing` and `checking`
arena        the board as that language sees it; `rules.effects` carries its verbs out
legends      a map's own kinds of terrain
explaining   what a player is told of it all
"""
