"""What the coach says of a move: its purpose, its price, and how it differs from another."""
