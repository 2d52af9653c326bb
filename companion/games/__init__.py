"""One package a game, each found through the `tableside.games` entry point."""
