"""The bots' array model of the game, held to the rules."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from bots.bounds.engine.arrays.boards import Boards
from bots.bounds.engine.arrays.moves import expand
from bots.bounds.engine.arrays.tables import BACK
from bots.bounds.engine.arrays.unseen import turn_over
from bots.bounds.engine.features import features
from bots.bounds.engine.value import share_of_win
from rules.bounds import GAME as BOUNDS
from rules.bounds import game_of
from rules.bounds.deal import due_slots
from rules.bounds.play import act
from rules.bounds.scoring import points
from rules.bounds.state import Task
from tests.rules.bounds.positions import game
from tests.support.bounds_cards import second_edition


def described(boards):
    """Each board's fields and features. The order of a town's unraised marvels means nothing."""
    fields = (boards.data[:5], boards.coins, boards.tolls, *np.sort(boards.unraised, axis=1), boards.faces)
    return Counter(map(bytes, np.concatenate([*fields, features(boards)]).T.copy()))


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("games", [12, pytest.param(1_000, marks=pytest.mark.slow)])
def test_every_move_leads_where_the_rules_say(edition, games, tmp_path):
    rules, tasks = BOUNDS if edition == 1 else game_of(second_edition(tmp_path)), set()
    for seed in range(games):
        states = [state for state, _, _ in game(seed, rules)]
        drawn = states[0].drawn
        moves, after = expand(Boards.of([state.board for state in states], drawn))
        legal = [rules.moves(state, state.board.mover) for state in states]
        assert np.bincount(moves.board).tolist() == list(map(len, legal))
        boards = [act(state.board, move) for state, own in zip(states, legal, strict=True) for move in own]
        expected = Boards.of(boards, drawn)
        assert described(after) == described(expected)
        assert expected.points[0].tolist() == [points(board, board.mover) for board in boards]
        for board, result in zip(boards, expected.result(), strict=True):
            assert board.task is not Task.OVER or result == share_of_win(board, board.mover)
        tasks |= {board.task for board in boards}
    assert tasks == set(Task)


def every_way(board):
    one = Boards.of([board])
    cards = np.flatnonzero(one.tables.season == board.season)
    (ways,) = turn_over(one, np.zeros(1, int), cards)[2]
    return turn_over(one.at(np.zeros(ways, int)), np.arange(ways), cards)


def boards_with_cards_due(seed):
    boards = (act(state.board, move) for state, move, _ in game(seed) if move.verb != "draft")
    return [board for board in boards if board.turned and due_slots(board)]


def test_the_ways_of_turning_cards_over_all_differ_and_their_chances_add_up_to_one():
    boards = boards_with_cards_due(2) + boards_with_cards_due(4)
    assert {len(due_slots(board)) for board in boards} == {1, 2}
    for board in boards:
        shown, chance, _ = every_way(board)
        assert chance.sum() == pytest.approx(1)
        assert np.unique(shown.faces, axis=1).shape[1] == shown.count
        assert (shown.faces[list(due_slots(board))] > BACK).all()


def test_a_moot_hall_is_expected_as_often_as_one_is_imagined():
    state, move = next((s, m) for s, m, after in game(4) if s.board.season == 2 and after.seen != s.seen)
    board, view, rng = act(state.board, move), BOUNDS.view(state, None), Random(0)
    slot, cards = due_slots(board)[0], board.edition.cards
    kinds = Counter(cards[BOUNDS.imagine(view, rng).year.spreads[2][slot]].kind for _ in range(1500))
    shown, chance, _ = every_way(board)
    expected = chance[shown.tables.is_a["moot-hall"][shown.faces[slot]]].sum()
    assert kinds["moot-hall"] / 1500 == pytest.approx(expected, abs=0.035)
