"""The pages at a table, with one module for each phase."""
