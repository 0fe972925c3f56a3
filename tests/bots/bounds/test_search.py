from random import Random

import pytest

from bots.bounds.engine.search import Search
from bots.bounds.engine.value import share_of_win
from bots.protocol import Budget
from rules.bounds.deal import due_slots
from rules.bounds.legal import board_moves
from rules.bounds.play import act
from rules.bounds.scoring import points
from rules.bounds.state import Task
from tests.bots.bounds.test_arrays import every_way
from tests.rules.bounds.positions import FIRST, game


def late_states(cards_left):
    for seed in range(200):
        for state, _, _ in game(seed):
            board = state.board
            if (board.season, board.left.bit_count(), board.task) == (2, cards_left, Task.TAKE):
                yield state


def turn_over(board, slots, cards):
    faces, turned = list(board.faces), board.turned
    for slot, card in zip(slots, cards, strict=True):
        faces[slot] = card
        turned |= 1 << slot
    return board.with_faces(turned, tuple(faces))


def exact(board, seat):
    """Plain expectimax to the end of the game."""
    if board.task is Task.OVER:
        return share_of_win(board, seat)
    if due := due_slots(board):
        shown, chances, _ = every_way(board)
        ways = ([shown.tables.ids[face] for face in faces] for faces in shown.faces[list(due)].T)
        return sum(
            c * exact(turn_over(board, due, cards), seat) for cards, c in zip(ways, chances, strict=True) if c
        )
    return (max if board.mover == seat else min)(exact(act(board, move), seat) for move in board_moves(board))


@pytest.mark.parametrize(("cards_left", "games"), [(5, 8), (6, 3)])
def test_the_last_cards_are_played_exactly(cards_left, games):
    close = (
        state.board
        for state in late_states(cards_left)
        if abs(points(state.board, 0) - points(state.board, 1)) < 6
        and all(FIRST.box_opener not in town.unraised for town in state.board.towns)
    )
    for _ in range(games):
        board = next(close)
        search = Search(board, Random(0), drawn=())
        search.deepen(1e7, Budget())
        assert search.is_settled
        assert search.value == pytest.approx(exact(board, board.mover), abs=1e-5)


def test_a_search_can_keep_to_one_move():
    board = next(late_states(14)).board
    search = Search(board, Random(0), drawn=())
    worst = min(search.values, key=search.values.get)
    search.deepen(2_000, Budget(), only=worst)
    assert [move for move, value in search.values.items() if value != search.glances[move]] == [worst]
