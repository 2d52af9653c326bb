"""What a game shows, and what touches, scans, moved figures and edits mean."""
