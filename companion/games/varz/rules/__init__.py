"""The rules, in the book's order.

    decks, deck_lists   V1, V2      what makes a deck, and which cards a list has left
    lands               V3          the board
    setting_up          V3 to V6    Heroes, who starts, the mulligan
    showing             V2 to V9    cards that are named as they come into sight
    turns, main_phase   V7 to V11   the phases
    costs, paying       V5, V12     VAZ
    casting             V13 to V15  playing a Spell, with Flash (V30)
    window              V16         answering one
    abilities           V11, V17    using a card, and V-Sync (V18)
    changes             V19, V20    damage, and entering, moving and leaving play
    shifting            V21         with Flying and Teleport (V33, V34)
    attacking           V22 to V24  with Stealth, Taunt and Vigilance (V31, V32, V36)
    blocking            V25         with Menace (V35)
    fighting            V26 to V28  with Overstrike (V37)
    ending              V29         defeat and draws

All of them read the table through `position`.
"""
