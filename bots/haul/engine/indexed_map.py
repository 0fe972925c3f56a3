"""A map with its roads, places and contracts numbered. A set of them is an int, with a bit for each."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from rules.haul.cards import SLOT
from rules.haul.content import LONGEST_ROAD
from rules.haul.edition import Edition


class Terms(NamedTuple):
    start: int
    goal: int
    towns: int
    """The set of those two."""
    points: int
    penalty: int


class IndexedMap:
    """Roads are numbered in the order that cards go to them: least choice of cargo first, then longest."""

    def __init__(self, edition: Edition) -> None:
        roads, pays_for = edition.roads, edition.pays_for
        self.road_ids = sorted(roads, key=lambda road: (len(pays_for[road]), -roads[road].length))
        self.place_ids, self.contract_ids = list(edition.places), list(edition.contracts)
        self.number = {
            id: number
            for ids in (self.road_ids, self.place_ids, self.contract_ids)
            for number, id in enumerate(ids)
        }
        self.length = [roads[road].length for road in self.road_ids]
        self.slots = [tuple(SLOT[cargo] for cargo in pays_for[road]) for road in self.road_ids]
        self.ends = [self.set_of(roads[road].ends) for road in self.road_ids]
        self.id_by_ends = dict(zip(self.ends, self.road_ids, strict=True))
        self.touching = [
            self.set_of({other for end in roads[road].ends for other, _ in edition.exits[end]})
            for road in self.road_ids
        ]
        self.exits = [
            [(self.number[road], self.number[beyond]) for road, beyond in edition.exits[place]]
            for place in self.place_ids
        ]
        self.towns = self.set_of(edition.ships)
        self.ships = {self.number[town]: SLOT[cargo] for town, cargo in edition.ships.items()}
        self.payable = [
            [
                self.set_of(
                    id for id, road in roads.items() if road.length == length and cargo in pays_for[id]
                )
                for length in range(LONGEST_ROAD + 1)
            ]
            for cargo in SLOT
        ]
        """For each cargo's slot and each length, the set of roads."""
        self.contracts = [
            Terms(self.number[c.towns[0]], self.number[c.towns[1]], self.set_of(c.towns), c.points, c.penalty)
            for c in edition.contracts.values()
        ]
        self.stakes = fmean(terms.points for terms in self.contracts)
        """The mean contract's points. Luck and mistakes both grow with them."""
        self.traffic = _traffic(self)
        """For each road, how much the contracts want it. The mean is 0, and the least -1."""

    def set_of(self, ids: Iterable[str]) -> int:
        return sum([1 << self.number[id] for id in ids])


def _traffic(indexed: IndexedMap) -> list[float]:
    """Each contract shares its points among the roads, by how little going over one lengthens its way."""
    here, there = np.array([members(ends) for ends in indexed.ends]).T
    turns = 1 + np.array(indexed.length) / 2
    apart = np.where(np.eye(len(indexed.place_ids)), 0, np.inf)
    apart[here, there] = apart[there, here] = turns
    for via in range(len(apart)):
        apart = np.minimum(apart, apart[:, via, None] + apart[via])
    wanted = np.zeros(len(turns))
    for start, goal, _, points, _ in indexed.contracts:
        over = turns + np.minimum(
            apart[start, here] + apart[there, goal], apart[start, there] + apart[here, goal]
        )
        wanted += points * np.maximum(0, 1 - (over - apart[start, goal]) / 2)
    return [float(each) for each in wanted / wanted.mean() - 1]


@cache
def indexed_map(edition: Edition) -> IndexedMap:
    return IndexedMap(edition)


@lru_cache(maxsize=4096)
def members(bits: int) -> tuple[int, ...]:
    """The numbers in a set, lowest first."""
    return tuple(_members(bits))


def _members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def joined(pieces: Iterable[int], places: int) -> int:
    """These places, with every piece of a network that holds one of them."""
    whole = places
    for piece in pieces:
        if piece & places:
            whole |= piece
    return whole


def with_road(pieces: tuple[int, ...], ends: int) -> tuple[int, ...]:
    """A network's connected pieces after one more road. The piece that holds the road comes first."""
    return (joined(pieces, ends), *[piece for piece in pieces if not piece & ends])
