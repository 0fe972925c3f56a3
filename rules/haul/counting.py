"""The final count, in the steps by which a table plays it out."""

from typing import NamedTuple

from rules.haul.content import TOLL, WIDEST_BONUS
from rules.haul.prospects import prospect
from rules.haul.scoring import depot_bonus
from rules.haul.view import HaulView
from rules.haul.ways import Network


class TurnedContract(NamedTuple):
    seat: int
    contract: str
    points: int
    """As printed, or minus the penalty."""
    bonus: int
    """For the holder's depots."""
    way: tuple[str, ...]
    """Road ids from its first town to its second; none if it failed."""
    tolls: tuple[tuple[str, int], ...]
    """Each road on the way that is another's, with its owner."""

    def gain(self, seat: int) -> int:
        """What it changes a seat's score by."""
        if seat == self.seat:
            return self.points + self.bonus - TOLL * len(self.tolls)
        return TOLL * sum(owner == seat for _, owner in self.tolls)


class WidestNetwork(NamedTuple):
    seat: int
    points: int
    towns: tuple[str, ...]
    roads: tuple[str, ...]


def turned_contracts(view: HaulView) -> list[TurnedContract]:
    """The contracts in the count's order: whoever is behind turns their smallest, to hide the result."""
    seats, scores, turned = range(len(view.players)), list(view.scores), []
    face_down = [
        sorted(hand.contracts, key=lambda id: -view.edition.contracts[id].points) for hand in view.hands
    ]
    while holders := [seat for seat in seats if face_down[seat]]:
        holder = min(holders, key=scores.__getitem__)
        turned.append(_turned(view, holder, face_down[holder].pop()))
        scores = [score + turned[-1].gain(seat) for seat, score in enumerate(scores)]
    return turned


def widest_networks(view: HaulView) -> list[WidestNetwork]:
    """One for each seat that scores for the widest network."""
    assert view.count
    widths, found = view.count.widths, []
    for seat, player in enumerate(view.players):
        if 0 < widths[seat] == max(widths):
            places = Network(view.edition, seat, view.owners).widest_piece()
            roads = tuple(road for road in player.roads if view.edition.roads[road].ends[0] in places)
            towns = tuple(place for place in places if place in view.edition.ships)
            found.append(WidestNetwork(seat, WIDEST_BONUS, towns, roads))
    return found


def _turned(view: HaulView, seat: int, contract: str) -> TurnedContract:
    fate, owners = prospect(view, seat, contract), view.owners
    bonus = depot_bonus(view.players[seat], view.edition.contracts[contract]) if fate.way else 0
    tolls = tuple((road, owners[road]) for road in fate.tolls)
    return TurnedContract(seat, contract, fate.points - bonus, bonus, fate.way, tolls)
