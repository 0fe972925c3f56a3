"""An address at which a phone may reach this server."""

from typing import NamedTuple


class Obstacle(NamedTuple):
    """Why phones are unlikely to reach an address, and what the host can do about it."""

    warning: str
    steps: tuple[str, ...]
    """Each is a sentence, and then a line for each thing to type."""


class Address(NamedTuple):
    url: str
    label: str
    obstacle: Obstacle | None = None
