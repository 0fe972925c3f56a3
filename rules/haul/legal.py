"""The moves that a seat may make."""

from functools import cache, lru_cache
from itertools import combinations

from rules.haul.cards import Cards
from rules.haul.content import CARGOES, DEPOTS, FIRST_KEEP, LONGEST_ROAD, MARKET_TAKE
from rules.haul.edition import Edition
from rules.haul.moves import (
    BuildRoad,
    Discard,
    DrawCards,
    DrawContracts,
    Keep,
    Move,
    OpenDepot,
    Pass,
    TakeMarket,
)
from rules.haul.state import Phase, Player, State, waiting

_DRAW_CARDS, _DRAW_CONTRACTS = DrawCards(), DrawContracts()
_open_depot = cache(OpenDepot)  # A frozen dataclass is slower to build than to look up.


def moves(state: State, seat: int) -> tuple[Move, ...]:
    edition, washed_out, _, players, hands, deck, market, contracts, _, _, turn, phase, _ = state
    if phase != "action":
        return _choices(state, seat) if seat in waiting(state) else ()
    if seat != turn:
        return ()
    (trucks, flatbeds, roads, depots, _), cards = players[seat], hands[seat].cards
    # Plain loops and no `min`: at these sizes a comprehension or a call costs more than its work.
    found: list[Move] = [*_market_moves(market)]
    if deck.cards:
        found.append(_DRAW_CARDS)
    if payments := _all_payments(edition, cards, flatbeds, trucks if trucks < LONGEST_ROAD else LONGEST_ROAD):
        closed = {*washed_out}
        for player in players:
            closed.update(player.roads)
        for move in payments:
            if move.road not in closed:
                found.append(move)
    if roads and len(depots) < DEPOTS:
        for town in _depot_towns(edition, players, roads, cards):
            found.append(_open_depot(town))
    if contracts:
        found.append(_DRAW_CONTRACTS)
    if not market and not deck.cards:
        found.append(Pass())
    return tuple(found)


def _choices(state: State, seat: int) -> tuple[Move, ...]:
    """The moves that choose among the cards or contracts just drawn."""
    hand = state.hands[seat]
    if state.phase == "discard":
        return _discards(hand.drawn)
    sizes, offered = range(fewest_kept(state.phase), len(hand.offered) + 1), sorted(hand.offered)
    return tuple([Keep(kept) for size in sizes for kept in combinations(offered, size)])


@cache
def _discards(drawn: tuple[str, ...]) -> tuple[Discard, ...]:
    return tuple(Discard(cargo) for cargo in sorted(set(drawn)))


def fewest_kept(phase: Phase) -> int:
    """How many of the contracts on offer must be kept."""
    return FIRST_KEEP if phase == "opening" else 1


@cache
def _market_moves(market: tuple[str, ...]) -> tuple[TakeMarket, ...]:
    choices = set(combinations(sorted(market), min(MARKET_TAKE, len(market))))
    return tuple(TakeMarket(cards) for cards in sorted(choices) if cards)


@lru_cache(maxsize=4096)
def _all_payments(edition: Edition, cards: Cards, flatbeds: int, longest: int) -> tuple[BuildRoad, ...]:
    payments = _payments(edition, None, 0, flatbeds, longest)
    for cargo, held in zip(CARGOES, cards, strict=True):
        if held:
            payments += _payments(edition, cargo, min(held, longest), flatbeds, longest)
    return payments


@cache
def _payments(
    edition: Edition, cargo: str | None, held: int, flatbeds: int, longest: int
) -> tuple[BuildRoad, ...]:
    """Every way to pay for a road with some of one cargo, or for None with flatbeds alone."""
    choices = [(cargo,) * count for count in range(held, 0, -1)] if cargo else [()]
    return tuple(
        BuildRoad(road.id, cards, road.length - len(cards))
        for road in edition.roads.values()
        if road.length <= longest and (cargo is None or cargo in edition.pays_for[road.id])
        for cards in choices
        if 0 <= road.length - len(cards) <= flatbeds
    )


def _depot_towns(
    edition: Edition, players: tuple[Player, ...], roads: tuple[str, ...], cards: Cards
) -> list[str]:
    """Where these roads and cards can open a depot, in alphabetical order."""
    taken: tuple[str, ...] = ()
    for player in players:
        taken += player.depots
    sites, towns = edition.sites, []
    for road in roads:
        for town, slot in sites[road]:
            if cards[slot] and town not in taken and town not in towns:
                towns.append(town)
    towns.sort()
    return towns
