"""How a game is likely to end, at a glance: a linear fit to the results of games between planners."""

import json
from collections.abc import Sequence
from functools import cache
from math import exp, sqrt
from operator import mul
from pathlib import Path
from random import Random

from bots.haul.engine.game import FastGame
from bots.haul.engine.indexed_map import members
from bots.haul.engine.planner import Planner, play_out
from bots.haul.engine.routes import RouteBuilder, Router
from bots.haul.engine.weights import trained
from rules.haul.content import DEPOTS, ROAD_POINTS
from rules.haul.scoring import outcome
from rules.haul.state import State
from rules.protocol import RandomOrder

WEIGHTS = Path(__file__).parents[1] / "forecast.json"
"""Made by `python -m bots.training.haul_forecast`."""
_CLOSING_TURNS = 4
"""Each feature has a second weight, which counts for more as the turns left fall to about this many."""
_LAST_DOUBT, _DOUBT = 3.0, 2.5
"""The lead, in points, that a forecast blurs: at the very end, and more by the root of the turns left."""


def leads(state: State) -> tuple[float, ...]:
    """The points by which each seat should end above the others' mean, with all hands open."""
    scores, _ = _forecast(state)
    return tuple([lead_over_mean(scores, seat) for seat in range(len(scores))])


def lead_over_mean(scores: Sequence[float], seat: int) -> float:
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


def chances(state: State, rng: Random) -> tuple[float, ...]:
    """Each seat's chance of winning, with all hands open and the piles' order unknown."""
    if (result := outcome(state)) is not None:
        return tuple((seat in result.winners) / len(result.winners) for seat in range(len(state.players)))
    scores, turns = _forecast(state)
    odds = [exp((score - max(scores)) / (_LAST_DOUBT + _DOUBT * sqrt(turns - 1))) for score in scores]
    return tuple([each / sum(odds) for each in odds])


def redealt(state: State, rng: Random) -> State:
    """The same hands and market, with all that nobody has seen shuffled again."""
    cargoes = sorted(card.face for card in state.deck.cards)
    rng.shuffle(cargoes)
    cards = tuple([card._replace(face=face) for card, face in zip(state.deck.cards, cargoes, strict=True)])
    seen = {card for hand in state.hands for card in hand.seen}
    unseen = sorted((card for card in state.contracts if card not in seen), key=lambda card: card.face)
    rng.shuffle(unseen)
    return state._replace(
        order=RandomOrder(rng.getrandbits(64)),
        deck=state.deck._replace(cards=cards),
        contracts=(*unseen, *(card for card in state.contracts if card in seen)),
    )


def _forecast(state: State) -> tuple[Sequence[float], float]:
    """The final scores, which are right only in their differences, and the mover's turns left."""
    # The last round is played out, so its cards must not come in their true order.
    game = FastGame.of(redealt(state, Random(0)))
    router = Router(game, trained(state.edition))
    planners = [Planner(seat, router) for seat in range(len(game.seats))]
    # A choice among contracts or cards in hand turns up nothing new.
    while game.drawn or game.seats[game.turn].offered:
        planners[game.turn].move(game)
    if game.is_ending:
        play_out(game, planners)
        return game.scores(), 1
    scores = [
        seat.points + sum(map(mul, _weights(), features(game, number, router)))
        for number, seat in enumerate(game.seats)
    ]
    return scores, planners[game.turn].turns_left(game)


def features(game: FastGame, number: int, router: Router) -> list[float]:
    """What foretells the points that a seat has yet to score. An action must be due."""
    seat, planner, players = game.seats[number], Planner(number, router), len(game.seats)
    route, turns = planner.route(game), planner.turns_left(game)
    cards, is_next = sum(seat.cards), number == game.turn
    spare_turns = max(0, turns - route.turns)
    rival_width = max(rival.width for rival in game.seats if rival is not seat)
    row = [
        RouteBuilder(game, number, router, turns).worth(route),
        route.turns,
        sum(ROAD_POINTS[game.map.length[road]] for road in members(route.roads)),
        route.points,
        len(route.towns) / 2,
        len(seat.contracts),
        turns,
        min(spare_turns, 6),
        seat.trucks,
        min(seat.trucks, cards + seat.flatbeds),
        min(seat.trucks, cards + seat.flatbeds + turns),
        min(cards, 12),
        min(max(seat.cards), 5),
        seat.flatbeds,
        (DEPOTS - seat.depots.bit_count()) * min(1, spare_turns / DEPOTS),
        seat.roads.bit_count(),
        max(-3, min(3, seat.width - rival_width)),
        (number - game.first) % players >= (game.turn - game.first) % players,
        is_next,
        max(worth for worth, _, _ in planner.options(game)) if is_next else 0,
    ]
    closing = exp(-turns / _CLOSING_TURNS)
    return [*row, *[closing * value for value in row]]


@cache
def _weights() -> list[float]:
    return list(json.loads(WEIGHTS.read_bytes()))
