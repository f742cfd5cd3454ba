"""The Hands tab: pick cards, and see what they make."""
