"""The people who share the computer, each with a profile."""
