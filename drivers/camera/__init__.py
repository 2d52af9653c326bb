"""A camera over the mat: its frames, and what they say about the figures."""
