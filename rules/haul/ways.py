"""Ways across the map: what a player's roads join, and where tolls close the gaps."""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cache
from heapq import heappop, heappush

from rules.haul.content import MOST_TOLLS
from rules.haul.edition import Edition

Way = tuple[str, ...]
"""Road ids, in the order driven."""


class Network:
    """One seat's roads, as the connected pieces that they form, and the toll roads between those."""

    def __init__(self, edition: Edition, seat: int, owners: Mapping[str, int]) -> None:
        self._towns = edition.ships
        self._piece = piece = _pieces(edition, [road for road, owner in owners.items() if owner == seat])
        self._tolls: dict[str, list[tuple[str, str]]] = {}
        for road, owner in owners.items():
            if owner != seat:
                one, other = edition.roads[road].ends
                here, there = piece[one], piece[other]
                if here != there:
                    self._tolls.setdefault(here, []).append((road, there))
                    self._tolls.setdefault(there, []).append((road, here))

    def width(self) -> int:
        """The most towns in one piece; 1 for a town that stands alone."""
        towns: dict[str, int] = {}
        for town in self._towns:
            piece = self._piece[town]
            towns[piece] = towns.get(piece, 0) + 1
        return max(towns.values())

    def widest_piece(self) -> list[str]:
        """The places of a piece with the most towns."""
        pieces = [self._piece[town] for town in self._towns]
        widest = max(pieces, key=pieces.count)
        return [place for place, piece in self._piece.items() if piece == widest]

    def toll_choices(self, towns: Sequence[str]) -> list[tuple[str, ...]]:
        """Each smallest set of others' roads that joins two towns, sorted. Empty if too many are needed."""
        one, other = towns
        start, goal = self._piece[one], self._piece[other]
        if start == goal:
            return [()]
        if start not in self._tolls or goal not in self._tolls:
            return []
        trips: list[tuple[str, tuple[str, ...]]] = [(start, ())]
        for _ in range(MOST_TOLLS):
            trips = [(to, (*tolls, road)) for at, tolls in trips for road, to in self._tolls.get(at, ())]
            if found := [tuple(sorted(tolls)) for piece, tolls in trips if piece == goal]:
                return found
        return []


def cheapest_way(
    edition: Edition, towns: Sequence[str], costs: Mapping[str, float], tolls: Container[str]
) -> Way | None:
    """The way of least cost that has no more of `tolls` than a delivery may. No cost may be negative.

    A road without a cost is closed.
    """
    start, goal = towns
    queue: list[tuple[float, int, str, Way]] = [(0, 0, start, ())]
    # A dearer way to a place is worth following only if it has paid fewer tolls.
    fewest_tolls, exits = _unreached(edition).copy(), edition.exits
    while queue:
        cost, paid, place, way = heappop(queue)
        if place == goal:
            return way
        if paid < fewest_tolls[place]:
            fewest_tolls[place] = paid
            for road, beyond in exits[place]:
                paid_there = paid + (road in tolls)
                if paid_there < fewest_tolls[beyond] and road in costs:
                    heappush(queue, (cost + costs[road], paid_there, beyond, (*way, road)))
    return None


@cache
def _unreached(edition: Edition) -> dict[str, int]:
    return dict.fromkeys(edition.places, MOST_TOLLS + 1)


@cache
def _apart(edition: Edition) -> dict[str, str]:
    return {place: place for place in edition.places}


def _pieces(edition: Edition, roads: Iterable[str]) -> dict[str, str]:
    """For each place, one place that stands for the piece it lies in."""
    piece = _apart(edition).copy()
    members: dict[str, list[str]] = {}
    for road in roads:
        one, other = edition.roads[road].ends
        kept, merged = piece[one], piece[other]
        if kept != merged:
            moved = members.pop(merged, [merged])
            members.setdefault(kept, [kept]).extend(moved)
            for place in moved:
                piece[place] = kept
    return piece
