"""What players see and touch. No rule depends on anything here."""
