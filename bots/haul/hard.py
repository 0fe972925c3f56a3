"""`hard`: a thorough planner with tuned weights, whose best few moves are played out."""

from operator import itemgetter
from random import Random
from statistics import fmean, pvariance

from bots.haul.planner import Planner
from bots.haul.playouts import lead
from bots.haul.search import Search, Trials
from bots.haul.style import TUNED
from bots.protocol import Budget
from rules.haul.imagine import imagine
from rules.haul.moves import Move
from rules.haul.view import View

_CANDIDATES = 4
_REACH = 5.0
"""A move that the planner puts this many points behind its best is not played out."""
_TRUST = 0.5
"""The points that a move is expected to lose for each point that the planner puts it behind."""
_SURPRISE = 1.5
"""By how many points that expectation is usually wrong."""
_USUAL_NOISE = 10.0
"""By how many points two moves' playouts of one deal usually differ."""


def hard(view: View, rng: Random, budget: Budget) -> Move:
    planner, behind = candidates(view, rng)
    moves = list(behind)
    if len(moves) > 1:
        search = Search(view, planner, rng, budget)
        for share in (0.5, 1.0):
            search.run(moves, share)
            gains = {move: _gain(search.trials, move, planner.seat, behind[move]) for move in moves}
            best = max(moves, key=gains.__getitem__)
            # The second half of the work goes to the planner's choice and its closest rival.
            moves = [moves[0], max(moves[1:], key=gains.__getitem__)]
        return best
    return moves[0]


def candidates(view: View, rng: Random) -> tuple[Planner, dict[Move, float]]:
    """The viewer's planner and its best few moves, best first, each with the points it is behind."""
    assert view.seat is not None
    planner = Planner(view.seat, TUNED, thorough=True)
    options = sorted(planner.options(imagine(view, rng)), key=itemgetter(0), reverse=True)
    behind: dict[Move, float] = {}
    for worth, move in options:
        if len(behind) < _CANDIDATES and options[0][0] - worth < _REACH:
            behind.setdefault(move, options[0][0] - worth)
    return planner, behind


def _gain(trials: Trials, move: Move, seat: int, behind: float) -> float:
    """The points that a move gains on the planner's choice: its view, moved by the playouts."""
    first = next(iter(trials.values()))
    gaps = [lead(one, seat) - lead(other, seat) for one, other in zip(trials[move], first, strict=True)]
    noise = (len(gaps) * pvariance(gaps) + 2 * _USUAL_NOISE**2) / (len(gaps) + 1) / len(gaps)
    belief = _SURPRISE**2 / (_SURPRISE**2 + noise)
    return belief * fmean(gaps) - (1 - belief) * _TRUST * behind
