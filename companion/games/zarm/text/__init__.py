"""Card text: its words (`vocabulary`), reading it (`kits`), and what it comes to in play (`powers`)."""
