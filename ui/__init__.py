"""What people see: the pages, and the terminal commands."""
