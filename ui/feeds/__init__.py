"""One game in memory, and what each viewer has been shown of it."""
