"""Sudden wins, found exactly on the cards that are showing."""

from bots.bounds.engine.facts import facts_of
from bots.bounds.engine.value import share_of_win
from rules.bounds.legal import board_moves
from rules.bounds.play import act
from rules.bounds.state import MARKS_TO_WIN, Board, Task
from rules.bounds.stone import GATE


def wins_outright(board: Board, seat: int) -> bool:
    """Whether a seat has won, or can win before the other town decides anything more."""
    if board.task is Task.OVER:
        return share_of_win(board, seat) == 1
    if board.mover != seat or not _within_reach(board, seat):
        return False
    return any(wins_outright(act(board, move), seat) for move in board_moves(board) if move.verb != "sell")


def hands_over_the_win(board: Board, seat: int) -> bool:
    """Whether the other town wins outright, however `seat` uses any choice or extra turn still due."""
    if board.task is Task.OVER or board.mover != seat:
        return wins_outright(board, 1 - seat)
    if not _within_reach(board, 1 - seat) or not (moves := board_moves(board)):
        return False
    return all(hands_over_the_win(act(board, move), seat) for move in moves)


def _within_reach(board: Board, seat: int) -> bool:
    steps = facts_of(board.edition).steps_in_a_turn
    return board.towns[seat].different_marks == MARKS_TO_WIN - 1 or GATE - board.lead(seat) <= steps
