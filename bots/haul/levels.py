"""The six levels. Each is the one planner, with the blind spots of a person who is at that stage."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from operator import itemgetter
from random import Random

from bots.haul.engine.game import FastGame
from bots.haul.engine.moves import move_of
from bots.haul.engine.planner import Planner
from bots.haul.engine.routes import Router
from bots.haul.engine.search import ranked
from bots.haul.engine.tactics import deliveries, lead_if_over
from bots.haul.engine.weights import Weights, trained
from bots.protocol import Budget
from rules.haul.defaults import default_move
from rules.haul.moves import Move
from rules.haul.view import HaulView

DECISIVE = 1_000.0
"""More points than any move is worth."""
_FINISHING_TURNS = 7


@dataclass(frozen=True)
class Level:
    """A bot that makes the planner's best move, with `changes` to the planner's weights."""

    changes: Mapping[str, float]
    is_trained: bool = False
    """Whether the changes are to the map's own weights, and not to the defaults."""
    keeps_cheapest: bool = False
    """Whether it keeps the cheapest contracts wherever they lie, for fear of failing."""
    finishes: bool = True
    """Whether in its last turns it sees every road that would deliver a contract, on its plan or off it."""

    def with_faults(self, *faults: Mapping[str, float]) -> "Level":
        return replace(self, changes={name: each[name] for each in (self.changes, *faults) for name in each})

    def __call__(self, view: HaulView, rng: Random, budget: Budget) -> Move:
        if self.keeps_cheapest and view.hand.offered:
            return default_move(view)
        game = FastGame.imagined(view, rng)
        weights = (trained(view.edition) if self.is_trained else Weights())._replace(**self.changes)
        planner = Planner(game.turn, Router(game, weights), is_thorough=self.is_trained)
        move = move_of(game, max(planner.options(game), key=itemgetter(0)))
        if (
            self.finishes
            and planner.turns_left(game) <= _FINISHING_TURNS
            and (roads := deliveries(view, game))
        ):
            return max([move, *roads], key=partial(lead_if_over, game))
        return move


def expert(view: HaulView, rng: Random, budget: Budget) -> Move:
    return next(iter(ranked(view, rng, budget)))


# Faults, as changes to the weights.
_IGNORES_RIVALS = {"contested": 0, "coveted": 0, "crowding": 0, "tollway": 0, "stranded": 0, "finish": 0}
_IGNORES_WIDEST = {"widest": 0, "breadth": 0, "town": 0}
_PLAIN_WAYS = {"length_1": 3.6, "length_2": 4, "length_3": 4.5, "length_4": 4.8, "highway": 0, "choice": 0}
_GOES_SHORTEST = {"length_1": 2, "length_2": 3.5, "length_3": 5, "length_4": 6.5}
_SHUNS_LONG_ROADS = {"length_1": 1, "length_2": 3, "length_3": 6, "length_4": 10}
_RUSHES_DEPOTS = {"patience": 0, "depot": 6, "served": 3, "future_depot": 0}
_KEEPS_FEW = {"first_keep": -12, "keep": -8}
_KEEPS_FEWEST = {"first_keep": -DECISIVE}
_SPREADS_CARDS = {"needed": 2.7, "focus": 0, "bulk": 0, "fallback": 0}
_FORGETS_DEPOTS = {"depot": -DECISIVE, "served": 0}
_SHUNS_TOLLS = {"toll": 3, "detour": 15}
_SHUNS_DECK = {"blind": 0.5}
_SEES_END_LATE = {"lag": 2.5}
_SEES_END_LATER = {"lag": 4}
_NEVER_SAVES = {"short": 0, "hold": 0, "stack": 0, "rich": 0}
_NEVER_DRAWS = {"caution": DECISIVE}
_GIVES_UP_SOON = {"turn": 4.9}
_HOARDS = {"build": 0, "long": 0, "rush": 1.8}

hard = Level(_IGNORES_RIVALS | _IGNORES_WIDEST)
normal = hard.with_faults(_PLAIN_WAYS, _RUSHES_DEPOTS, _KEEPS_FEW, _SPREADS_CARDS)
casual = replace(normal, finishes=False).with_faults(
    _GOES_SHORTEST, _FORGETS_DEPOTS, _SHUNS_TOLLS, _SHUNS_DECK, _SEES_END_LATE, _NEVER_SAVES
)
easy = casual.with_faults(_SHUNS_LONG_ROADS, _KEEPS_FEWEST, _SEES_END_LATER, _NEVER_DRAWS, _GIVES_UP_SOON)
beginner = replace(easy, keeps_cheapest=True).with_faults(_HOARDS)
