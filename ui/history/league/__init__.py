"""A household's league: the games that one browser hosted, and what they add up to."""
