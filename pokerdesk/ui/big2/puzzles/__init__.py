"""Puzzles, played on the table."""
