"""Challenges: the same cards for a friend, and both results."""
