"""The state of the Hands tab, and the item models that its views follow."""
