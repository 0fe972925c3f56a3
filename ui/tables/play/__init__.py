"""What goes on around the moves of a game in play."""
