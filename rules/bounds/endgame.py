"""A search of the game's last cards for sudden wins. It reads only the board, so it gives no secret away."""

from collections.abc import Callable, Iterator

from rules.bounds.deal import due_slots, turn_over, unseen_cards
from rules.bounds.legal import board_moves
from rules.bounds.play import act
from rules.bounds.state import LAST_SEASON, OVER, Board, Task

FEW_CARDS = 5
MOST_MOVES = 5_000
"""The moves that one search may try. It runs while a table waits."""


class SearchTooLong(Exception):
    """The search has tried `MOST_MOVES` and is not finished."""


def is_endgame(board: Board) -> bool:
    return board.season == LAST_SEASON and board.left.bit_count() <= FEW_CARDS


class Search:
    """Tries every move of both towns, and every card or insight that may yet turn up."""

    def __init__(self, seat: int, has_won: Callable[[Board], bool], may_win: Callable[[Board], bool]) -> None:
        """`may_win` cuts a line of play short, so it must hold wherever the seat can still win."""
        self._seat, self._has_won, self._may_win = seat, has_won, may_win
        self._moves_tried = 0

    def wins(self, board: Board, *, in_next_turn: bool) -> Iterator[Board]:
        """The last board of each line that the seat wins. Raises SearchTooLong.

        A seat's next turn is the one under way, if it is to move, and includes any extra turns.
        """
        for move in board_moves(board, boxed_insights(board) if board.task is Task.BOX else ()):
            self._moves_tried += 1
            if self._moves_tried > MOST_MOVES:
                raise SearchTooLong
            after = act(board, move)
            if after.task is OVER:
                if self._has_won(after):
                    yield after
            elif not (in_next_turn and board.mover == self._seat != after.mover):
                for turned in filter(self._may_win, _turned_over(after)):
                    yield from self.wins(turned, in_next_turn=in_next_turn)


def boxed_insights(board: Board) -> list[str]:
    """The insights that are neither on the shelf nor in a town."""
    elsewhere = {*board.shelf, *board.towns[0].owned, *board.towns[1].owned}
    return [insight for insight in board.edition.insights if insight not in elsewhere]


def _turned_over(board: Board) -> Iterator[Board]:
    """The board with each face that its newly freed cards may have."""
    if not (slots := due_slots(board)):
        yield board
        return
    for card in unseen_cards(board):
        yield from _turned_over(turn_over(board, slots[0], card))
