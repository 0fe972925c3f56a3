"""The shapes in which a season's cards are laid, and which of them lie free.

A set of slots is an int with one bit for each, so that a search can look answers up. Only 895 sets
can be left in play, so the caches stay small.
"""

from functools import cache
from typing import NamedTuple

SPREAD_SIZE = 20
FULL_SPREAD = (1 << SPREAD_SIZE) - 1


class Slot(NamedTuple):
    """A place in a spread. Row 0 is the far row; `x` is the card's left edge, in half cards."""

    row: int
    x: int
    face_up: bool


def _shape(*rows: str) -> tuple[Slot, ...]:
    return tuple(
        Slot(row, x, sign == "O")
        for row, signs in enumerate(rows)
        for x, sign in enumerate(signs)
        if sign != " "
    )


# O is dealt face up and # face down.
_MILL_RACE = _shape(
    "O O O O",
    " # # # #",
    "  O O O O",
    "   # # # #",
    "    O O O O",
)
_SHEAF = _shape(
    "O O O O O",
    " # # # #",
    "  O   O",
    " # # # #",
    "O O O O O",
)
_LEAF = _shape(
    "   O O",
    "  O O O",
    " # # # #",
    "O O O O O",
    " # # # #",
    "  O   O",
)
SHAPES = (_MILL_RACE, _SHEAF, _LEAF)
"""Each season's slots in dealing order: far row first, left to right."""

COVERS = tuple(
    tuple(
        sum(1 << i for i, near in enumerate(shape) if near.row == slot.row + 1 and abs(near.x - slot.x) < 2)
        for slot in shape
    )
    for shape in SHAPES
)
"""For each season and slot, the set of slots that lie on it."""


@cache
def slots_in(slots: int) -> tuple[int, ...]:
    return tuple(slot for slot in range(SPREAD_SIZE) if slots >> slot & 1)


@cache
def free_slots(season: int, left: int) -> tuple[int, ...]:
    """Those of the slots still `left` that no other covers."""
    return tuple(slot for slot in slots_in(left) if not COVERS[season][slot] & left)


@cache
def showing(season: int, left: int) -> int:
    """Those of the slots still `left` whose faces show: dealt face up, or free."""
    free = free_slots(season, left)
    return sum(1 << slot for slot in slots_in(left) if SHAPES[season][slot].face_up or slot in free)
