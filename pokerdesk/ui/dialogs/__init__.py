"""The dialogs that belong to the whole window."""
