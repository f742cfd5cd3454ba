"""The theme, and the widgets that several features share."""
