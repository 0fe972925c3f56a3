"""The rules, the tour, lessons, tips and hints."""
