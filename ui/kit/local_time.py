"""Dates in the reader's own time zone, which only the browser knows."""

from nicegui import ui

from ui.kit.elements import bind


class LocalTime(ui.element, component="scripts/local_time.js"):
    """A moment, given in seconds since 1970, as a day and perhaps a time of day."""

    def __init__(self, seconds: float, *, with_time: bool = True) -> None:
        super().__init__()
        bind(self, seconds=seconds, with_time=with_time)
