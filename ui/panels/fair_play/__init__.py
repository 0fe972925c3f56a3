"""The browser's own checks, and what they have found."""
