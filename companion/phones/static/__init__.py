"""The scripts and styles, served as they are."""
