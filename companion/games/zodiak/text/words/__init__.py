"""The mechanics that Zodiak can play, each with the ways in which cards put it."""
