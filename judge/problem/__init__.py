"""What a problem is, and the readers of each layout."""
