"""Fits the Bounds value net by self-play. With no flags, it makes the weights that are shipped."""

import argparse
from collections import deque
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
from rich.progress import track

from bots.bounds.engine.value import WEIGHTS, Net, trained_net
from bots.training.bounds_fit import Learner, random_net
from bots.training.bounds_games import Lessons, self_play
from bots.training.jobs import parse_with_jobs
from bots.workers import WorkerPool

SEED = 0
ROUNDS = 140
GAMES_PER_ROUND = 500
JOBS_PER_ROUND = 2
ROUNDS_REMEMBERED = 5
BATCHES_PER_ROUND = 200
FIRST_RATE, LAST_RATE = 1.5e-3, 5e-5
FIRST_TRACE, LAST_TRACE = 0.75, 0.4
"""Long traces spread the news of wins quickly, and short ones carry less of the deal's luck."""


def train(
    net: Net,
    rounds: int,
    seed: int,
    first_rate: float = FIRST_RATE,
    games: int = GAMES_PER_ROUND,
    jobs: int | None = 1,
) -> Net:
    """Alternates between playing games with the net and fitting it to the latest ones."""
    rng, learner = Random(seed), None
    memory = deque[Lessons](maxlen=ROUNDS_REMEMBERED * JOBS_PER_ROUND)
    schedule = np.linspace((first_rate, FIRST_TRACE), (LAST_RATE, LAST_TRACE), rounds)
    with WorkerPool(jobs) as pool:
        for rate, trace in track(schedule.tolist(), "Training"):
            # A round is always cut into the same parts, so the number of processes changes nothing.
            seeds = [rng.getrandbits(64) for _ in range(JOBS_PER_ROUND)]
            memory.extend(pool.map(partial(self_play, net, -(-games // JOBS_PER_ROUND), trace), seeds))
            inputs, targets = map(np.concatenate, zip(*memory, strict=True))
            learner = learner or Learner(net, inputs, seed)
            learner.fit(inputs, targets, BATCHES_PER_ROUND, rate)
            net = learner.net()
    return net


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"of {GAMES_PER_ROUND} games each")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--rate", type=float, default=FIRST_RATE, help="the first round's learning rate")
    parser.add_argument("--resume", action="store_true", help="start from the weights that the bots use now")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parse_with_jobs(parser)
    net = trained_net() if args.resume else random_net(args.seed)
    np.savez(args.out, *train(net, args.rounds, args.seed, args.rate, jobs=args.jobs))


if __name__ == "__main__":
    main()
