"""How well the chart's chances foretell who wins Haul.

    python -m tests.benchmarks.haul_chances [--games N] [--seed TEXT]

Bots play games of two, three and four. At a few positions in each, every seat's chance is set beside
whether it went on to win.
"""

import argparse
from random import Random
from statistics import fmean

from bots.arena import Match
from bots.arena.figures import wilson
from bots.haul import ROSTER
from bots.protocol import Share
from fairness.replay import replay

TABLES = (("normal",) * 2, ("normal",) * 2, ("normal", "normal", "easy"), ("normal",) * 4)
POSITIONS = 3
BANDS = ((0, 0.2), (0.2, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 1.01))


def forecasts(games, seed):
    """Yields (the chance given, the share of the win that came)."""
    for number in range(games):
        states = replay(
            Match("haul", TABLES[number % len(TABLES)], games, f"{seed}/{number}").play(0).record
        ).states
        rng = Random(number)
        wins = ROSTER.chances(states[-1], rng)
        for state in rng.sample(states[:-1], POSITIONS):
            yield from zip(ROSTER.chances(state, rng), wins, strict=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", default="calibration")
    options = parser.parse_args()
    pairs = list(forecasts(options.games, options.seed))
    for low, high in BANDS:
        if band := [(chance, won) for chance, won in pairs if low <= chance < high]:
            given, won = map(fmean, zip(*band, strict=True))
            least, most = wilson(Share(won * len(band), len(band)))
            print(f"given {given:4.0%}  won {won:4.0%}  ({least:.0%} to {most:.0%}, {len(band)} forecasts)")


if __name__ == "__main__":
    main()
