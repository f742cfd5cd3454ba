"""What is kept between runs: settings, matches and statistics."""
