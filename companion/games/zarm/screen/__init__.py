"""What screens, logs and sensors need: the view, what is lit, what a gesture means, and the edits."""
