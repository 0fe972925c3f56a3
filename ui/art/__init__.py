"""Drawings that belong to no one game, as trusted SVG text."""
