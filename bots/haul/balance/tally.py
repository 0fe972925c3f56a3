"""One finished game's part in the balance figures."""

from collections.abc import Sequence
from functools import cache
from math import hypot

from bots.protocol import Mean, Share
from rules.haul.edition import Edition
from rules.haul.moves import Discard, DrawContracts, Keep, Move
from rules.haul.scoring import final_count
from rules.haul.state import State, road_owners
from rules.haul.words import road_name

ROAD = "road built: "
"""Begins the name of each road's figure."""


def tally(states: Sequence[State], moves: Sequence[tuple[int, Move]]) -> dict[str, Share | Mean]:
    end = states[-1]
    count = final_count(end)
    assert count is not None
    players = len(end.players)
    held = sum(len(hand.contracts) for hand in end.hands)
    deliveries = [delivery for each in count.deliveries for delivery in each]
    drawers = {seat for seat, move in moves if isinstance(move, DrawContracts)}
    edition, built = end.edition, road_owners(end.players)
    return {
        "players who draw contracts": Share(len(drawers), players),
        "turns each": Mean(sum(not isinstance(move, Keep | Discard) for _, move in moves), players),
        "contracts each": Mean(held, players),
        "contracts delivered": Share(len(deliveries), held),
        "deliveries with a toll": Share(sum(bool(each.tolls) for each in deliveries), len(deliveries)),
        "players with a depot": Share(sum(bool(player.depots) for player in end.players), players),
        **{
            f"points: {line.label.lower()}": Mean(sum(line.points), players)
            for line in count.outcome.breakdown
        },
        **{
            f"roads built {where}": Share(sum(road in built for road in roads), len(roads))
            for where, roads in _thirds(edition).items()
        },
        **{ROAD + road_name(edition, road): Share(road in built, 1) for road in edition.roads},
    }


@cache
def _thirds(edition: Edition) -> dict[str, list[str]]:
    """The third of the roads nearest to the centre and the third farthest from it, were the map square."""
    xs, ys = zip(*((place.x, place.y) for place in edition.places.values()), strict=True)

    def from_centre(road: str) -> float:
        one, other = (edition.places[end] for end in edition.roads[road].ends)
        return hypot(
            (one.x + other.x - min(xs) - max(xs)) / (max(xs) - min(xs)),
            (one.y + other.y - min(ys) - max(ys)) / (max(ys) - min(ys)),
        )

    roads, third = sorted(edition.roads, key=from_centre), len(edition.roads) // 3
    return {"in the middle": roads[:third], "on the rim": roads[-third:]}
