"""The commands that print to a terminal."""
