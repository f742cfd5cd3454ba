"""Big 2 players and the coach. Each sees only its own seat's view."""
