"""What needs no live table: a browser's past games, and the league. Nothing here knows NiceGUI."""
