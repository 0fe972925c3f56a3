"""Bringing people to a table, at home and from afar."""
