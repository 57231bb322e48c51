"""Results as people and programs read them: terminal, JSON, HTML and gradebooks."""
