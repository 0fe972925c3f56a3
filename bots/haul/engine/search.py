"""Races the planner's best few moves through playouts, and drops each as soon as it has clearly lost."""

from math import tanh
from random import Random

from bots.haul.engine.playouts import Playouts
from bots.haul.engine.tactics import lead
from bots.protocol import Budget
from rules.haul.moves import Keep, Move
from rules.haul.view import HaulView

WORK = 30_000
"""The moves that are played out at an effort of 1."""

_MARGIN = 1.3
"""A move stays in the race while it is within this many standard errors of the best."""
_DECISIVE_LEAD = 2.5
"""In the map's stakes. Points beyond about this lead add little to the chance of winning."""
_SHARES = ((2, 0.6), (7, 1.5), (10, 0.8), (13, 0.3))
"""With up to so many turns left, the share of the work. The very last turns are settled by few playouts."""
_KEEP_SHARE = 1.5
_EARLY_SHARE = 0.1
"""Early playouts are long and tell little."""
_FEWEST_DEALS = 3
"""With work for fewer than these, the planner's favourite stands."""


def ranked(view: HaulView, rng: Random, budget: Budget) -> dict[Move, float]:
    """The few moves that the planner thinks of, best first, each with the points that it should gain."""
    return dict.fromkeys(view.moves, 0.0) if len(view.moves) == 1 else _Race(view, rng).run(budget)


class _Race:
    """One decision. Every move in the race is played out in the same imagined deals."""

    def __init__(self, view: HaulView, rng: Random) -> None:
        self._players, self._playouts = len(view.players), Playouts(view, rng)
        self._beliefs = {move: self._playouts.belief(move) for move in self._playouts.behind}

    def run(self, budget: Budget) -> dict[Move, float]:
        rivals, work = self._contenders(), WORK * budget.effort * self._share()
        if work < _FEWEST_DEALS * (1 + len(rivals)) * self._playouts.turns * self._players:
            rivals = []
        while rivals and self._playouts.work < work and not budget.expired():
            self._try_deal(rivals)
            rivals = self._contenders()
        gains = [(move, belief.gain) for move, belief in self._beliefs.items()]
        return dict(sorted(gains, key=lambda each: -each[1]))

    def _share(self) -> float:
        if isinstance(self._playouts.favourite, Keep):
            return _KEEP_SHARE
        return next((share for turns, share in _SHARES if self._playouts.turns <= turns), _EARLY_SHARE)

    def _contenders(self) -> list[Move]:
        """The favourite's rivals that are still worth playing out: none, once only one move can be best."""
        beliefs = {move: (belief.gain, belief.error) for move, belief in self._beliefs.items()}
        best, doubt = max(beliefs.values())
        alive = [
            move for move, (gain, error) in beliefs.items() if best - gain <= _MARGIN * max(error, doubt)
        ]
        return [move for move in alive if move != self._playouts.favourite] if len(alive) > 1 else []

    def _try_deal(self, rivals: list[Move]) -> None:
        decisive = _DECISIVE_LEAD * self._playouts.stakes
        usual, *results = (
            decisive * tanh(lead(scores, self._playouts.seat) / decisive)
            for scores in self._playouts.scores([self._playouts.favourite, *rivals])
        )
        for move, result in zip(rivals, results, strict=True):
            self._beliefs[move].add(result - usual)
