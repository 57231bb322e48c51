"""One confined run: limits in, facts out."""
