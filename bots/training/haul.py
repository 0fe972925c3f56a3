"""Trains the weights of Haul's planner for one map, and writes them to bots/haul/weights/.

    python -m bots.training.haul [--edition N]

An evolution strategy in self-play. All weights are nudged at random one way for one seat, and the
other way for the next. The two play a position out from both sides, and the weights move towards the
winner. The run repeats exactly, with any number of jobs.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from functools import partial
from math import inf
from pathlib import Path
from random import Random
from statistics import fmean

from rich.progress import track

from bots.haul.engine.game import FastGame
from bots.haul.engine.indexed_map import indexed_map
from bots.haul.engine.planner import Planner, play_out
from bots.haul.engine.routes import Router
from bots.haul.engine.weights import Weights, weights_file
from bots.training.jobs import parse_with_jobs
from bots.workers import WorkerPool
from rules.haul import EDITIONS
from rules.haul.deal import start
from rules.haul.edition import Edition
from rules.protocol import RandomOrder

STEPS = 240
BATCHES, DEALS = 4, 8
"""A step's jobs, and the deals in each."""
FORKS = (inf, inf, 14, 10, 8, 6)
"""The turns left where the two take over. Most points are lost late, and late games are quick to play."""
SPREAD = 1.3
"""Of the nudges. Wider ones stand out better from the luck."""
FIRST_RATE, LAST_RATE = 4.5, 1.0
"""How far the weights follow a slope, divided by the map's stakes: rich contracts make slopes noisy."""
TABLES = (2, 2, 2, 2, 2, 2, 3, 4)
"""The number of players for each deal in turn."""

_NUDGES = Weights(*[0.6] * len(Weights._fields))._replace(
    pace=0.1,
    deck=0.15,
    town=0.25,
    choice=0.4,
    highway=0.8,
    detour=1.0,
    truck=0.3,
    toll=0.25,
    waste=0.15,
    doubt=0.05,
    margin=0.07,
    future_depot=1.0,
    breadth=0.4,
    exposure=0.3,
    needed=0.4,
    focus=0.4,
    bulk=0.15,
    spare=0.2,
    stack=0.1,
    rich=0.2,
    leisure=0.25,
    fallback=0.3,
    depot_card=0.2,
    blind=0.06,
    build=0.9,
    long=0.35,
    contested=0.3,
    coveted=1.0,
    flatbed=1.0,
    hurry=0.8,
    rush=0.4,
    closing=1.5,
    hold=0.25,
    idle=0.2,
    distraction=0.4,
    tollway=1.0,
    widest=1.5,
    spread=0.1,
    finish=1.5,
    stranded=0.3,
    remnant=1.0,
    depot=1.0,
    served=0.8,
    patience=1.2,
    gap=1.0,
    rescue=0.8,
    robbing=2.5,
    venture=0.2,
    time=0.2,
    lure=0.3,
    caution=1.2,
    busy=0.3,
    keep=1.5,
    first_keep=1.5,
)
"""How far each weight is nudged: about enough to cost a fraction of a point."""


def slopes(edition: Edition, weights: Weights, batch: int) -> list[float]:
    """What one batch of deals says that each weight's nudge gains, in points a game."""
    found = [0.0] * len(weights)
    for deal in range(batch * DEALS, (batch + 1) * DEALS):
        rng = Random(deal)
        players = min(TABLES[deal % len(TABLES)], edition.player_counts[-1])
        for game in _forks(FastGame.of(start(edition, players, RandomOrder(deal))), weights):
            ways = [rng.choice((-1, 1)) for _ in weights]
            sizes = (SPREAD, -SPREAD, 0, 0)[:players]
            up, down, *others = (Router(game, _moved(weights, ways, by)) for by in sizes)
            gain = _first_less_second(game, up, down, *others) - _first_less_second(game, down, up, *others)
            share = gain / (4 * DEALS * len(FORKS))
            found = [slope + way * share for slope, way in zip(found, ways, strict=True)]
    return found


def _forks(game: FastGame, weights: Weights) -> Iterator[FastGame]:
    """Plays the game with these weights, and stops at each of `FORKS`."""
    router = Router(game, weights)
    players = [Planner(seat, router) for seat in range(len(game.seats))]
    for turns in FORKS:
        while not game.is_over and players[game.turn].turns_left(game) > turns:
            players[game.turn].move(game)
        yield game


def _first_less_second(dealt: FastGame, *routers: Router) -> int:
    game = dealt.copy()
    play_out(game, [Planner(seat, router) for seat, router in enumerate(routers)])
    first, second, *_ = game.scores(any_tolls=True)
    return first - second


def _moved(weights: Weights, ways: Sequence[float], by: float) -> Weights:
    return Weights(*(w + by * way * nudge for w, way, nudge in zip(weights, ways, _NUDGES, strict=True)))


def train(edition: Edition, steps: int, pool: WorkerPool) -> Weights:
    weights, path = Weights(), []
    for step in track(range(steps), description=f"Edition {edition.number}"):
        found = pool.map(partial(slopes, edition, weights), range(step * BATCHES, (step + 1) * BATCHES))
        rate = (FIRST_RATE + (LAST_RATE - FIRST_RATE) * step / steps) / indexed_map(edition).stakes
        weights = _moved(weights, [fmean(each) for each in zip(*found, strict=True)], rate)
        path.append(weights)
    # Late steps wander about the best weights, so their mean is better than any one of them.
    return Weights(*(round(fmean(each), 3) for each in zip(*path[steps // 2 :], strict=True)))


def remake(edition: int, pool: WorkerPool, out: Path | None = None) -> None:
    weights = train(EDITIONS[edition], STEPS, pool)
    text = json.dumps(weights._asdict(), indent=2) + "\n"
    (out or weights_file(edition)).write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--edition", type=int, choices=EDITIONS, default=1, help="the map (default: 1)")
    parser.add_argument("--out", type=Path, help="write the weights here instead")
    args = parse_with_jobs(parser)
    with WorkerPool(args.jobs) as pool:
        remake(args.edition, pool, args.out)


if __name__ == "__main__":
    main()
