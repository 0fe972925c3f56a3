"""The one planner, the quick copy of the rules that it plays on, and the search over its playouts."""
