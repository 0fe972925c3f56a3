"""Jobs for worker processes, which a test holds and follows through files."""

import os
from functools import partial

from bots.protocol import Advice
from tests.support.server import wait_for


class Gate:
    """A job that keeps its worker until the test opens it."""

    def __init__(self, folder):
        self._folder = folder
        folder.mkdir()

    def __call__(self):
        (self._folder / f"worker-{os.getpid()}").touch()
        wait_for((self._folder / "open").exists, "the gate to open", 120)
        return os.getpid()

    def workers(self, count=1):
        """The process ids of the workers that have begun it, once there are so many."""
        wait_for(lambda: len(list(self._folder.glob("worker-*"))) >= count, "a worker", 120)
        return [int(file.name.removeprefix("worker-")) for file in self._folder.glob("worker-*")]

    def open(self):
        (self._folder / "open").touch()


def held_choice(gate, logbook, game, level, view, rng, budget):
    """Stands in for `choose`."""
    gate()
    logbook.job("bot")()
    return view.moves[0]


def hint_of_deadline(logbook, game, view, rng, budget):
    """Stands in for `advise`. Its plan is its deadline."""
    logbook.job("hint")()
    return Advice(view.moves[0], plan=budget.deadline)


class Logbook:
    """Makes jobs that note, in one file, the order in which they ran."""

    def __init__(self, file):
        self._file = file

    def job(self, name):
        return partial(self._note, name)

    def _note(self, name):
        with self._file.open("a") as file:
            print(name, file=file)

    @property
    def order(self):
        return self._file.read_text().split()
