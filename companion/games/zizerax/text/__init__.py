"""Card text: its words, what they mean, and carrying them out (Z15 to Z17)."""
