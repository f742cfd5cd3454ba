"""Choosing a match's rules, players and length."""
