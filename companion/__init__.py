"""Tableside: a referee that sits beside the mat."""
