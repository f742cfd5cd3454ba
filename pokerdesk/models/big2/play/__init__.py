"""Playing a match at the table."""
