"""The Big 2 bots. Each sees only its own seat's view."""
