"""Who is at a table, and who may take a seat in play."""
