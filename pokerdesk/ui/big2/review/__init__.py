"""Looking back: the review of a deal."""
