"""A suggested move for a person, with its reason."""

from random import Random
from typing import NamedTuple

from bots import ROSTERS, choose
from bots.protocol import Budget
from rules.protocol import View

ADVISER = "hard"


class Hint(NamedTuple):
    """`move` is the move's text, and `reason` one line on what it does for the player."""

    move: str
    reason: str


def suggest(game: str, view: View, rng: Random, budget: Budget | None = None) -> Hint:
    """What the strongest bot would play, knowing only the view. Fit for a worker process."""
    move = choose(game, ADVISER, view, rng, budget)
    return Hint(str(move), ROSTERS[game].reason(view, move))
