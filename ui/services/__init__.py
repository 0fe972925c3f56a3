"""What all the tables and pages of one server share."""
