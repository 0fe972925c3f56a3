"""A page's way to a table: one small handle for each feature, and one state."""
