"""How far a hand goes towards some roads, worked out exactly, as a hint's figures must be."""

from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from rules.haul.cards import SLOT, Cards
from rules.haul.content import CARDS_DRAWN, CARGOES
from rules.haul.edition import Edition
from rules.haul.imagine import unseen_cards
from rules.haul.view import HaulView


class Spending(NamedTuple):
    lacking: int
    """The cards that the roads still need, flatbeds aside."""
    spare: Cards
    cargoes: tuple[str, ...]
    """The one meant for each road."""


def spending(edition: Edition, roads: Sequence[str], cards: Cards) -> Spending:
    """The choice of cargoes that uses the most cards, and of those the one that spreads them least."""
    ways: dict[Cards, tuple[int, tuple[str, ...]]] = {cards: (0, ())}
    for road in roads:
        before, ways = ways, {}
        for left, (focus, chosen) in before.items():
            for cargo in edition.pays_for[road]:
                slot, length = SLOT[cargo], edition.roads[road].length
                used = min(left[slot], length)
                after = (*left[:slot], left[slot] - used, *left[slot + 1 :])
                way = focus + used * used + (used == length), (*chosen, cargo)
                ways[after] = max(way, ways.get(after, way))
    spare = min(ways, key=lambda left: (sum(left), -ways[left][0]))
    return Spending(edition.trucks_for(roads) - sum(cards) + sum(spare), spare, ways[spare][1])


def draw_chance(view: HaulView, is_good: Callable[[tuple[str, ...]], bool]) -> float | None:
    """The chance of a good blind draw, if any card that the viewer cannot place is as likely as any other.

    None if the draw would reach the end of the deck.
    """
    if view.deck_size < CARDS_DRAWN:
        return None
    unseen = unseen_cards(view)
    good = sum(
        prod(comb(unseen[SLOT[cargo]], drawn.count(cargo)) for cargo in set(drawn))
        for drawn in combinations_with_replacement(CARGOES, CARDS_DRAWN)
        if is_good(drawn)
    )
    return good / comb(sum(unseen), CARDS_DRAWN)
