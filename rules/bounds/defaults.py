"""The move that is made for a player who makes none."""

from rules.bounds.moves import Move
from rules.bounds.state import Task
from rules.bounds.view import BoundsView


def default_move(view: BoundsView) -> Move:
    """Builds a card that costs nothing, or else sells; starts the season itself; takes the first option."""
    board = view.board
    if board.task is Task.START:
        return Move("start", str(board.mover))
    if board.task is not Task.TAKE:
        return view.moves[0]
    free = board.free_cards()
    builds = (Move("build", card) for card in free if not view.payment(board.mover, card).total)
    return next(builds, Move("sell", free[0]))
