"""The page of the player's progress."""
