"""The final count and the results."""
