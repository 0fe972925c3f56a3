"""Guesses at each rival's contracts as a whole hand, which should account for all that the rival has built.

Contracts guessed one by one would explain some roads twice and others not at all, and so leave the
imagined rival more to do than a real one has.
"""

from collections import defaultdict
from collections.abc import Collection
from math import exp
from random import Random

from bots.haul.engine.game import FastGame, FastSeat
from bots.haul.engine.indexed_map import members
from bots.haul.engine.routes import Router

# How much likelier a hand is, in nats. These are rounded from a logistic fit to games between the planners.
_ROAD, _DEPOT = 2.4, 4.8
"""For each of the rival's roads and depots that some contract of the hand accounts for."""
_UNBUILT, _UNBUILT_LATE = -0.5, -1.2
"""For each road that the hand still needs, and more by the share of the rival's trucks that are laid."""
_SERVED, _REACHED, _TOLL, _RICH, _CUT_OFF = 1.5, 0.5, -0.5, 1.0, -6.0
"""For a contract: each end with a depot, each end on a road, each toll, its points in stakes, and no way."""
_FIRST_SWEEPS, _SURVEYS = 3, 8


class ContractSampler:
    """A Gibbs sampler: for each deal, every guessed contract is drawn anew, given the rest of its hand."""

    def __init__(self, game: FastGame, seat: int, seen: Collection[int], router: Router, rng: Random) -> None:
        """`game` is any that fits the view of `seat`, which has `seen` these contracts."""
        rivals = {number: rival for number, rival in enumerate(game.seats) if number != seat}
        dealt = [contract for rival in rivals.values() for contract in rival.contracts + rival.offered]
        self._pool = sorted([*dealt, *(contract for contract in game.pile if contract not in seen)])
        self._returned = tuple([contract for contract in game.pile if contract in seen])
        self._evidence = {number: _Evidence(game, rival, router) for number, rival in rivals.items()}
        self._hands = {number: list(rival.contracts) for number, rival in rivals.items()}
        self._rng, self._points = rng, [terms.points for terms in game.map.contracts]
        for _ in range(_FIRST_SWEEPS):
            self._sweep()

    def deal(self, game: FastGame) -> None:
        """Replaces the rivals' contracts and the pile with a new guess."""
        self._sweep()
        pile = self._unheld()
        self._rng.shuffle(pile)
        for number, hand in self._hands.items():
            rival = game.seats[number]
            rival.contracts, rival.offered = tuple(hand), tuple([pile.pop() for _ in rival.offered])
        game.pile = (*pile, *self._returned)

    def wanted_roads(self) -> dict[int, float]:
        """For each free road, the points of rivals' contracts that are likely to be routed over it."""
        wanted = defaultdict[int, float](float)
        for _ in range(_SURVEYS):
            self._sweep()
            for number, hand in self._hands.items():
                for contract in hand:
                    for road in self._evidence[number].unbuilt(contract):
                        wanted[road] += self._points[contract] / _SURVEYS
        return wanted

    def _sweep(self) -> None:
        free = self._unheld()
        for number, hand in self._hands.items():
            for _ in range(len(hand)):
                free.append(hand.pop(0))
                odds = self._evidence[number].odds(hand, free)
                hand.append(free.pop(self._rng.choices(range(len(free)), odds)[0]))

    def _unheld(self) -> list[int]:
        held = {contract for hand in self._hands.values() for contract in hand}
        return [contract for contract in self._pool if contract not in held]


class _Evidence:
    """What one rival's roads and depots say of each contract."""

    def __init__(self, game: FastGame, rival: FastSeat, router: Router) -> None:
        indexed = game.map
        laid = sum([length for road, length in enumerate(indexed.length) if rival.roads >> road & 1])
        self._per_unbuilt = _UNBUILT + _UNBUILT_LATE * laid / (laid + rival.trucks)
        self._signs: list[tuple[float, int, int, int]] = []
        """Each contract's own nats, and the sets of built roads, free roads and depots that it uses."""
        for start, goal, towns, points, _ in indexed.contracts:
            way = router.way(start, goal, rival.roads, game.free, None)
            nats = (
                _SERVED * (towns & rival.depots).bit_count() + _REACHED * (towns & rival.reached).bit_count()
            )
            nats += _TOLL * (way & ~game.free & ~rival.roads).bit_count() if way else _CUT_OFF
            nats += _RICH * points / indexed.stakes
            self._signs.append((nats, way & rival.roads, way & game.free, towns & rival.depots))

    def unbuilt(self, contract: int) -> tuple[int, ...]:
        """The free roads on the rival's way for a contract."""
        return members(self._signs[contract][2])

    def odds(self, hand: list[int], contracts: list[int]) -> list[float]:
        """How likely each of the contracts is to be the one more that goes with this hand."""
        new_roads = new_work = new_depots = -1
        for _, roads, work, depots in map(self._signs.__getitem__, hand):
            new_roads, new_work, new_depots = new_roads & ~roads, new_work & ~work, new_depots & ~depots
        return [
            exp(
                nats
                + _ROAD * (roads & new_roads).bit_count()
                + self._per_unbuilt * (work & new_work).bit_count()
                + _DEPOT * (depots & new_depots).bit_count()
            )
            for nats, roads, work, depots in map(self._signs.__getitem__, contracts)
        ]
