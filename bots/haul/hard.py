"""`hard`: the planner with tuned weights, whose best few moves are played out in its last turns."""

from dataclasses import replace
from operator import itemgetter
from random import Random
from statistics import fmean, pvariance

from bots.haul.clock import turns_left
from bots.haul.planner import Planner
from bots.haul.playouts import lead
from bots.haul.search import Search, Trials
from bots.haul.style import is_tuned_thorough, tuned
from bots.protocol import Budget
from rules.haul.imagine import imagine
from rules.haul.moves import BuildRoad, Move, OpenDepot
from rules.haul.play import play
from rules.haul.scoring import count_up
from rules.haul.state import State
from rules.haul.view import HaulView

_CANDIDATES = 4
_REACH = 6.0
"""A move that the planner puts this many points behind its best is not played out."""
_TRUST = 0.5
"""The points that a move is expected to lose for each point that the planner puts it behind."""
_SURPRISE = 2.2
"""By how many points that expectation is usually wrong."""
_USUAL_NOISE = 10.0
"""By how many points two moves' playouts of one deal usually differ."""
_SETTLED = 1.0
"""The search stops halfway if every rival move seems to lose this many points."""

_LATE_TURNS = 6
"""Earlier playouts are long, and a few of them tell nothing."""
_CLOSING_TURNS = 3
_SHARE = 0.03
"""Of a full search. It leaves a clear step up to `expert`."""


def hard(view: HaulView, rng: Random, budget: Budget) -> Move:
    state = imagine(view, rng)
    planner, behind = candidates(view, state)
    choice, *rivals = behind
    if not rivals or turns_left(state, planner.seat, planner.style) > _LATE_TURNS:
        return choice
    search = Search(view, planner, rng, replace(budget, effort=_SHARE * budget.effort))

    def gain(move: Move) -> float:
        return _gain(search.trials[move], search.trials[choice], planner.seat, behind[move])

    search.run([choice, *rivals], until=0.5)
    rival = max(rivals, key=gain)
    if gain(rival) > -_SETTLED:
        search.run([choice, rival])
    return rival if gain(rival) > 0 else choice


def candidates(view: HaulView, state: State) -> tuple[Planner, dict[Move, float]]:
    """The viewer's planner and a few moves, its favourite first, each with the points that it is behind.

    `state` is any that fits the view.
    """
    assert view.seat is not None
    planner = Planner(view.seat, tuned(view.edition), thorough=is_tuned_thorough(view.edition))
    options = sorted(planner.options(state), key=itemgetter(0), reverse=True)
    behind: dict[Move, float] = {}
    for worth, move in options:
        if len(behind) < _CANDIDATES and options[0][0] - worth < _REACH:
            behind.setdefault(move, options[0][0] - worth)
    if turns_left(state, view.seat, planner.style) <= _CLOSING_TURNS:
        behind |= dict.fromkeys(richest(view, state, view.seat), 0.0)
    return planner, behind


def thriftiest(view: HaulView) -> dict[str, BuildRoad]:
    """For each road that the viewer can build, the payment with the fewest flatbeds."""
    roads: dict[str, BuildRoad] = {}
    for move in view.moves:
        if isinstance(move, BuildRoad) and move.flatbeds <= roads.get(move.road, move).flatbeds:
            roads[move.road] = move
    return roads


def richest(view: HaulView, state: State, seat: int) -> list[Move]:
    """The road or depot, if any, that would count for most if the game ended at once."""
    contracts = tuple(view.hand.contracts if each == seat else () for each in range(len(view.players)))
    depots = [move for move in view.moves if isinstance(move, OpenDepot)]

    def lead_if_over(move: Move) -> float:
        count = count_up(view.edition, play(state, seat, move).players, contracts, "trucks")
        return lead(count.outcome.scores, seat)

    moves: list[Move] = [*thriftiest(view).values(), *depots]
    return sorted(moves, key=lead_if_over)[-1:]


def _gain(trials: Trials, choice: Trials, seat: int, behind: float) -> float:
    """The points that a move gains on the planner's choice: the planner's opinion, moved by the playouts."""
    gaps = [lead(one, seat) - lead(other, seat) for one, other in zip(trials, choice, strict=True)]
    noise = (len(gaps) * pvariance(gaps) + 2 * _USUAL_NOISE**2) / (len(gaps) + 1) / len(gaps)
    belief = _SURPRISE**2 / (_SURPRISE**2 + noise)
    return belief * fmean(gaps) - (1 - belief) * _TRUST * behind
