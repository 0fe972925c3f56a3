"""Who is winning, by the value net and a short search."""

from random import Random

from bots.bounds.engine.search import Search
from bots.bounds.engine.value import share_of_win
from bots.protocol import Budget
from rules.bounds.imagine import imagine
from rules.bounds.state import State, Task
from rules.bounds.view import view

_CHART_BOARDS = 1_500


def chances(state: State, rng: Random, boards: int = _CHART_BOARDS) -> tuple[float, ...]:
    """Each town's chance of winning, after a search of so many boards beyond the next move."""
    board = state.board
    if board.task is Task.OVER:
        chance = share_of_win(board, board.mover)
    else:
        search = Search(board, rng, state.drawn if board.task is Task.BOX else ())
        search.deepen(boards, Budget())
        chance = search.value
    return (1 - chance, chance) if board.mover else (chance, 1 - chance)


def leads(state: State) -> tuple[float, ...]:
    """By how many wins in 100 each town's chance is better than even, looking one move ahead."""
    return tuple(100 * chance - 50 for chance in chances(state, Random(0), boards=0))


def redealt(state: State, rng: Random) -> State:
    """The same board, with all that nobody has seen dealt again. The mover has seen all that anyone has."""
    return imagine(view(state, state.board.mover), rng)
