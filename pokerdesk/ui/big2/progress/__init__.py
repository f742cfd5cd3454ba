"""The player's progress: its page, and today's deal."""
