"""The planner's plan: one network for its contracts, in the time that is left."""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import exp
from typing import NamedTuple

from bots.haul.engine.game import FastGame, FastSeat
from bots.haul.engine.indexed_map import IndexedMap, members, with_road
from bots.haul.engine.weights import Weights
from rules.haul.content import DEPOT_BONUS, DEPOTS, LONGEST_ROAD, MOST_TOLLS, ROAD_POINTS, TOLL

_OWN = 0.01
"""The cost of a road that is owned or planned: just enough to keep ways from wandering."""
_LEAST_COST = 0.2
_SAFE = 0.7
"""A contract that is less likely than this is also tried by the quickest way."""
_LAST_TURNS = 7
"""With fewer turns left than these, the quickest way depends on the cards in hand."""
_TURNS_PER_CARD = 0.7
_OUT_OF_REACH = 99.0

Exits = list[list[tuple[int, int, float]]]
"""For each place: each road that leaves it, as a set of one, with its other end and its cost."""


class Resources(NamedTuple):
    """What a seat has to build with. With none, the quickest way is the one with fewest roads and trucks."""

    cards: tuple[int, ...] = ()
    """For each cargo, with the flatbeds counted in."""
    trucks: int = 0


class Route(NamedTuple):
    value: float = 0.0
    roads: int = 0
    """Those still to build when it was made."""
    ways: int = 0
    """Every road that its contracts will use."""
    towns: tuple[int, ...] = ()
    """Both ends of each contract that it delivers."""
    points: int = 0
    """What those contracts have printed on them."""
    trucks: int = 0
    turns: float = 0.0


class Router:
    """Finds ways at one set of weights, and remembers them: playouts ask for the same ones over and over."""

    def __init__(self, game: FastGame, weights: Weights) -> None:
        self.weights = weights
        self._map = indexed = game.map
        by_length = (0, weights.length_1, weights.length_2, weights.length_3, weights.length_4)
        costs = [
            by_length[length]
            - weights.town * (ends & indexed.towns).bit_count()
            - weights.choice * (len(slots) > 1)
            - weights.highway * traffic
            for length, ends, slots, traffic in zip(
                indexed.length, indexed.ends, indexed.slots, indexed.traffic, strict=True
            )
        ]
        self._standing = game.free | sum([seat.roads for seat in game.seats])
        self._cheap = self._exits(costs)
        self._quick = {Resources(): self._exits([1 + length / 2 for length in indexed.length])}
        self._toll = max(_LEAST_COST, weights.detour * len(game.seats) / (len(game.seats) - 1) / 2)
        self._found: dict[tuple[int, int, int, int, Resources | None], int] = {}

    def way(self, start: int, goal: int, own: int, free: int, resources: Resources | None) -> int:
        """The roads on the cheapest way, or on the quickest with these resources. 0 if there is none."""
        key = start, goal, own, free & ~own, resources
        if (way := self._found.get(key)) is None:
            way = self._found[key] = self._search(*key)
        return way

    def _exits(self, costs: Sequence[float]) -> Exits:
        return [
            [
                (1 << road, to, max(_LEAST_COST, costs[road]))
                for road, to in exits
                if self._standing >> road & 1
            ]
            for exits in self._map.exits
        ]

    def _quick_exits(self, resources: Resources) -> Exits:
        if resources not in self._quick:
            costs = [
                1 + _TURNS_PER_CARD * max(0, length - max([resources.cards[slot] for slot in slots]))
                if length <= resources.trucks
                else _OUT_OF_REACH
                for length, slots in zip(self._map.length, self._map.slots, strict=True)
            ]
            self._quick[resources] = self._exits(costs)
        return self._quick[resources]

    def _search(self, start: int, goal: int, own: int, free: int, resources: Resources | None) -> int:
        exits, toll = (self._quick_exits(resources), _LEAST_COST) if resources else (self._cheap, self._toll)
        queue = [(0.0, 0, start, 0)]
        fewest_tolls = [MOST_TOLLS + 1] * len(exits)
        while queue:
            cost, paid, place, way = heappop(queue)
            if place == goal:
                return way
            if paid < fewest_tolls[place]:
                fewest_tolls[place] = paid
                for road, beyond, price in exits[place]:
                    if paid >= fewest_tolls[beyond]:
                        continue
                    if road & free:
                        heappush(queue, (cost + price, paid, beyond, way | road))
                    elif road & own:
                        heappush(queue, (cost + _OWN, paid, beyond, way | road))
                    elif paid + 1 < fewest_tolls[beyond]:
                        heappush(queue, (cost + toll, paid + 1, beyond, way | road))
        return 0


class RouteBuilder:
    """The routes that one seat could take now, with so many turns left."""

    def __init__(self, game: FastGame, seat: int, router: Router, turns: float) -> None:
        self._game, self._seat, self._router, self._turns = game, game.seats[seat], router, turns
        self._routes: dict[tuple[int, ...], Route] = {(): Route()}
        self._resources = _resources_of(self._seat) if turns < _LAST_TURNS else Resources()

    def route(self, order: tuple[int, ...]) -> Route:
        """Takes up contracts in this order, and gives up any that does not pay."""
        if order not in self._routes:
            self._routes[order] = self.extended(self.route(order[:-1]), order[-1])
        return self._routes[order]

    def worth(self, route: Route) -> float:
        """A route's value, with the depots and the wide network that it leads to."""
        game, seat, weights = self._game, self._seat, self._router.weights
        towns = [town for town in route.towns if not game.depots >> town & 1]
        shares = sorted(map(towns.count, set(towns)), reverse=True)[: DEPOTS - seat.depots.bit_count()]
        in_time = min(1, max(0, self._turns - route.turns) / DEPOTS)
        pieces = seat.pieces
        for road in members(route.roads):
            pieces = with_road(pieces, game.map.ends[road])
        width = max([(piece & game.map.towns).bit_count() for piece in pieces], default=0)
        return route.value + weights.future_depot * in_time * sum(shares) + weights.breadth * width

    def extended(self, route: Route, contract: int) -> Route:
        start, goal, _, _, penalty = self._game.map.contracts[contract]
        best = Route(route.value - penalty, *route[1:])
        for resources in (None, self._resources):
            way = self._router.way(start, goal, self._seat.roads | route.roads, self._game.free, resources)
            if not way:
                break
            option, chance = self._with_way(route, contract, way)
            if chance and option.value > best.value:
                best = option
                if chance > _SAFE:
                    break
        return best

    def _with_way(self, route: Route, contract: int, way: int) -> tuple[Route, float]:
        """The longer route, and the chance that it is finished in time."""
        game, seat, weights = self._game, self._seat, self._router.weights
        start, goal, towns, points, penalty = game.map.contracts[contract]
        unbuilt, rivals = way & game.free, len(game.seats) - 1
        lengths = [game.map.length[road] for road in members(unbuilt & ~route.roads)]
        roads, trucks = route.roads | unbuilt, route.trucks + sum(lengths)
        if trucks > seat.trucks:
            return route, 0
        turns = self._turns_for(roads) if lengths else route.turns
        chance = self._chance_of(turns) if unbuilt else 1.0
        tolls = (way & ~game.free & ~seat.roads).bit_count()
        prize: float = points + penalty + DEPOT_BONUS * (towns & seat.depots).bit_count()
        prize -= weights.toll * TOLL * tolls * (rivals + 1) / rivals
        price = weights.turn * (turns - route.turns) + weights.truck * sum(lengths)
        price += weights.exposure * rivals * len(lengths) - sum([ROAD_POINTS[each] for each in lengths])
        value = route.value - penalty + chance * prize - max(price, chance * price)
        served = (*route.towns, start, goal)
        return Route(value, roads, route.ways | way, served, route.points + points, trucks, turns), chance

    def _turns_for(self, roads: int) -> float:
        needs, _, missing = allot(self._game.map, roads, self._seat.cards, ())
        missing -= self._seat.flatbeds
        return len(needs) + (max(1, self._router.weights.waste * missing / 2) if missing > 0 else 0)

    def _chance_of(self, turns: float) -> float:
        weights, later = self._router.weights, max(0, self._turns - 1)
        slack = self._turns + 0.3 + weights.margin * later - turns
        return 1 / (1 + exp(min(50, -slack / (0.1 + abs(weights.doubt) * later))))


def _resources_of(seat: FastSeat) -> Resources:
    """Capped at what one road can use, so that like hands share their ways."""
    cards = tuple([min(LONGEST_ROAD, held + seat.flatbeds) for held in seat.cards])
    return Resources(cards, min(LONGEST_ROAD, seat.trucks))


def allot(
    indexed: IndexedMap, roads: int, cards: list[int], market: Sequence[int]
) -> tuple[list[tuple[int, int, int]], list[int], int]:
    """Each road with the slot meant for it and the cards that it lacks; the cards left; and all that lack."""
    spare, needs, lacking = cards[:], [], 0
    for road in members(roads):
        length, slots = indexed.length[road], indexed.slots[road]
        chosen = slots[0]
        if len(slots) > 1:
            best = -1.0
            for slot in slots:
                held = spare[slot]
                # Of two cargoes that pay in full, the smaller stack is broken into.
                fit = length + 1 / held if held >= length else held + 0.4 if slot in market else held
                if fit > best:
                    best, chosen = fit, slot
        missing = length - spare[chosen]
        if missing > 0:
            spare[chosen] = 0
            lacking += missing
            needs.append((road, chosen, missing))
        else:
            spare[chosen] = -missing
            needs.append((road, chosen, 0))
    return needs, spare, lacking
