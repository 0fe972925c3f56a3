"""The games' rules: pure functions, with no clock and no I/O but reading their own content."""

from rules.bounds import BOUNDS
from rules.haul import HAUL
from rules.protocol import AnyGame

GAMES: dict[str, AnyGame] = {game.name: game for game in (HAUL, BOUNDS)}
"""The current edition of each game."""

__all__ = ["GAMES"]
