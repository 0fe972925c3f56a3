"""Widgets that both games and every page share."""
