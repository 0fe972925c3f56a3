"""Replaying a past game, and grading its moves."""
