"""Compares moves by playing each out in the same imagined deals."""

from collections.abc import Sequence
from copy import copy
from random import Random

from bots.haul.planner import Planner
from bots.haul.playouts import planners_for, play_out
from bots.haul.unseen import Guesser
from bots.protocol import Budget
from rules.haul.moves import Move
from rules.haul.play import play
from rules.haul.view import HaulView

WORK = 12_000
"""The moves that are played out at an effort of 1."""
_OVERHEAD = 3
"""Planning for a seat in a new deal, or scoring a playout, costs about as much as this many moves."""

Trials = list[tuple[int, ...]]
"""The final scores that a move led to in each imagined deal."""


class Search:
    """One decision's playouts. `planner` plays the viewer's seat, starting from the plan it has."""

    def __init__(self, view: HaulView, planner: Planner, rng: Random, budget: Budget) -> None:
        self._planner, self._rng, self._budget = planner, rng, budget
        self._guesser = Guesser(view)
        self._work = 0
        self.trials: dict[Move, Trials] = {}

    def run(self, moves: Sequence[Move], until: float = 1.0) -> None:
        """Tries the moves in one deal, then in more until that share of the budget is spent."""
        while True:
            self._try_deal(moves)
            if self._work >= until * WORK * self._budget.effort or self._budget.expired():
                return

    def _try_deal(self, moves: Sequence[Move]) -> None:
        state, seat = self._guesser.guess(self._rng), self._planner.seat
        planners = planners_for(state)
        planners[seat] = self._planner.hasty()
        if state.phase != "opening":
            for planner in planners:
                planner.current_plan(state)
        self._work += _OVERHEAD * len(planners)
        for move in moves:
            players = [copy(planner) for planner in planners]
            scores, made = play_out(play(state, seat, move), players)
            self.trials.setdefault(move, []).append(scores)
            self._work += made + _OVERHEAD
