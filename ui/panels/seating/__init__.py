"""Taking, moving and setting up a seat."""
