"""Receipt and office printers."""
