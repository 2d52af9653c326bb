"""Cards from photos, scans and PDFs.

A worker process turns each file into sightings: the straightened picture of a card, and the words on it.

- `worker` takes the files from a `folder`, and `sources` opens them.
- `finding` finds the cards in a photo, among the `outlines` round its text. A PDF has `cut_lines` and `pdf_text`.
- `reading` reads one card's `strips` with the `ocr` library, whose `models` are fetched once. `glyphs` tells digits
  from icons, and `mending` puts misread words right. What it gives is `printed`.

The app's own process makes cards of the sightings, which is quick enough to do again at each touch.

- `zones` tells the name from the type line, the text box and the numbers.
- `fields` fills in a `form` from the `numbers` and `texts`, by the game's `terms` and the `layouts` pointed out.
- `drafts` puts copies together. `review` is what a screen or a command works with, and it feeds the `queue`.
- `shutter` says when the camera has something new under it.
"""
