"""Time, passed in so that tests can drive it."""

import asyncio
import time
from typing import Protocol

SHORTEST_LEAP_SECONDS = 0.5


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since some fixed moment. They never run backwards, and are no date."""

    async def sleep(self, seconds: float) -> None: ...


class RealClock:
    """Monotonic time, plus every leap forward of the date: on some systems only the date runs on in sleep."""

    def __init__(self) -> None:
        self._leapt = 0.0
        self._lead = time.time() - time.monotonic()

    def now(self) -> float:
        steady, lead_before = time.monotonic(), self._lead
        self._lead = time.time() - steady
        if self._lead - lead_before > SHORTEST_LEAP_SECONDS:
            self._leapt += self._lead - lead_before
        return steady + self._leapt

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
