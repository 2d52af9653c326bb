"""What a screen or a terminal shows, and what touches, scans and edits mean."""
