"""The touchscreen app. Import `window` and open it before anything else here: Kivy reads its settings on import."""
