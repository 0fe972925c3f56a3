"""What every screen shows of a game of Haul."""
