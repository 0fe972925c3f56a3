"""The rules page, the tour, the lessons and the tips."""
