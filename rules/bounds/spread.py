"""The shapes in which a season's cards are laid, and which of them lie free.

A set of slots is an int with one bit for each, so that a search can look answers up.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

SPREAD_SIZE = 20
FULL_SPREAD = (1 << SPREAD_SIZE) - 1
_SETS_REMEMBERED = 1 << 12


class Slot(NamedTuple):
    """A place in a spread. Row 0 is the far row; `x` is the card's left edge, in half cards."""

    row: int
    x: int
    face_up: bool


class Shape:
    """One season's slots in dealing order: far row first, left to right."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.slots = tuple(
            Slot(row, x, sign == "O")
            for row, signs in enumerate(rows)
            for x, sign in enumerate(signs)
            if sign != " "
        )
        self.covers = tuple(
            sum(1 << i for i, near in enumerate(self.slots) if near.row == row + 1 and abs(near.x - x) < 2)
            for row, x, _ in self.slots
        )
        self.free = lru_cache(_SETS_REMEMBERED)(self._free)
        self.visible = lru_cache(_SETS_REMEMBERED)(self._visible)

    def _free(self, left: int) -> tuple[int, ...]:
        """Those of the slots still `left` that no other covers."""
        return tuple(slot for slot in slots_in(left) if not self.covers[slot] & left)

    def _visible(self, left: int) -> int:
        """Those of the slots still `left` whose faces show: dealt face up, or free."""
        free = self.free(left)
        return sum(1 << slot for slot in slots_in(left) if self.slots[slot].face_up or slot in free)


@lru_cache(_SETS_REMEMBERED)
def slots_in(slots: int) -> tuple[int, ...]:
    return tuple(slot for slot in range(SPREAD_SIZE) if slots >> slot & 1)
