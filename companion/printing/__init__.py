"""Getting logs onto paper, without holding up play."""
