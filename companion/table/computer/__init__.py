"""The computer at a running table, for any face. Nothing here knows a screen.

seating    giving it a seat: its tactics, and a legal deck
memory     its hands and its moves, stored beside the journal
duties     whose answer the open prompt waits for
thinker    the thread on which it thinks, and `thought`, what it hands back
waiting    the moves that players have yet to carry out
sayings    its moves and hints as sentences
player     `table.computer`, which joins these
asking     what is left for the players, on a screen and in JSON
gate       what it makes of the players' own lines and scans
"""
