"""What `expert` believes of a move before it plays it out, beside what many playouts then show.

    python -m tests.benchmarks.haul_beliefs [--edition N] [--games N] [--seed TEXT]

Positions are drawn from two-player games of its planner, more of them late, where playouts are short.
Figures are points of gain on the planner's favourite. A surprise that is found to be much wider than
believed means that the search will cling to bad moves, however much time it has.
"""

import argparse
from collections import defaultdict
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, variance

from bots.haul.engine.playouts import Playouts
from bots.haul.engine.tactics import lead
from bots.training.jobs import parse_with_jobs
from bots.workers import WorkerPool
from fairness.piles import SeedOrder
from rules.haul import EDITIONS, GAME
from rules.haul.deal import start
from rules.haul.moves import Keep

DEALS = 30
STAGES = (2, 4, 7, 10, 14, 99)
"""The most turns left in each row."""


def comparisons(edition, seed):
    state, rng, found = start(EDITIONS[edition], 2, SeedOrder(seed)), Random(seed), []
    while waiting := GAME.waiting(state):
        playouts = Playouts(GAME.view(state, waiting[0]), rng)
        if rng.random() < 1 / (1 + playouts.turns / 2):
            found += compared(playouts)
        state = GAME.play(state, waiting[0], playouts.favourite)
    return found


def compared(playouts):
    """For each rival of the favourite: its row, the first belief, and its gain in each deal."""
    moves = list(playouts.behind)
    deals = [[lead(scores, playouts.seat) for scores in playouts.scores(moves)] for _ in range(DEALS)]
    stage = next(most for most in STAGES if playouts.turns <= most)
    row = "Contracts to keep" if isinstance(playouts.favourite, Keep) else f"Up to {stage:2} turns"
    return [
        (row, playouts.belief(move), [deal[number] - deal[0] for deal in deals])
        for number, move in enumerate(moves[1:], 1)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--edition", type=int, choices=EDITIONS, default=1)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seed", default="beliefs")
    options = parse_with_jobs(parser)
    rows, seeds = defaultdict(list), [f"{options.seed}/{number}" for number in range(options.games)]
    with WorkerPool(options.jobs) as pool:
        for found in pool.map(partial(comparisons, options.edition), seeds):
            for row, belief, gains in found:
                rows[row].append((belief, fmean(gains), variance(gains)))
    print(f"{'Believed, and found':20}{'Moves':>6}{'Gain':>14}{'Surprise':>14}{'Noise':>14}")
    for row, cases in sorted(rows.items()):
        beliefs, gains, noises = zip(*cases, strict=True)
        misses = fmean((gain - belief.expected) ** 2 - noise / DEALS for belief, gain, noise in cases)
        pairs = (
            (fmean(belief.expected for belief in beliefs), fmean(gains)),
            (fmean(belief.surprise for belief in beliefs), sqrt(max(0, misses))),
            (beliefs[0].noise, sqrt(fmean(noises))),
        )
        print(f"{row:20}{len(cases):6}", *(f"{believed:7.1f}{found:6.1f}" for believed, found in pairs))


if __name__ == "__main__":
    main()
