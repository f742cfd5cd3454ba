"""The analysis board's page, and the table that plays on from it."""
