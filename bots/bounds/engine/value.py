"""The value net: a town's chance of winning, judged from the open board at a glance."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from bots.bounds.engine.arrays.boards import Boards
from bots.bounds.engine.arrays.tables import TASK, Array
from bots.bounds.engine.features import features
from rules.bounds.scoring import result
from rules.bounds.state import Board, Task

WEIGHTS = Path(__file__).parents[1] / "weights.npz"

Net = Sequence[Array]
"""The weights and then the biases of each layer in turn."""


@cache
def trained_net() -> Net:
    with np.load(WEIGHTS) as arrays:
        return [arrays[name] for name in arrays.files]


def layers(net: Net, inputs: Array) -> list[Array]:
    """The inputs, each hidden layer's output, and last the mover's chance for each row."""
    outputs = [inputs]
    for weights, biases in zip(net[:-2:2], net[1:-2:2], strict=True):
        sums = (weights.T @ outputs[-1].T).T  # This way round is the quicker for features in columns.
        sums += biases
        outputs.append(np.maximum(sums, 0, out=sums))
    # The logistic function, written so that it cannot overflow.
    return [*outputs, 0.5 + 0.5 * np.tanh(0.5 * (outputs[-1] @ net[-2] + net[-1]))]


def glance(boards: Boards, net: Net | None = None) -> Array:
    """The mover's chance on each board, as it lies after a move and before any card is turned over."""
    return np.concatenate([_glance(part, net or trained_net()) for part in boards.in_parts()])


def _glance(boards: Boards, net: Net) -> Array:
    chances = layers(net, features(boards).astype(np.float32).T)[-1].ravel()
    is_over = boards.task == TASK[Task.OVER]
    return np.where(is_over, boards.result(), chances) if is_over.any() else chances


def judge(boards: Sequence[Board], seat: int, net: Net | None = None) -> list[float]:
    """`glance`, for one seat and the rules' own boards. Many in one call cost little more than one."""
    chances = glance(Boards.of(boards), net).tolist()
    return [each if board.mover == seat else 1 - each for board, each in zip(boards, chances, strict=True)]


def share_of_win(board: Board, seat: int) -> float:
    _, winners = result(board)
    return (seat in winners) / len(winners)
