"""Each benchmark measures Tableside beside a peer or a baseline in the same run."""
