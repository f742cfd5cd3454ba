"""Reviewing a finished deal."""
