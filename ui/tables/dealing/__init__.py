"""From Start to a seed that nobody could pick."""
