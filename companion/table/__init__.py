"""One running game joined to its devices: observations in, updates out."""
