"""The value net: a town's chance of winning, judged from the open board at a glance."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bots.bounds.features import features
from rules.bounds.scoring import result
from rules.bounds.state import Board, Task

WEIGHTS = Path(__file__).with_name("weights.npz")
_BATCH = 24
"""With more rows numpy wakes helper threads, which then spin on cores that the pages need."""

Array = NDArray[np.float32]
Net = Sequence[Array]
"""The weights and then the biases of each layer in turn."""


@cache
def trained_net() -> Net:
    with np.load(WEIGHTS) as arrays:
        return [arrays[name] for name in arrays.files]


def as_inputs(rows: Sequence[bytes]) -> NDArray[np.int8]:
    return np.frombuffer(b"".join(rows), np.int8).reshape(len(rows), -1)


def layers(net: Net, inputs: Array) -> list[Array]:
    """The inputs, each hidden layer's output, and last the mover's chance for each row."""
    outputs = [inputs]
    for weights, biases in zip(net[:-2:2], net[1:-2:2], strict=True):
        outputs.append(np.maximum(outputs[-1] @ weights + biases, 0))
    # The logistic function, written so that it cannot overflow.
    chances: Any = 0.5 + 0.5 * np.tanh(0.5 * (outputs[-1] @ net[-2] + net[-1]))
    return [*outputs, chances]


def judge(boards: Sequence[Board], seat: int, net: Net | None = None) -> list[float]:
    """A seat's chance on each board, as it lies after a move and before any card is turned over."""
    if len(boards) > _BATCH:
        return judge(boards[:_BATCH], seat, net) + judge(boards[_BATCH:], seat, net)
    inputs = as_inputs([features(board) for board in boards]).astype(np.float32)
    chances = layers(net or trained_net(), inputs)[-1].ravel().tolist()
    return [
        share_of_win(board, seat)
        if board.task is Task.OVER
        else chance
        if board.mover == seat
        else 1 - chance
        for board, chance in zip(boards, chances, strict=True)
    ]


def share_of_win(board: Board, seat: int) -> float:
    _, winners = result(board)
    return (seat in winners) / len(winners)
