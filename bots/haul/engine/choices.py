"""What each of the planner's sensible moves is worth to its route."""

from functools import lru_cache
from itertools import combinations

from bots.haul.engine.game import FastGame
from bots.haul.engine.indexed_map import IndexedMap, joined, members
from bots.haul.engine.moves import Option
from bots.haul.engine.routes import Route, allot
from bots.haul.engine.weights import Weights
from rules.haul.content import CARGOES, DEPOTS, LONGEST_ROAD, MARKET_TAKE, ROAD_POINTS

_READY = 7
"""With more turns of work than this in hand, new contracts are not thought of."""
_KEPT = [3 / 5 - ((5 - rank) ** 3 - (4 - rank) ** 3) / 125 for rank in range(5)]
"""How many cards of each cargo, least wanted first, are kept from a blind draw on average."""
_TURNS_PER_TRUCK = 0.8


class Choices:
    """One turn of the seat to move. Of the game, it reads only what that seat may know.

    This is the inner loop of every playout, so it compares where `min` and `max` would read better.
    """

    __slots__ = (
        "_depots",
        "_firsts",
        "_future",
        "_game",
        "_missing",
        "_needs",
        "_open",
        "_route",
        "_seat",
        "_seconds",
        "_spare",
        "_turns",
        "_urgency",
        "_weights",
        "spare_trucks",
        "work",
    )

    def __init__(self, game: FastGame, weights: Weights, route: Route, turns: float) -> None:
        self._game, self._weights, self._route, self._turns = game, weights, route, turns
        self._seat = seat = game.seats[game.turn]
        self._open = game.free & ~route.roads
        needs, self._spare, missing = allot(game.map, route.roads & game.free, seat.cards, game.market)
        self._needs, self._missing = needs, missing
        short = missing - seat.flatbeds
        self.work = work = len(needs) + (weights.waste * short / 2 if short > 0 else 0)
        self.spare_trucks = seat.trucks - missing - sum(seat.cards) + sum(self._spare)
        self._urgency = weights.hurry * (work * work / (turns * turns) if work < turns else 1)
        self._future = 1 if turns > 4 else (turns - 1) / 3
        """How much of their usual worth things have that pay off only in later turns."""
        self._depots = self._depot_worths() if seat.reached and seat.depots.bit_count() < DEPOTS else []
        self._firsts, self._seconds = self._wants()

    def actions(self) -> list[Option]:
        game, cards = self._game, self._seat.cards
        options = self._cards()
        self._add_planned_roads(options)
        self._add_other_roads(options)
        for town, worth in self._depots:
            if cards[slot := game.map.ships[town]]:
                if not self._spare[slot]:
                    worth -= self._weights.robbing + self._weights.rescue * self._urgency
                options.append((worth, FastGame.open_depot, (town,)))
        if self.work <= _READY and game.pile:
            options.append((self._new_contracts(), FastGame.draw_contracts, ()))
        return options

    def discards(self) -> list[Option]:
        firsts, seconds, (a, b, c) = self._firsts, self._seconds, self._game.drawn
        return [
            (firsts[one] + (seconds if one == other else firsts)[other], FastGame.discard, (dropped,))
            for dropped, one, other in ((a, b, c), (b, a, c), (c, a, b))
        ]

    def _cards(self) -> list[Option]:
        game, firsts, seconds = self._game, self._firsts, self._seconds
        share = 1 if self._turns > 2 else self._turns - 1
        if len(game.market) < MARKET_TAKE:
            return [(0, FastGame.take, tuple(game.market))]
        options: list[Option] = [
            (share * (firsts[a] + (seconds if a == b else firsts)[b]), FastGame.take, (a, b))
            for a, b in combinations(game.market, MARKET_TAKE)
        ]
        if game.deck:
            a, b, c, d, e = sorted(firsts)
            kept = a * _KEPT[0] + b * _KEPT[1] + c * _KEPT[2] + d * _KEPT[3] + e * _KEPT[4]
            options.append((share * self._weights.blind * kept, FastGame.draw, ()))
        return options

    def _wants(self) -> tuple[list[float], list[float]]:
        """For each cargo, what a first and a second card of it are worth."""
        weights, indexed, room = self._weights, self._game.map, self.spare_trucks
        base, stack = weights.spare + (0 if self._missing else weights.leisure), weights.stack
        firsts, seconds = [0.0] * len(CARGOES), [0.0] * len(CARGOES)
        for slot, held in enumerate(self._spare):
            if room >= LONGEST_ROAD and indexed.payable[slot][LONGEST_ROAD] & self._open:
                worth, wanted = base + weights.rich + stack * held, LONGEST_ROAD - held
            else:
                worth, wanted = (
                    base + stack * held,
                    (room if room < LONGEST_ROAD else LONGEST_ROAD - 1) - held,
                )
            if wanted > 0:
                firsts[slot] = worth
                if wanted > 1:
                    seconds[slot] = worth + stack
        for road, slot, missing in self._needs:
            if missing:
                worth = weights.needed + weights.focus / missing + weights.bulk * missing + self._urgency
                _want(firsts, seconds, slot, worth, missing)
                for other in indexed.slots[road]:
                    if other != slot and firsts[other] < weights.needed:
                        firsts[other] += weights.fallback * missing / indexed.length[road]
        for town, worth in self._depots:
            if not self._seat.cards[indexed.ships[town]]:
                _want(firsts, seconds, indexed.ships[town], weights.depot_card * worth, 1)
        return firsts, seconds

    def _add_planned_roads(self, options: list[Option]) -> None:
        weights, game, seat = self._weights, self._game, self._seat
        for road, slot, missing in self._needs:
            if missing <= seat.flatbeds:
                length = game.map.length[road]
                rivals = (game.map.touching[road] & ~game.free & ~seat.roads).bit_count()
                worth = weights.build + weights.long * length + weights.contested * rivals
                worth += weights.coveted * game.map.traffic[road]
                worth += weights.rush * self._urgency + self._for_trucks_left(seat.trucks - length)
                if self._missing > seat.flatbeds:
                    worth -= weights.flatbed * missing
                if self.work <= self._turns:
                    worth += (1 - self._future) * (ROAD_POINTS[length] + weights.closing)
                options.append((worth, FastGame.build, (road, slot, missing)))

    def _add_other_roads(self, options: list[Option]) -> None:
        """For each cargo, the best of the longest roads that spare cards and trucks pay for."""
        seat, payable = self._seat, self._game.map.payable
        if self._turns < 2:
            cards, flatbeds, trucks, least, free = seat.cards, seat.flatbeds, seat.trucks, 1, self._game.free
        else:
            cards, trucks, free = self._spare, self.spare_trucks, self._open
            flatbeds = seat.flatbeds - self._missing if seat.flatbeds > self._missing else 0
            least = 1 if trucks == 1 else 2
        most = trucks if trucks < LONGEST_ROAD else LONGEST_ROAD
        for slot, held in enumerate(cards):
            length = held + flatbeds if held + flatbeds < most else most
            while length >= least:
                if roads := payable[slot][length] & free:
                    longest = most if payable[slot][most] & free else most - 1
                    wild = length - held if length > held else 0
                    worth, road = self._best_placed(roads)
                    worth += self._for_other_road(length, longest, wild)
                    options.append((worth, FastGame.build, (road, slot, wild)))
                    break
                length -= 1

    def _for_other_road(self, length: int, longest: int, flatbeds: int) -> float:
        weights, left = self._weights, self._seat.trucks - length
        idle = self._turns - self.work - _TURNS_PER_TRUCK * self.spare_trucks
        price = weights.hold * length * (1 if left > 3 else left / 3) - weights.extra
        price += weights.short * (longest - length) + weights.wild * flatbeds
        price += weights.idle * (4 if idle > 4 else idle if idle > -4 else -4)
        price += weights.distraction * self._urgency
        return ROAD_POINTS[length] - self._future * price + self._for_trucks_left(left)

    def _best_placed(self, roads: int) -> tuple[float, int]:
        """Of roads that are alike in price, the one that does most by where it lies, and how much."""
        game, seat, weights = self._game, self._seat, self._weights
        crowded = rival_width = 0
        for rival in game.seats:
            if rival is not seat:
                crowded |= rival.beside
                if rival.width > rival_width:
                    rival_width = rival.width
        doubt, ahead = 0.2 + abs(weights.spread) * (self._turns - 1), seat.width - rival_width
        indexed, placed = game.map, []
        for road in members(roads):
            worth = weights.crowding * (crowded >> road & 1) + weights.tollway * indexed.traffic[road]
            if seat.beside >> road & 1:
                after = (joined(seat.pieces, indexed.ends[road]) & indexed.towns).bit_count() - rival_width
                if after > ahead:
                    worth += weights.widest * (after / (abs(after) + doubt) - ahead / (abs(ahead) + doubt))
            placed.append((worth, road))
        return max(placed)

    def _for_trucks_left(self, trucks: int) -> float:
        if trucks > 2 or self._game.is_ending:
            return 0
        if trucks:
            return -self._weights.remnant
        rivals = [min(8, seat.trucks) for seat in self._game.seats if seat is not self._seat]
        return self._weights.finish + self._weights.stranded * sum(rivals) / len(rivals)

    def _depot_worths(self) -> list[tuple[int, float]]:
        seat, weights = self._seat, self._weights
        sites = _sites(self._route.towns, self._game.depots)
        room = DEPOTS - seat.depots.bit_count()
        # Laying the last truck would end the game with the depots unopened.
        time = min(self._turns - self.work, seat.trucks - 1) - DEPOTS
        least = sites[room - 1][0] if len(sites) >= room and time >= 0 else 0
        short = self._missing - seat.flatbeds
        worth = self._future * (weights.depot + (weights.gap if short > 0 else 0))
        worth -= weights.patience * (1 if time > 6 else time / 6 if time > 0 else 0)
        if 0 < short <= room:
            worth += weights.rescue * self._urgency
            if time < 1:
                sites = sites + self._site_for_a_flatbed()
        return [
            (town, worth + weights.served * served)
            for served, town in sites
            if (served >= least or not served) and seat.reached >> town & 1
        ]

    def _site_for_a_flatbed(self) -> list[tuple[int, int]]:
        """A town, if there is one, where a spare card buys a flatbed, though it may serve no contract."""
        indexed = self._game.map
        towns = members(self._seat.reached & indexed.towns & ~self._game.depots)
        return [(0, town) for town in towns if self._spare[indexed.ships[town]]][:1]

    def _new_contracts(self) -> float:
        game, weights = self._game, self._weights
        network = self._seat.reached
        for road, _, _ in self._needs:
            network |= game.map.ends[road]
        near = network
        for ends, _ in game.built:
            if ends & network:
                near |= ends
        lure = (_points_within(game.map, near) - self._route.points) / len(game.map.contracts)
        time = min(self._turns - 1 - self.work, 10)
        worth = weights.venture * min(time, self.spare_trucks + 2) + weights.time * time
        return worth + weights.lure * lure - weights.caution - weights.busy * self.work


def _want(firsts: list[float], seconds: list[float], slot: int, worth: float, cards: int) -> None:
    if worth > firsts[slot]:
        firsts[slot], seconds[slot] = worth, worth if cards > 1 else firsts[slot]
    elif worth > seconds[slot]:
        seconds[slot] = worth


@lru_cache(maxsize=1024)
def _sites(towns: tuple[int, ...], taken: int) -> list[tuple[int, int]]:
    """The towns that have no depot, each after the number of contracts that it serves, most first."""
    return sorted([(towns.count(town), town) for town in set(towns) if not taken >> town & 1], reverse=True)


@lru_cache(maxsize=4096)
def _points_within(indexed: IndexedMap, places: int) -> int:
    return sum([points for _, _, towns, points, _ in indexed.contracts if towns & places == towns])
