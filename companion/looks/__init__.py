"""How things look, on the screen, on a phone and on paper alike. Nothing here knows Kivy or a game."""
