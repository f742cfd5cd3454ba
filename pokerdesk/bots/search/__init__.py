"""Thinking ahead from one view: guessing the hidden hands, and playing on in those deals."""
