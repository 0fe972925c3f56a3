"""The replay and its review."""
