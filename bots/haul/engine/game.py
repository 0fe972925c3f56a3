"""Haul in ints and bit sets, changed in place. It does not check moves, and a test holds it to the rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Self

from bots.haul.engine.indexed_map import IndexedMap, indexed_map, joined, with_road
from rules.haul.cards import CARGO_PILES, SLOT, cargo_of
from rules.haul.content import (
    CARDS_DRAWN,
    CARGOES,
    DEPOT_BONUS,
    LATER_OFFER,
    MARKET_SIZE,
    ROAD_POINTS,
    TOLL,
    WIDEST_BONUS,
    WIDEST_TOWNS,
)
from rules.haul.imagine import imagine
from rules.haul.state import Hand, Player, State, full_deck
from rules.haul.view import HaulView

_RESERVED_DRAWS = 3

Built = tuple[int, int]
"""A built road's ends and its owner."""


@dataclass(slots=True)
class FastSeat:
    cards: list[int]
    flatbeds: int
    trucks: int
    depots: int
    contracts: tuple[int, ...]
    offered: tuple[int, ...]
    points: int = 0
    roads: int = 0
    beside: int = 0
    """The roads that touch its own."""
    reached: int = 0
    pieces: tuple[int, ...] = ()
    """The places in each connected piece of its roads."""
    width: int = 0
    reserved: tuple[int, ...] = ()
    """Contracts that it will draw before any from the pile."""

    def copy(self) -> "FastSeat":
        return FastSeat(
            self.cards[:],
            self.flatbeds,
            self.trucks,
            self.depots,
            self.contracts,
            self.offered,
            self.points,
            self.roads,
            self.beside,
            self.reached,
            self.pieces,
            self.width,
            self.reserved,
        )


@dataclass(slots=True)
class FastGame:
    """A card is its cargo's slot. Each move is made by the seat whose `turn` it is, in the opening too."""

    map: IndexedMap
    seats: list[FastSeat]
    free: int
    built: list[Built]
    depots: int
    market: list[int]
    deck: list[int]
    """Top last."""
    discards: list[int]
    reshuffle: list[tuple[int, int]]
    """The order that discards will take, as (slot, copy), so that playouts share it. Empty once used."""
    pile: tuple[int, ...]
    drawn: list[int]
    first: int
    turn: int
    is_opening: bool
    is_ending: bool
    is_over: bool = False

    @classmethod
    def of(cls, state: State) -> Self:
        indexed, is_opening = indexed_map(state.edition), state.phase == "opening"
        returned = [c for hand in state.hands if is_opening and hand.contracts for c in hand.offered]
        game = cls(
            map=indexed,
            seats=[
                _seat(indexed, *each, is_opening) for each in zip(state.players, state.hands, strict=True)
            ],
            free=(1 << len(indexed.road_ids)) - 1 - indexed.set_of(state.washed_out),
            built=[],
            depots=indexed.set_of(town for player in state.players for town in player.depots),
            market=[SLOT[cargo] for cargo in state.market],
            deck=[SLOT[card.face] for card in reversed(state.deck.cards)],
            discards=list(state.deck.discards),
            reshuffle=[] if state.deck.run_outs else _reshuffle(state),
            pile=tuple([indexed.number[c] for c in [card.face for card in state.contracts] + returned]),
            drawn=[SLOT[cargo] for cargo in state.hands[state.turn].drawn],
            first=state.first,
            turn=state.turn,
            is_opening=is_opening,
            is_ending=state.ending is not None,
            is_over=state.phase == "over",
        )
        for owner, player in enumerate(state.players):
            for road in player.roads:
                game._lay(owner, indexed.number[road])
        if is_opening:
            game._next_to_keep()
        return game

    @classmethod
    def imagined(cls, view: HaulView, rng: Random) -> Self:
        """A game that fits the view, with the viewer to move."""
        assert view.seat is not None
        game = cls.of(imagine(view, rng))
        game.turn = view.seat
        return game

    def copy(self) -> "FastGame":
        return FastGame(
            self.map,
            [seat.copy() for seat in self.seats],
            self.free,
            self.built[:],
            self.depots,
            self.market[:],
            self.deck[:],
            self.discards[:],
            self.reshuffle,
            self.pile,
            self.drawn,
            self.first,
            self.turn,
            self.is_opening,
            self.is_ending,
            self.is_over,
        )

    def take(self, *slots: int) -> None:
        """Takes cards from the market. To take none is to pass."""
        cards, market = self.seats[self.turn].cards, self.market
        for slot in slots:
            market.remove(slot)
            cards[slot] += 1
        market += self._deal(MARKET_SIZE - len(market))
        self._end_turn()

    def draw(self) -> None:
        self.drawn = self._deal(CARDS_DRAWN)
        if len(self.drawn) < CARDS_DRAWN:
            self._keep_drawn()

    def discard(self, slot: int) -> None:
        self.seats[self.turn].cards[slot] -= 1
        self.discards[slot] += 1
        self._keep_drawn()

    def build(self, road: int, slot: int, flatbeds: int) -> None:
        seat, length = self.seats[self.turn], self.map.length[road]
        seat.cards[slot] -= length - flatbeds
        self.discards[slot] += length - flatbeds
        seat.flatbeds -= flatbeds
        seat.trucks -= length
        self._lay(self.turn, road)
        self._end_turn()

    def open_depot(self, town: int) -> None:
        seat, slot = self.seats[self.turn], self.map.ships[town]
        seat.cards[slot] -= 1
        self.discards[slot] += 1
        seat.flatbeds += 1
        seat.depots |= 1 << town
        self.depots |= 1 << town
        self._end_turn()

    def draw_contracts(self) -> None:
        seat = self.seats[self.turn]
        if seat.reserved:
            seat.offered, seat.reserved = seat.reserved[:LATER_OFFER], seat.reserved[LATER_OFFER:]
        else:
            seat.offered, self.pile = self.pile[:LATER_OFFER], self.pile[LATER_OFFER:]

    def reserve_contracts(self) -> None:
        """Shares out the top of the pile, so that one seat's draw does not change what the others would draw.

        The odds stay the same, and two playouts of one deal then differ less by luck.
        """
        share = LATER_OFFER * min(_RESERVED_DRAWS, len(self.pile) // (2 * LATER_OFFER * len(self.seats)))
        for seat in self.seats:
            seat.reserved, self.pile = self.pile[:share], self.pile[share:]

    def keep(self, *kept: int) -> None:
        seat = self.seats[self.turn]
        self.pile += tuple([contract for contract in seat.offered if contract not in kept])
        seat.contracts, seat.offered = seat.contracts + kept, ()
        if self.is_opening:
            self._next_to_keep()
        else:
            self._end_turn()

    def scores(self, *, any_tolls: bool = False) -> tuple[int, ...]:
        """The final count. `any_tolls` is quicker: of ways with equal tolls, it pays for the first found."""
        widest = max(WIDEST_TOWNS, *[seat.width for seat in self.seats])
        scores = [seat.points + WIDEST_BONUS * (seat.width == widest) for seat in self.seats]
        deliveries = []
        for holder, seat in enumerate(self.seats):
            for contract in seat.contracts:
                start, goal, towns, points, penalty = self.map.contracts[contract]
                ways = self._toll_choices(seat.pieces, start, goal)
                if (first := next(ways, None)) is None:
                    scores[holder] -= penalty
                    continue
                scores[holder] += points + DEPOT_BONUS * (towns & seat.depots).bit_count()
                if first:
                    deliveries.append((holder, first, ways))
        standing, ids = scores[:], self.map.id_by_ends

        def preference(tolls: tuple[Built, ...]) -> tuple[int, list[str]]:
            return sum([standing[owner] for _, owner in tolls]), sorted([ids[ends] for ends, _ in tolls])

        # With one rival, every way pays the same seat.
        takes_first = any_tolls or len(self.seats) == 2
        for holder, first, others in deliveries:
            for _, owner in first if takes_first else min([first, *others], key=preference):
                scores[holder] -= TOLL
                scores[owner] += TOLL
        return tuple(scores)

    def delivered(self, seat: int) -> int:
        """How many of the seat's contracts the built roads deliver."""
        pieces, terms = (
            self.seats[seat].pieces,
            map(self.map.contracts.__getitem__, self.seats[seat].contracts),
        )
        return sum(
            [next(self._toll_choices(pieces, each.start, each.goal), None) is not None for each in terms]
        )

    def _toll_choices(self, pieces: tuple[int, ...], start: int, goal: int) -> Iterator[tuple[Built, ...]]:
        """Each smallest set of others' roads that joins two towns, if two or fewer do."""
        here, there = joined(pieces, 1 << start), joined(pieces, 1 << goal)
        if here == there:
            yield ()
            return
        leaving = [road for road in self.built if road[0] & here and road[0] & ~here]
        if direct := [(road,) for road in leaving if road[0] & there]:
            yield from direct
            return
        arriving = [road for road in self.built if road[0] & there]
        for first in leaving:
            between = joined(pieces, first[0] & ~here)
            for second in arriving:
                if second[0] & between:
                    yield first, second

    def _lay(self, owner: int, road: int) -> None:
        indexed, seat = self.map, self.seats[owner]
        ends = indexed.ends[road]
        self.free ^= 1 << road
        self.built.append((ends, owner))
        seat.points += ROAD_POINTS[indexed.length[road]]
        seat.roads |= 1 << road
        seat.beside |= indexed.touching[road]
        seat.reached |= ends
        seat.pieces = with_road(seat.pieces, ends)
        seat.width = max(seat.width, (seat.pieces[0] & indexed.towns).bit_count())

    def _deal(self, count: int) -> list[int]:
        deck = self.deck
        cards = deck[: -count - 1 : -1]
        del deck[-count:]
        if deck or not self.reshuffle:
            return cards
        self.deck = [slot for slot, copy in self.reshuffle if copy < self.discards[slot]]
        self.discards, self.reshuffle = [0] * len(CARGOES), []
        return cards + self._deal(count - len(cards)) if len(cards) < count else cards

    def _keep_drawn(self) -> None:
        for slot in self.drawn:
            self.seats[self.turn].cards[slot] += 1
        self.drawn = []
        self._end_turn()

    def _next_to_keep(self) -> None:
        choosing = [number for number, seat in enumerate(self.seats) if seat.offered]
        self.is_opening, self.turn = bool(choosing), choosing[0] if choosing else self.first

    def _end_turn(self) -> None:
        if not (self.deck and self.seats[self.turn].trucks):
            self.is_ending = True
        self.turn = (self.turn + 1) % len(self.seats)
        self.is_over = self.is_ending and self.turn == self.first


def _seat(indexed: IndexedMap, player: Player, hand: Hand, is_opening: bool) -> FastSeat:
    offered = () if is_opening and hand.contracts else hand.offered
    return FastSeat(
        cards=list(hand.cards),
        flatbeds=player.flatbeds,
        trucks=player.trucks,
        depots=indexed.set_of(player.depots),
        contracts=tuple([indexed.number[contract] for contract in hand.contracts]),
        offered=tuple([indexed.number[contract] for contract in offered]),
    )


def _reshuffle(state: State) -> list[tuple[int, int]]:
    copies = range(max(full_deck(state.edition, len(state.players))))
    cards = {f"{cargo}-{copy + 1}": copy for cargo in CARGOES for copy in copies}
    return [(SLOT[cargo_of(id)], cards[id]) for id in reversed(state.order(CARGO_PILES[1], cards))]
