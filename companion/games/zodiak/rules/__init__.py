"""The rules, in the book's order.

    field, terrain      K1, K2          the squares, and a mat's elements
    decks, deck_lists   K3, K4          what makes a deck, and what is left of one
    setting_up          K2, K3          the mat and the first Units
    placing             K3, K25         standing a Unit, and Calling one
    turns, acting       K4 to K9, K39   the order of play, and the question of a turn
    moving              K8, K10, K11    moves
    combat              K12 to K15      attacks
    timing              K16 to K25      when a card or an ability may be activated
    activating          K16 to K18      the actions that do so
    attempts            K16 to K25      their choices, cost and resolution
    hidden_cards        K18, K22        what could be in a hand, or face down
    window              K17, K19        answers
    signs, powers       K26 to K38      sign powers
    endgame             K40 to K44      Dead Position, Stalemate and Sudden Death

They share `position` (a Unit's numbers), `changes` (damage, healing, the Grave), `picks` and `slots`.
"""
