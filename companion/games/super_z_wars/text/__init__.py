"""Card text: the words that it may use, how it is read, and what it does in a fight."""
