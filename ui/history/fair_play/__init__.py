"""Checking a seed or a record for the verify page."""
