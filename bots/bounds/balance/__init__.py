"""What the arena needs to measure the game: its figures, and players with one idea each."""
