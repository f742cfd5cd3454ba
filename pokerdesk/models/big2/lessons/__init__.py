"""Lessons at the table, and How to Play."""
