"""The ways to a table, and back to a game."""
