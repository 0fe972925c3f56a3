"""A player's own screen, where moves are chosen."""
