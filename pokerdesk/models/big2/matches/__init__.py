"""The player's kept matches."""
