"""The error for input that cannot be read."""


class Unreadable(ValueError):
    """The input is not what it should be. The message is a sentence that names the cause."""
