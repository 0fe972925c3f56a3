"""What surrounds the board of a game in play."""
