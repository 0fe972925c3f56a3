"""Spreads a match's games over the processor's cores."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from multiprocessing.pool import Pool

from bots.arena.match import Match, Played


def play_match(match: Match, jobs: int | None = None) -> Iterator[Played]:
    """The match's games, in order and the same for any number of `jobs`; None is one for each core.

    With more than one job it must be called from the main thread.
    """
    jobs = min(jobs or _cores(), match.games)
    if jobs <= 1:
        yield from map(match.play, range(match.games))
        return
    with _pool(jobs) as pool:
        yield from pool.imap(match.play, range(match.games))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _pool(jobs: int) -> Pool:
    """Workers that leave Ctrl-C to this process, which ends them."""
    ignore = (signal.SIGINT, signal.SIG_IGN)
    # Where the system lets them inherit this, they are deaf to it even while they start up.
    handler = signal.signal(*ignore)
    try:
        return multiprocessing.get_context("spawn").Pool(jobs, signal.signal, ignore)
    finally:
        signal.signal(signal.SIGINT, handler)
