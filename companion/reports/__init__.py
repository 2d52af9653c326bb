"""Things to read and print: a game's log, and cards."""
