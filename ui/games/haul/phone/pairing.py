"""Which of the opening's contracts go best together."""

from itertools import combinations
from typing import NamedTuple

from rules.haul.content import FIRST_KEEP
from rules.haul.prospects import prospect
from rules.haul.view import HaulView


class Pair(NamedTuple):
    contracts: tuple[str, ...]
    trucks: int
    """The trucks needed to build both ways."""
    shared: int
    """How many of those trucks serve both."""


def best_pair(view: HaulView) -> Pair:
    """Of those that the trucks can reach, the pair that shares most of its way, or else the shortest."""
    assert view.seat is not None
    ways = {each: {*prospect(view, view.seat, each).way} for each in view.hand.offered}
    trucks_for, trucks = view.edition.trucks_for, view.players[view.seat].trucks
    pairs = (
        Pair((one, other), trucks_for(ways[one] | ways[other]), trucks_for(ways[one] & ways[other]))
        for one, other in combinations(sorted(ways), FIRST_KEEP)
    )

    def rank(pair: Pair) -> tuple[bool, float, int]:
        is_in_reach = pair.trucks <= trucks and all(ways[each] for each in pair.contracts)
        return is_in_reach, pair.shared / max(pair.trucks, 1) if is_in_reach else 0, -pair.trucks

    return max(pairs, key=rank)
