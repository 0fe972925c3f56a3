"""When the final count is played: on every page that saw the game end, and again on request."""

from dataclasses import dataclass
from typing import NamedTuple

LAST_MOVE_SECONDS = 3
"""How long the board stays up after the game's last move, before the count begins."""


@dataclass(frozen=True, slots=True, eq=False)
class Playback:
    start: float | None = None
    """None if the count is not being played, as after a skip."""


class PlaybackState(NamedTuple):
    start: float
    """It tells one playback from the next."""
    seconds_in: float
    """Negative before the start."""
    is_asked_for: bool
    """By this page, which then plays it even with reduced motion."""

    @property
    def last_move_seconds(self) -> float:
        """How much longer the last move is shown. A clock that is put back cannot prolong that."""
        return -self.seconds_in if -LAST_MOVE_SECONDS <= self.seconds_in < 0 else 0


class PagePlayback:
    """A page follows the table's playback, unless that is older than the page or than one of its own."""

    def __init__(self, at_table: Playback) -> None:
        self._ignored, self._own = at_table, Playback()

    def ask_for(self, own: Playback, at_table: Playback) -> None:
        self._ignored, self._own = at_table, own

    def state(self, at_table: Playback, now: float) -> PlaybackState | None:
        playback = self._own if at_table is self._ignored else at_table
        if playback.start is None:
            return None
        return PlaybackState(playback.start, now - playback.start, playback is self._own)
