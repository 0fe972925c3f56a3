"""The hard bot: searches as far as its budget allows."""

from random import Random

from bots.bounds.search import WORK, Node, Search
from bots.bounds.tactics import hands_over_the_win, wins_outright
from bots.protocol import Budget
from rules.bounds.moves import Move
from rules.bounds.scoring import points
from rules.bounds.view import BoundsView


def hard(view: BoundsView, rng: Random, budget: Budget) -> Move:
    if len(view.moves) == 1:
        return view.moves[0]
    search = Search(view.board, rng, view.drawn)
    search.deepen(search.root, WORK * budget.effort, budget)
    return max(search.lines, key=lambda move: _merit(search.lines[move], view.board.mover))


def _merit(line: Node, seat: int) -> tuple[bool, bool, float, float, int]:
    """However short the search, no sudden win is missed. Between equal values, the better look decides."""
    margin = points(line.board, seat) - points(line.board, 1 - seat)
    safe = not hands_over_the_win(line.board, seat)
    return wins_outright(line.board, seat), safe, line.value, line.glance, margin
