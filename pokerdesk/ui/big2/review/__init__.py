"""Looking back: the review of a deal, and the statistics."""
