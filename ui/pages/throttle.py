"""Keeps a flood of changes, such as bots with no pace make, from swamping a phone."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

BURST = 3
SECONDS = 0.2


class Throttle:
    """The first few calls in a short time go through at once. The rest become one, a moment later."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action
        self._done: deque[float] = deque(maxlen=BURST)
        self._waiting: asyncio.TimerHandle | None = None

    def __call__(self) -> None:
        if self._waiting:
            return
        if len(self._done) == BURST and time.monotonic() - self._done[0] < SECONDS:
            self._waiting = asyncio.get_running_loop().call_later(SECONDS / 2, self._act)
        else:
            self._act()

    def cancel(self) -> None:
        if self._waiting:
            self._waiting.cancel()

    def _act(self) -> None:
        self._waiting = None
        self._done.append(time.monotonic())
        self._action()
