"""The Big 2 tab."""
