"""The players' library: sheets in and out, decks, and the links from tags to cards."""
