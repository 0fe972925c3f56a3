"""Cargo cards: counted sets of them, and the deck that they are drawn from."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from rules.haul.content import CARGOES
from rules.protocol import Order, Sighting, sightings, unchecked_tuple

Cards = tuple[int, ...]
"""How many cards there are of each cargo, in the order of CARGOES."""

NO_CARDS: Cards = (0,) * len(CARGOES)
SLOT = {cargo: slot for slot, cargo in enumerate(CARGOES)}
CARGO_PILES = ("cargo", "cargo-2")


def plus(cards: Cards, cargoes: Iterable[str]) -> Cards:
    counts = list(cards)
    for cargo in cargoes:
        counts[SLOT[cargo]] += 1
    return tuple(counts)


def minus(cards: Cards, cargoes: Iterable[str]) -> Cards:
    """`cards` without as many of `cargoes` as it has."""
    counts = list(cards)
    for cargo in cargoes:
        if counts[SLOT[cargo]]:
            counts[SLOT[cargo]] -= 1
    return tuple(counts)


def spelled(cards: Cards) -> list[str]:
    """One cargo name for each card."""
    return [cargo for cargo, count in zip(CARGOES, cards, strict=True) for _ in range(count)]


def shuffled(pile: str, cards: Cards, order: Order) -> tuple[Sighting, ...]:
    ids = [id for cargo, count in zip(CARGOES, cards, strict=True) for id in _copies(cargo, count)]
    return sightings(pile, map(cargo_of, order(pile, ids)))


@cache
def _copies(cargo: str, count: int) -> tuple[str, ...]:
    return tuple(f"{cargo}-{copy + 1}" for copy in range(count))


@lru_cache(maxsize=256)
def cargo_of(card_id: str) -> str:
    return card_id.partition("-")[0]


class Deck(NamedTuple):
    """The cards still to be drawn, top first, and the discards."""

    cards: tuple[Sighting, ...]
    run_outs: int = 0
    paid: Cards = NO_CARDS
    """The discards that everyone saw."""
    face_down: tuple[tuple[int, str], ...] = ()
    """The other discards, as (the seat that knows it, cargo)."""

    @property
    def discards(self) -> Cards:
        return plus(self.paid, [cargo for _, cargo in self.face_down])

    def draw(self, count: int, order: Order) -> tuple[tuple[Sighting, ...], "Deck"]:
        """Up to `count` cards and the deck that is left. It runs out as its last card is drawn."""
        cards, run_outs, paid, face_down = self
        if rest := cards[count:]:
            return cards[:count], unchecked_tuple(Deck, (rest, run_outs, paid, face_down))
        if run_outs or not any(discards := self.discards):
            return cards, Deck((), 2, paid, face_down)
        second = Deck(shuffled(CARGO_PILES[1], discards, order), 1)
        more, deck = second.draw(count - len(cards), order)
        return cards + more, deck
