"""What may be given to be read."""

from companion.cards import pictures

SUFFIXES = (*pictures.SUFFIXES, ".pdf")
MAX_PDF_BYTES = 300_000_000
MAX_PAGES = 200
MAX_WAITING = 500
"""Files that have yet to be read."""
MAX_PAGE_SECONDS = 900
"""After this long on one page with no card to show for it, the worker is taken to be stuck."""
