"""Where a table is, between its opening and its closing."""

from enum import Enum, auto
from typing import Literal

Pause = Literal["host", "restart", "idle"]
"""Why a game is paused."""
Absence = Literal["away", "timeouts"]
"""Why the timer has paused itself: every person is away, or those who are here keep letting time run out."""


class Phase(Enum):
    LOBBY = auto()
    DEALING = auto()
    PLAYING = auto()
    FINISHED = auto()
    CLOSED = auto()


WRONG_PHASE = {
    Phase.LOBBY: "The game has not started.",
    Phase.DEALING: "The cards are being dealt.",
    Phase.PLAYING: "The game has already started.",
    Phase.FINISHED: "The game is over.",
    Phase.CLOSED: "This table is closed.",
}
"""What to tell someone who tries a thing that belongs to another phase."""
