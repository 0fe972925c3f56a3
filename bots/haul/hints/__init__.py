"""Hints: the expert's move, with reasons that the rules can check."""
