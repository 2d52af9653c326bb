"""Card text: its words (`vocabulary`), how it is read (`reading`, `facts`) and what it does (`choosing`, `effects`)."""
