"""The poker quiz."""
