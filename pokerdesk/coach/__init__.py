"""The coach: hints, reasons and reviews, all judged on one seat's view alone."""
