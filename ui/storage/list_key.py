"""How long lists are read a page at a time."""

import math
from typing import NamedTuple


class ListKey(NamedTuple):
    """A place in a list that is sorted by date. With no arguments, it is later than every entry."""

    date: float = math.inf
    id: str = ""
    """A game's id, or a table's code."""


BEFORE_ALL = ListKey(-math.inf)
