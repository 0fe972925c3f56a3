"""Seeds, piles, records, and the checks that show a game was honest."""
