"""What screens show of a game, and what touches, scans and edits do to it."""
