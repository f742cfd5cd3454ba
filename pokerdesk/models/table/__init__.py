"""The Big 2 tab's controller and models."""
