"""What the review needs of Haul. Its figures are points of lead over the other players' mean."""

from collections.abc import Sequence
from random import Random

from bots.haul.engine.playouts import Playouts
from bots.haul.engine.search import WORK
from bots.haul.review.forecast import lead_over_mean, leads, redealt
from bots.protocol import Budget, Grader, Luck
from rules.haul.moves import DrawContracts, Keep, Move
from rules.haul.state import State
from rules.haul.view import HaulView

_MOST_DEALS = 500
"""At an effort of 1. The last turns are so short that the work would pay for more than they need."""


def weigh(view: HaulView, move: Move, rng: Random, budget: Budget) -> dict[Move, float]:
    """What `move` and its likeliest rivals gain on the planner's favourite, all tried in the same deals.

    The planner and the playouts are `expert`'s, so that a review judges as a hint does.
    """
    playouts = Playouts(view, rng)
    favourite = playouts.favourite
    rivals = [each for each in playouts.behind if each != move]
    rivals = rivals or [next(each for each in view.moves if each != move)]
    beliefs = {each: playouts.belief(each) for each in (move, *rivals)}

    def run(tried: Sequence[Move], effort: float) -> None:
        while True:
            results = [lead_over_mean(scores, playouts.seat) for scores in playouts.scores(tried)]
            for each, result in zip(tried, results, strict=True):
                beliefs[each].add(result - results[tried.index(favourite)])
            if playouts.work >= WORK * effort or beliefs[move].deals >= _MOST_DEALS * effort:
                return

    is_about_contracts = any(isinstance(each, Keep | DrawContracts) for each in (move, favourite))
    effort = budget.effort * (2 if is_about_contracts else 1)
    run(list(beliefs), effort / 2)
    finalists = list(dict.fromkeys([move, favourite, max(rivals, key=lambda each: beliefs[each].gain)]))
    run(finalists, effort)
    return {each: beliefs[each].gain for each in finalists}


GRADER: Grader[State, Move, HaulView] = Grader(unit="points", slip=2, weigh=weigh, luck=Luck(leads, redealt))
