"""Whether a town could soon win at once."""

from typing import Literal, NamedTuple

from rules.bounds.state import MARKS_TO_WIN, SEATS, Board, Task
from rules.bounds.stone import GATE

CLOSE_IN_MARKS = 1
CLOSE_IN_STEPS = 3


class Threat(NamedTuple):
    """A town that needs only so many more marks or steps to win at once."""

    seat: int
    ending: Literal["lore", "stone"]
    needs: int


def threats(board: Board) -> tuple[Threat, ...]:
    found = []
    for seat in () if board.task is Task.OVER else SEATS:
        if (marks := MARKS_TO_WIN - board.towns[seat].different_marks) <= CLOSE_IN_MARKS:
            found.append(Threat(seat, "lore", marks))
        if (steps := GATE - board.lead(seat)) <= CLOSE_IN_STEPS:
            found.append(Threat(seat, "stone", steps))
    return tuple(found)
