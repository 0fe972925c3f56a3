"""Arranging a game."""
