"""What a table shows of earlier games."""
