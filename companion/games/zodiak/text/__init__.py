"""Card text: its `vocabulary`, how `texts` are read, which are `in_play`, and their `effects`."""
