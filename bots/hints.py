"""A suggested move for a person: found in a worker as data, and worded where it is shown."""

from random import Random
from typing import Any

from bots import ROSTERS
from bots.protocol import Advice, Budget
from rules.protocol import View


def advise(game: str, view: View, rng: Random, budget: Budget | None = None) -> Advice[Any]:
    """What the strongest bot would play and why, knowing only the view. Fit for a worker process."""
    if not view.moves:
        raise ValueError("This seat has nothing to decide.")
    return ROSTERS[game].adviser.advise(view, rng, budget or Budget())


def worded(game: str, view: View, advice: Advice[Any]) -> str:
    """The reasons as one line, to follow the move's own description."""
    return ROSTERS[game].adviser.word(view, advice)


def explained(game: str, view: View, move: object) -> str:
    """One line on what any legal move does for the viewer."""
    return worded(game, view, ROSTERS[game].adviser.explain(view, move))
