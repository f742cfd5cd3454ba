"""The felt: seats and moving cards. It shows a `Scene`, live or in review."""
