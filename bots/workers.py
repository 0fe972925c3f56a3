"""The pool of processes, and its one queue, for the server, the arena and training."""

import asyncio
import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from enum import IntEnum
from functools import partial
from typing import Any, NamedTuple, Protocol, Self, TypeVar

from bots.worker_process import WorkerDied, WorkerProcess

T = TypeVar("T")
Item = TypeVar("Item")
_Queued = tuple[Callable[[], Any], Future[Any]]

ATTEMPTS = 3
"""A job that loses this many workers is taken to be what kills them."""


class Priority(IntEnum):
    PERSON = 0
    BOT = 1


class _Lane(NamedTuple):
    owner: str
    priority: Priority


class Workers(Protocol):
    async def run(self, job: Callable[[], T], owner: str, priority: Priority) -> T:
        """The result of a job, which must pickle. Cancelled while it waits, it is never begun."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class WorkerPool:
    """Each owner has a lane for its requests and one for its bots. A free worker goes to the lane that has
    the fewest workers; among those, people go before bots, and then lanes take turns.

    Workers are started as they are needed, up to `size`; None is one for each core.
    """

    def __init__(self, size: int | None = None) -> None:
        self._size = size or cores()
        self._threads = ThreadPoolExecutor(self._size)
        self._lock = threading.Lock()
        self._waiting: dict[_Lane, deque[_Queued]] = {}
        self._running: list[_Lane] = []
        self._idle: list[WorkerProcess] = []
        self._workers: list[WorkerProcess] = []
        self._stopped = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def submit(self, job: Callable[[], T], owner: str = "", priority: Priority = Priority.BOT) -> Future[T]:
        future = Future[T]()
        with self._lock:
            self._waiting.setdefault(_Lane(owner, priority), deque()).append((job, future))
        # Which job the thread takes is settled only once it is free.
        self._threads.submit(self._run_next)
        return future

    async def run(self, job: Callable[[], T], owner: str, priority: Priority) -> T:
        return await asyncio.wrap_future(self.submit(job, owner, priority))

    def map(self, function: Callable[[Item], T], items: Iterable[Item]) -> Iterator[T]:
        """The results in order, working only a little ahead. A pool of one works in this process."""
        if self._size == 1:
            yield from map(function, items)
            return
        ahead = deque[Future[T]]()
        for item in items:
            ahead.append(self.submit(partial(function, item)))
            if len(ahead) > 8 * self._size:
                yield ahead.popleft().result()
        for future in ahead:
            yield future.result()

    def stop(self) -> None:
        """Cancels the jobs that wait, and ends the workers in the middle of the others."""
        with self._lock:
            self._stopped = True
            for worker in self._workers:
                worker.kill()
        self._threads.shutdown()

    def _run_next(self) -> None:
        with self._lock:
            lane = min(self._waiting, key=lambda lane: (self._running.count(lane), lane.priority))
            jobs = self._waiting.pop(lane)
            job, future = jobs.popleft()
            if jobs:
                self._waiting[lane] = jobs  # Now the last, so it loses every tie.
            if self._stopped:
                future.cancel()
            if not future.set_running_or_notify_cancel():
                return
            if not self._idle:
                self._workers.append(WorkerProcess())
                self._idle.append(self._workers[-1])
            worker = self._idle.pop()
            self._running.append(lane)
        try:
            future.set_result(_run_with_retries(worker, job))
        except Exception as error:
            future.set_exception(error)
        with self._lock:
            self._running.remove(lane)
            self._idle.append(worker)


def _run_with_retries(worker: WorkerProcess, job: Callable[[], T]) -> T:
    for _ in range(ATTEMPTS - 1):
        with suppress(WorkerDied):
            return worker.run(job)
    return worker.run(job)
