"""Gradient descent for the Bounds value net: Adam on the cross-entropy."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bots.bounds.engine.arrays.boards import Boards
from bots.bounds.engine.arrays.tables import Array
from bots.bounds.engine.features import features
from bots.bounds.engine.value import Net, layers
from rules.bounds import GAME as BOUNDS
from rules.protocol import RandomOrder

HIDDEN = (96, 32)
BATCH = 512
DECAY = 0.3
AVERAGE_EVERY, AVERAGE_WEIGHT = 10, 0.07


def random_net(seed: int) -> Net:
    rng = np.random.default_rng(seed)
    width = len(features(Boards.of([BOUNDS.start(2, RandomOrder(seed)).board])))
    net = []
    for rows, columns in pairwise((width, *HIDDEN, 1)):
        net += [rng.normal(0, 0.5 / rows**0.5, (rows, columns)), np.zeros(columns)]
    return [array.astype(np.float32) for array in net]


class Learner:
    """Learns on inputs that are centred and scaled, and folds both back into the net that it hands out."""

    def __init__(self, net: Net, sample: NDArray[np.int8], seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._mean = sample.mean(axis=0, dtype=np.float32)
        self._scale = np.maximum(sample.std(axis=0, dtype=np.float32), 0.7)
        first = [net[0] * self._scale[:, None], net[1] + self._mean @ net[0]]
        self._arrays = [array.copy() for array in (*first, *net[2:])]
        self._moments = [(np.zeros_like(array), np.zeros_like(array)) for array in self._arrays]
        self._averages = [array.copy() for array in self._arrays]
        self._steps = 0

    def net(self) -> Net:
        """The average of the latest steps, which is free of their jitter."""
        first, biases, *rest = self._averages
        weights = first / self._scale[:, None]
        return [weights, biases - self._mean @ weights, *(array.copy() for array in rest)]

    def fit(self, inputs: NDArray[np.int8], targets: Array, batches: int, rate: float) -> None:
        for _ in range(batches):
            rows = self._rng.integers(len(targets), size=BATCH)
            scaled = inputs[rows].astype(np.float32)
            scaled -= self._mean
            scaled /= self._scale
            self._step(gradients(self._arrays, scaled, targets[rows]), rate)

    def _step(self, slopes: list[Array], rate: float) -> None:
        self._steps += 1
        warmed = rate * min(1, self._steps / 100) * (1 - 0.999**self._steps) ** 0.5
        for array, slope, (mean, square) in zip(self._arrays, slopes, self._moments, strict=True):
            slope += 1e-12  # Or an idle weight's moments would decay into subnormal numbers, which are slow.
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            array -= warmed * (mean / (np.sqrt(square) + 1e-8) + DECAY * array)
        if self._steps % AVERAGE_EVERY == 0:
            for average, array in zip(self._averages, self._arrays, strict=True):
                average += AVERAGE_WEIGHT * (array - average)


def gradients(net: Net, inputs: Array, targets: Array) -> list[Array]:
    """The slope of the mean cross-entropy along each of the net's arrays."""
    *outputs, chances = layers(net, inputs)
    error = (chances - targets[:, None]) / len(targets)
    slopes: list[Array] = []
    for layer in reversed(range(len(outputs))):
        slopes[:0] = [outputs[layer].T @ error, error.sum(axis=0)]
        if layer:
            error = (error @ net[2 * layer].T) * (outputs[layer] > 0)
    return slopes
