"""A game that is changed in place. It trusts its moves, and a test holds it to the rules."""

from dataclasses import dataclass
from typing import Self

from bots.haul.fast.atlas import Atlas, atlas_of, joined, with_road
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
from rules.haul.state import Hand, Player, State, full_deck

_RESERVED_DRAWS = 3


@dataclass(slots=True)
class Seat:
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

    def copy(self) -> "Seat":
        return Seat(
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

    atlas: Atlas
    seats: list[Seat]
    free: int
    built: list[tuple[int, int]]
    """Each built road's ends and owner."""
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
        atlas, is_opening = atlas_of(state.edition), state.phase == "opening"
        returned = [c for hand in state.hands if is_opening and hand.contracts for c in hand.offered]
        game = cls(
            atlas=atlas,
            seats=[_seat(atlas, *each, is_opening) for each in zip(state.players, state.hands, strict=True)],
            free=(1 << len(atlas.road_ids)) - 1 - atlas.set_of(state.washed_out),
            built=[],
            depots=atlas.set_of(town for player in state.players for town in player.depots),
            market=[SLOT[cargo] for cargo in state.market],
            deck=[SLOT[card.face] for card in reversed(state.deck.cards)],
            discards=list(state.deck.discards),
            reshuffle=[] if state.deck.run_outs else _reshuffle(state),
            pile=tuple([atlas.number[c] for c in [card.face for card in state.contracts] + returned]),
            drawn=[SLOT[cargo] for cargo in state.hands[state.turn].drawn],
            first=state.first,
            turn=state.turn,
            is_opening=is_opening,
            is_ending=state.ending is not None,
            is_over=state.phase == "over",
        )
        for owner, player in enumerate(state.players):
            for road in player.roads:
                game._lay(owner, atlas.number[road])
        if is_opening:
            game._next_to_keep()
        return game

    def copy(self) -> "FastGame":
        return FastGame(
            self.atlas,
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
        seat, length = self.seats[self.turn], self.atlas.length[road]
        seat.cards[slot] -= length - flatbeds
        self.discards[slot] += length - flatbeds
        seat.flatbeds -= flatbeds
        seat.trucks -= length
        self._lay(self.turn, road)
        self._end_turn()

    def open_depot(self, town: int) -> None:
        seat, slot = self.seats[self.turn], self.atlas.ships[town]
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

    def scores(self) -> tuple[int, ...]:
        """The final count. Of two ways with equal tolls, it may pay another rival than the rules would."""
        widest = max(WIDEST_TOWNS, *[seat.width for seat in self.seats])
        scores = [seat.points + WIDEST_BONUS * (seat.width == widest) for seat in self.seats]
        for holder, seat in enumerate(self.seats):
            for contract in seat.contracts:
                start, goal, towns, points, penalty = self.atlas.contracts[contract]
                owners = self._toll_owners(seat.pieces, start, goal)
                if owners is None:
                    scores[holder] -= penalty
                    continue
                scores[holder] += points + DEPOT_BONUS * (towns & seat.depots).bit_count()
                for owner in owners:
                    scores[holder] -= TOLL
                    scores[owner] += TOLL
        return tuple(scores)

    def _toll_owners(self, pieces: tuple[int, ...], start: int, goal: int) -> tuple[int, ...] | None:
        here, there = joined(pieces, 1 << start), joined(pieces, 1 << goal)
        if here == there:
            return ()
        leaving = [(ends & ~here, owner) for ends, owner in self.built if ends & here and ends & ~here]
        for beyond, owner in leaving:
            if beyond & there:
                return (owner,)
        arriving = [(ends, owner) for ends, owner in self.built if ends & there]
        for beyond, owner in leaving:
            between = joined(pieces, beyond)
            for ends, second in arriving:
                if ends & between:
                    return owner, second
        return None

    def _lay(self, owner: int, road: int) -> None:
        atlas, seat = self.atlas, self.seats[owner]
        ends = atlas.ends[road]
        self.free ^= 1 << road
        self.built.append((ends, owner))
        seat.points += ROAD_POINTS[atlas.length[road]]
        seat.roads |= 1 << road
        seat.beside |= atlas.touching[road]
        seat.reached |= ends
        seat.pieces = with_road(seat.pieces, ends)
        seat.width = max(seat.width, (seat.pieces[0] & atlas.towns).bit_count())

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


def _seat(atlas: Atlas, player: Player, hand: Hand, is_opening: bool) -> Seat:
    offered = () if is_opening and hand.contracts else hand.offered
    return Seat(
        cards=list(hand.cards),
        flatbeds=player.flatbeds,
        trucks=player.trucks,
        depots=atlas.set_of(player.depots),
        contracts=tuple([atlas.number[contract] for contract in hand.contracts]),
        offered=tuple([atlas.number[contract] for contract in offered]),
    )


def _reshuffle(state: State) -> list[tuple[int, int]]:
    copies = range(max(full_deck(state.edition, len(state.players))))
    cards = {f"{cargo}-{copy + 1}": copy for cargo in CARGOES for copy in copies}
    return [(SLOT[cargo_of(id)], cards[id]) for id in reversed(state.order(CARGO_PILES[1], cards))]
