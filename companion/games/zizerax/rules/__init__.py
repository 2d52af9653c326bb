"""The rules, in the book's order.

placing      Z1, Z2, Z5, Z7    a card enters play
turns        Z3, Z14           a turn begins and ends
acting       Z4, Z6, Z7        what every action costs; moving, substituting, exhausting by hand
attacks      Z8, Z16           attacks and abilities
permits      Z4, Z6, Z7        what printed texts change about those actions
front_line   Z9                who stands in it
reach        Z16               who can be aimed at
sums         Z10 to Z13        the arithmetic of an attack
resolution   Z10 to Z13, Z17   its dice, its damage, and the passives that it sets off
rounds       Z18 to Z21        the end of a round, and of the game
deadlock     Z21               the offer of a draw

`steps` says which of them comes next, `slots` how an action names a place, and `odds` what an attack's chances are.
"""
