"""Today's deal."""
