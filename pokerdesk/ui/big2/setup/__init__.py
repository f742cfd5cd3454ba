"""Choosing a match: its rules, its seats and its length."""
