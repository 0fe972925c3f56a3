"""Seeds, piles, records, and the checks that show a game was honest."""

from typing import Any

from fairness.free_text import read_seed
from fairness.piles import SeedOrder

__all__ = ["deal"]


def deal(seed: str) -> Any:
    """The first state of the game that a seed's text names. Raises Unreadable, a ValueError."""
    read = read_seed(seed)
    return read.game.start(read.players, SeedOrder(str(read)))
