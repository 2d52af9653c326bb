"""Cards from photos, scans and PDFs.

A worker process turns each file into sightings: the straightened picture of a card, and the words on it.

- `worker` takes the files from a `folder`, and `sources` opens them.
- `finding` finds the cards in a photo, among the `outlines` round its text. `pdf` cuts up a PDF's pages.
- `reading` reads one card with the `ocr` library, whose `models` are fetched once. What it gives is `printed`.

The app's own process makes cards of the sightings, which is quick enough to do again at each touch.

- `zones` tells the name from the type line, the text box and the numbers.
- `fields` fills in the game's fields, from `labels`, `wordings` and the `layouts` that players have pointed out.
  `mending` puts misread words right.
- `review` is what a screen or a command works with. `shutter` says when the camera has something new under it.
"""
