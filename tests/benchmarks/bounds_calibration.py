"""Whether the review's chart tells the truth in Bounds: how often a side wins, by the chance it was given.

python -m tests.benchmarks.bounds_calibration RECORDS_FOLDER, on the records of an arena run.
"""

import argparse
from pathlib import Path
from random import Random

from bots.arena.figures import wilson
from bots.bounds import ROSTER
from bots.protocol import Share
from fairness.record import Record
from fairness.replay import replay

BANDS = ((0.5, 0.55), (0.55, 0.65), (0.65, 0.75), (0.75, 0.85), (0.85, 0.95), (0.95, 1.01))


def forecasts(record, every, rng):
    """The favourite's chance, and its share of the win, before every so many moves."""
    winners = record.result.winners
    for state in replay(record).states[rng.randrange(every) : -1 : every]:
        chances = ROSTER.chances(state, rng)
        yield max(chances), (chances.index(max(chances)) in winners) / len(winners)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path)
    parser.add_argument("--every", type=int, default=10, help="moves between forecasts")
    args = parser.parse_args()
    rng = Random(0)
    records = (Record.model_validate_json(path.read_bytes()) for path in sorted(args.records.glob("*.json")))
    games = [list(forecasts(record, args.every, rng)) for record in records]
    for low, high in BANDS:
        # One forecast from each game, since those of one game share its result.
        in_band = ([forecast for forecast in game if low <= forecast[0] < high] for game in games)
        picked = [rng.choice(found) for found in in_band if found]
        if picked:
            given, won = (sum(column) for column in zip(*picked, strict=True))
            least, most = wilson(Share(won, len(picked)))
            games_won = f"{won / len(picked):.0%} of {len(picked)} games ({least:.0%} to {most:.0%})"
            print(f"given {given / len(picked):.0%}, won {games_won}")


if __name__ == "__main__":
    main()
