"""How a table tells its pages that something changed."""

import logging
from collections.abc import Callable

log = logging.getLogger(__name__)


class Signal:
    def __init__(self) -> None:
        self._listeners: list[Callable[[], None]] = []

    def listen(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    def forget(self, listener: Callable[[], None]) -> None:
        self._listeners.remove(listener)

    def emit(self) -> None:
        for listener in tuple(self._listeners):
            try:
                listener()
            except Exception:
                # One broken page must not keep the others from following the game.
                log.exception("A page could not be brought up to date.")
