"""Remakes every weight that the bots ship with, from fixed seeds: `python -m bots.training`."""

from argparse import ArgumentParser

import numpy as np

from bots.bounds.engine.value import WEIGHTS
from bots.training import bounds, haul, haul_forecast
from bots.training.bounds_fit import random_net
from bots.training.jobs import parse_with_jobs
from bots.workers import WorkerPool
from rules.haul import EDITIONS


def main() -> None:
    jobs = parse_with_jobs(ArgumentParser(description=__doc__)).jobs
    with WorkerPool(jobs) as pool:
        for edition in EDITIONS:
            haul.remake(edition, pool)
        haul_forecast.remake(haul_forecast.GAMES, pool)
    np.savez(WEIGHTS, *bounds.train(random_net(bounds.SEED), bounds.ROUNDS, bounds.SEED, jobs=jobs))


if __name__ == "__main__":
    main()
