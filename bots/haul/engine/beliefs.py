"""What a move is thought to gain on the planner's favourite: its opinion, moved by the playouts.

Sizes are in the map's stakes. `python -m tests.benchmarks.haul_beliefs` sets them beside long playouts.
"""

from dataclasses import dataclass
from math import sqrt, tanh

from rules.haul.moves import BuildRoad, DrawContracts, Keep, Move, OpenDepot

_TRUST, _KEEP_TRUST = 0.35, 0.8
"""The points that a move loses for each point that the planner puts it a little behind."""
_OVERLOOKED = 0.35
"""A move that the planner did not think of is expected to lose this much of a surprise."""
_NOISE = 1.2
"""By how much two moves' playouts of one deal usually differ."""
_USUAL_DEALS = 4
"""Most pairs of playouts end alike and a few far apart, so these count as having had the usual noise."""


@dataclass(slots=True)
class Belief:
    expected: float = 0.0
    """Before any playout."""
    surprise: float = 0.0
    """By how many points that is usually wrong."""
    noise: float = 0.0
    deals: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, gain: float) -> None:
        self.deals += 1
        self.total += gain
        self.squares += gain * gain

    @property
    def gain(self) -> float:
        if not (self.deals and self.surprise):
            return self.expected
        return (self.expected / self.surprise**2 + self.total / self._variance) * self.error**2

    @property
    def error(self) -> float:
        """The standard error of `gain`."""
        if not (self.deals and self.surprise):
            return self.surprise
        return 1 / sqrt(1 / self.surprise**2 + self.deals / self._variance)

    @property
    def _variance(self) -> float:
        spread = self.squares - self.total**2 / self.deals
        return (spread + _USUAL_DEALS * self.noise**2) / (self.deals - 1 + _USUAL_DEALS)


def first_belief(move: Move, favourite: Move, behind: float | None, turns: float, stakes: float) -> Belief:
    """`behind` is by how many points the planner prefers its favourite, if it thought of the move at all."""
    if move == favourite:
        return Belief()
    surprise = stakes * _surprise((move, favourite), turns)
    if behind is None:
        loss = _OVERLOOKED * surprise
    elif isinstance(move, Keep):
        loss = _KEEP_TRUST * behind
    else:
        # Training only needs the best move to come first, so a wide gap means little more than a clear one.
        loss = surprise * tanh(_TRUST * behind / surprise)
    return Belief(-loss, surprise, stakes * _NOISE)


def _surprise(moves: tuple[Move, Move], turns: float) -> float:
    """Late in a game, one card or turn decides whether a contract is delivered."""
    if isinstance(moves[0], Keep):
        return 0.45
    if turns <= 7:
        return 0.45 if turns <= 4 else 0.27
    if turns <= 10 or any(isinstance(move, DrawContracts) for move in moves):
        return 0.2
    return 0.15 if any(isinstance(move, BuildRoad | OpenDepot) for move in moves) else 0.1
