"""How each contract stands for its holder, and its cheapest way."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rules.haul.content import TOLL
from rules.haul.edition import Edition
from rules.haul.scoring import depot_bonus
from rules.haul.state import Player, road_owners
from rules.haul.view import HaulView
from rules.haul.ways import Network, Way, cheapest_way

Status = Literal["delivered", "by-toll", "open", "off-plan", "cut-off", "failed"]
"""`off-plan`: a hint's plan has no way for it. `cut-off`: no way is left that the holder has the trucks for.

`failed`: it was not delivered by the end.
"""

_TRUCK_COST, _ROAD_COST = 10_000, 1
# A toll is worth a detour of two trucks. A player short of trucks takes the tolls instead.
_TOLL_COSTS = (25_000, 100)


@dataclass(frozen=True, slots=True)
class Prospect:
    contract: str
    status: Status
    points: int
    """Its points and depot bonus, before tolls; or minus its penalty if it has no way."""
    way: tuple[str, ...] = ()
    """Road ids from the contract's first town to its second."""
    tolls: tuple[str, ...] = ()
    """The roads on the way that belong to others."""
    unbuilt: tuple[str, ...] = ()
    """The roads on the way that are still free."""
    trucks: int = 0
    """The trucks needed to finish the way."""

    @property
    def toll_price(self) -> int:
        return TOLL * len(self.tolls)


def prospect(view: HaulView, seat: int, contract: str) -> Prospect:
    """How a contract stands for a seat that holds it, or might keep it.

    An open contract's way needs few trucks, but goes a little round to save a toll if the seat has the
    trucks. Once the game is over, a delivered one's is the way that was scored.
    """
    edition = view.edition
    player, terms = view.players[seat], edition.contracts[contract]
    owners, network, free = _survey(edition, view.washed_out, view.players, seat)
    tolls = _tolls(view, seat, contract, network)
    others = [road for road, owner in owners.items() if owner != seat] if tolls is None else tolls
    costs = dict.fromkeys(player.roads, _ROAD_COST)
    if tolls is None and not view.count:
        costs |= free
    for toll_cost in _TOLL_COSTS:
        way = cheapest_way(edition, terms.towns, costs | dict.fromkeys(others, toll_cost), others)
        if way is None:
            break
        status: Status = "open" if tolls is None else "by-toll" if tolls else "delivered"
        found = _by_way(view, seat, contract, status, way)
        if found.trucks <= player.trucks:
            return found
    return Prospect(contract, "failed" if view.count else "cut-off", -terms.penalty)


def prospect_along(view: HaulView, seat: int, contract: str, roads: Collection[str]) -> Prospect | None:
    """How an undelivered contract stands if it keeps to these roads, with the fewest tolls."""
    owners, _, _ = _survey(view.edition, view.washed_out, view.players, seat)
    tolls = [road for road in roads if owners.get(road, seat) != seat]
    costs = {road: _ROAD_COST if road in owners else _TRUCK_COST for road in roads}
    costs |= dict.fromkeys(tolls, _TRUCK_COST * len(roads))
    way = cheapest_way(view.edition, view.edition.contracts[contract].towns, costs, tolls)
    return _by_way(view, seat, contract, "open", way) if way else None


def _by_way(view: HaulView, seat: int, contract: str, status: Status, way: Way) -> Prospect:
    owners, _, _ = _survey(view.edition, view.washed_out, view.players, seat)
    terms, unbuilt = view.edition.contracts[contract], tuple(road for road in way if road not in owners)
    return Prospect(
        contract=contract,
        status=status,
        points=terms.points + depot_bonus(view.players[seat], terms),
        way=way,
        tolls=tuple(road for road in way if owners.get(road, seat) != seat),
        unbuilt=unbuilt,
        trucks=view.edition.trucks_for(unbuilt),
    )


@lru_cache(maxsize=1)
def _survey(
    edition: Edition, washed_out: tuple[str, ...], players: tuple[Player, ...], seat: int
) -> tuple[dict[str, int], Network, dict[str, int]]:
    """What a seat's contracts share: the roads' owners, its network, and the cost of each free road."""
    owners = road_owners(players)
    free = {
        id: _TRUCK_COST * road.length + _ROAD_COST
        for id, road in edition.roads.items()
        if id not in owners and id not in washed_out
    }
    return owners, Network(edition, seat, owners), free


def _tolls(view: HaulView, seat: int, contract: str, network: Network) -> tuple[str, ...] | None:
    """The toll roads by which built roads deliver a contract, or None if they do not."""
    if view.count and (scored := dict(view.count.deliveries[seat]).get(contract)) is not None:
        return scored
    return min(network.toll_choices(view.edition.contracts[contract].towns), default=None)
