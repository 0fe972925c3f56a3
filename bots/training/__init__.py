"""Scripts that make the bots' weights."""
