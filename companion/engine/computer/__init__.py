"""A player that is no person. It is handed its chance, and counts positions in place of time.

tactics   what a game adds: a judge of positions, and a dealer for its hidden cards
hands     one seat's hidden cards, and how they follow the game's counts
dealing   a dealer's part, and decks for it
choices   who may answer a prompt, and with what
skills    random, easy, keen and sharp
search    the one search, for sharp and for hints
throws    a roll's outcomes, with their chances
dealt     a whole game with every seat held to its hand, for playtests
"""
