"""Trains the network bots by self-play. Needs the `train` extra."""
