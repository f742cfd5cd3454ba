"""The analysis board: a remembered position, its edits and the coach's word on it."""
