"""Knows cards by sight.

`outlines` and `features` guess where a card may lie, `gallery` says which it may be, `likeness` lays that card's
picture over it and compares the two, and `lookalikes` settles between cards that are nearly the same. `reader` does all
of that for one picture, and `watcher` for a marked area over time.
"""
