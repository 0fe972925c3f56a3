"""A search's moves, best first."""

from collections.abc import Sequence
from random import Random

from bots.bounds.engine.search import WORK, Search
from bots.bounds.engine.tactics import hands_over_the_win, wins_outright
from bots.protocol import Budget
from rules.bounds.moves import Move
from rules.bounds.scoring import points
from rules.bounds.state import Board


def ranked(
    board: Board, drawn: Sequence[str], rng: Random, budget: Budget, work: int = WORK
) -> list[tuple[Move, float]]:
    """Every move with the mover's chance after it, best first."""
    search, seat = Search(board, rng, drawn), board.mover
    if len(search.after) > 1:
        search.deepen(work * budget.effort, budget)
    values = search.values

    def merit(move: Move) -> tuple[bool, bool, float, float, int]:
        """However short the search, no sudden win is missed. Between equals, the better look decides."""
        after = search.after[move]
        margin = points(after, seat) - points(after, 1 - seat)
        safe = not hands_over_the_win(after, seat)
        return wins_outright(after, seat), safe, values[move], search.glances[move], margin

    return [(move, values[move]) for move in sorted(values, key=merit, reverse=True)]
