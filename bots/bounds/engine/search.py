"""Best-first expectimax over the open board, with the value net at its leaves.

It works in rounds: each opens the boards that play is likeliest to reach, and judges all their moves in one
batch. It stops at the end of the season. A line that has been played out in full is settled, so the last
cards of the year are played exactly.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from bots.bounds.engine.arrays.boards import OFFER, Boards
from bots.bounds.engine.arrays.moves import expand
from bots.bounds.engine.arrays.tables import TASK, Array
from bots.bounds.engine.arrays.unseen import turn_over
from bots.bounds.engine.tree import Tree
from bots.bounds.engine.value import glance
from bots.protocol import Budget
from rules.bounds.legal import board_moves
from rules.bounds.moves import Move
from rules.bounds.play import act
from rules.bounds.state import Board, Task

WORK = 160_000
"""The boards that are judged at an effort of 1."""
_ROUND_COST = 450
"""A round takes as long as judging this many boards, beside those that it does judge."""
_GROWTH = 0.4
"""Each round adds about this share to the tree."""
_FEWEST_OPENED, _MOST_OPENED = 32, 800


class Search:
    """A search for the board's mover. `drawn` is what the box offers, where the mover has seen it."""

    def __init__(self, board: Board, rng: Random, drawn: Sequence[str]) -> None:
        drawn = drawn or _supposed_box(board, rng)
        self.after = {move: act(board, move) for move in board_moves(board, drawn)}
        self._seat, self._is_draft = board.mover, board.task is Task.DRAFT
        first = Boards.of(list(self.after.values()), drawn)
        self._tables, self._tree = first.tables, Tree()
        cards = np.flatnonzero(first.tables.season == board.season).tolist()
        self._shuffled = np.array(rng.sample(cards, len(cards)))
        self._boards = np.empty((len(first.data), 1 << 10), np.int16)
        self._opened = 1
        root = np.zeros(1, np.intp)
        self._add(root, np.ones(1), np.ones(1, bool), root.repeat(first.count), first)
        self.glances = self.values

    @property
    def values(self) -> dict[Move, float]:
        """The mover's chance after each move."""
        return dict(zip(self.after, self._tree.value[1 : 1 + len(self.after)].tolist(), strict=True))

    @property
    def value(self) -> float:
        return max(self.values.values())

    @property
    def is_settled(self) -> bool:
        return bool(self._tree.settled[0])

    def deepen(self, boards: float, budget: Budget, only: Move | None = None) -> None:
        """Judges about so many more boards, unless all is settled or time is up first."""
        tree, below = self._tree, 1 + list(self.after).index(only) if only else None
        while boards > _ROUND_COST and not tree.settled[below or 0] and not budget.expired():
            boards -= _ROUND_COST
            wanted = min(max(_FEWEST_OPENED, _GROWTH * self._opened), _MOST_OPENED)
            affordable = boards * self._opened / len(tree.value)
            nodes, way = tree.most_urgent(max(1, int(min(wanted, affordable))), below)
            if not len(nodes):
                return
            before = Boards(self._tables, self._boards.take(nodes, axis=1))
            shown, chance, tree.ways[nodes] = turn_over(before, way, self._shuffled)
            moves, after = expand(shown)
            self._add(nodes, chance, shown.seat == self._seat, moves.board, after)
            self._opened += len(nodes)
            boards -= after.count

    def _add(self, nodes: Array, chance: Array, mine: Array, fork: Array, after: Boards) -> None:
        start = len(self._tree.value)
        if (end := start + after.count) > self._boards.shape[1]:
            full, self._boards = self._boards, np.empty((len(after.data), 2 * end), np.int16)
            self._boards[:, :start] = full[:, :start]
        self._boards[:, start:end] = after.data
        chances = glance(after)
        chances = np.where(after.seat == self._seat, chances, 1 - chances)
        self._tree.grow(nodes, chance, mine, fork, chances, self._is_horizon(after))

    def _is_horizon(self, after: Boards) -> Array:
        """Where the game is over, or goes on with a draft set or a spread that nobody has seen."""
        ends: Array = (after.task == TASK[Task.OVER]) | (after.task == TASK[Task.START])
        return ~(after.place == OFFER).any(axis=0) if self._is_draft else ends


def _supposed_box(board: Board, rng: Random) -> list[str]:
    taken = board.shelf + board.towns[0].owned + board.towns[1].owned
    box = [insight for insight in board.edition.insights if insight not in taken]
    return rng.sample(box, min(len(box), board.edition.box_draws))
