"""Fits the weights of Haul's forecast, which the review uses, to games on every map.

python -m bots.training.haul_forecast [--games N] [--jobs N]
"""

import json
from argparse import ArgumentParser
from random import Random

import numpy as np
from numpy.typing import NDArray

from bots.haul.engine.game import FastGame
from bots.haul.engine.planner import Planner
from bots.haul.engine.routes import Router
from bots.haul.engine.weights import trained
from bots.haul.review.forecast import WEIGHTS, features
from bots.training.jobs import parse_with_jobs
from bots.workers import WorkerPool
from rules.haul import EDITIONS
from rules.haul.deal import start
from rules.protocol import RandomOrder

GAMES = 3000
_ROUNDS = 22
_SLIPS = 0.2
"""Until a random round, this share of the moves is random, so that the fit meets people's positions too."""
_SAMPLED = 0.2
_RIDGE = 30.0


def samples(number: int) -> NDArray[np.float64]:
    """One game's rows: a seat's features and then the points that it went on to score, less the table's."""
    rng = Random(number)
    edition = rng.choice(list(EDITIONS.values()))
    players = rng.choice(edition.player_counts)
    game = FastGame.of(start(edition, players, RandomOrder(number)))
    router, slips_left, sampled = Router(game, trained(edition)), rng.randrange(_ROUNDS * players), []
    planners = [Planner(seat, router) for seat in range(players)]
    while not game.is_over:
        slips_left -= 1
        is_action = not (game.drawn or game.seats[game.turn].offered)
        if slips_left < 0 and is_action and not game.is_ending and rng.random() < _SAMPLED:
            rows = [[*features(game, at, router), -seat.points] for at, seat in enumerate(game.seats)]
            sampled.append(np.array(rows))
        if slips_left >= 0 and rng.random() < _SLIPS:
            _, method, numbers = rng.choice(planners[game.turn].options(game))
            method(game, *numbers)
        else:
            planners[game.turn].move(game)
    for table in sampled:
        table[:, -1] += game.scores()
    return np.concatenate([table - table.mean(axis=0) for table in sampled]) if sampled else np.empty(0)


def remake(games: int, pool: WorkerPool) -> None:
    """Fits the weights and writes them. It plays with the planner's weights, so comes after those."""
    rows = np.concatenate([rows for rows in pool.map(samples, range(games)) if rows.size])
    inputs, points = rows[:, :-1], rows[:, -1]
    weights = np.linalg.solve(inputs.T @ inputs + _RIDGE * np.eye(inputs.shape[1]), inputs.T @ points)
    WEIGHTS.write_text(json.dumps(weights.round(3).tolist()) + "\n", encoding="utf-8")
    error = np.std(points - inputs @ weights)
    print(f"{len(rows):,} rows. The points to come vary by {np.std(points):.1f}, and the fit by {error:.1f}.")


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=GAMES)
    args = parse_with_jobs(parser)
    with WorkerPool(args.jobs) as pool:
        remake(args.games, pool)


if __name__ == "__main__":
    main()
