"""The player's rating and statistics."""
