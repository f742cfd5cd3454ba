"""Name and compare poker hands, and play Big 2."""
