"""How cards word each of Zizerax's mechanics. `lexicon` puts these together."""
