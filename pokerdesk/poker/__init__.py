"""Poker hands: their names, their order and their chances."""
