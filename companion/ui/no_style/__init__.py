"""An empty style sheet for Kivy to find in place of its own: see `kivy_style`."""
