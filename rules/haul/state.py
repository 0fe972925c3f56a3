"""A game of Haul at one moment."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rules.haul.cards import NO_CARDS, Cards, Deck
from rules.haul.content import CARGOES
from rules.haul.edition import Edition
from rules.protocol import Order, Sighting

Phase = Literal["opening", "action", "discard", "keep", "over"]
"""`discard` and `keep` are the second halves of the turns that begin with `draw` and `contracts`."""


class Player(NamedTuple):
    """What everyone can see of a seat. Roads and depots are in the order built."""

    trucks: int
    flatbeds: int = 0
    roads: tuple[str, ...] = ()
    depots: tuple[str, ...] = ()
    known: Cards = NO_CARDS
    """The cards that it must still hold, from what it took at the market and what it paid."""


class Hand(NamedTuple):
    """What only the seat itself knows."""

    cards: Cards = NO_CARDS
    contracts: tuple[str, ...] = ()
    offered: tuple[str, ...] = ()
    """Contracts to choose from. In the opening, those turned down stay here until all have chosen."""
    drawn: tuple[str, ...] = ()
    """A blind draw, of which one is yet to be discarded."""
    seen: tuple[Sighting, ...] = ()

    def offer_cards(self) -> list[Sighting]:
        """The contracts on offer, as the cards of their pile."""
        return [card for contract in self.offered for card in self.seen if card.face == contract]


class State(NamedTuple):
    edition: Edition
    washed_out: tuple[str, ...]
    """The roads that nobody can build or use in this game."""
    order: Order
    players: tuple[Player, ...]
    hands: tuple[Hand, ...]
    deck: Deck
    market: tuple[str, ...]
    contracts: tuple[Sighting, ...]
    """The pile, top first. A contract that went back under it keeps its first position."""
    seen: tuple[Sighting, ...]
    """What everyone has been shown."""
    first: int
    turn: int
    phase: Phase = "opening"
    ending: str | None = None
    """What set off the last round."""


def waiting(state: State) -> tuple[int, ...]:
    if (phase := state.phase) == "opening":
        return tuple([seat for seat, hand in enumerate(state.hands) if not hand.contracts])
    return () if phase == "over" else (state.turn,)


def full_deck(edition: Edition, players: int) -> Cards:
    return (edition.content.cards_per_cargo[players],) * len(CARGOES)


def faces(cards: Sequence[Sighting]) -> tuple[str, ...]:
    return tuple([card.face for card in cards])


def road_owners(players: Sequence[Player]) -> dict[str, int]:
    return {road: seat for seat, player in enumerate(players) for road in player.roads}


def depot_owners(players: Sequence[Player]) -> dict[str, int]:
    return {town: seat for seat, player in enumerate(players) for town in player.depots}
