"""What the fast player judges by. Unless a line says otherwise, each weight is in points."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rules.haul.edition import Edition


class Weights(NamedTuple):
    """Training starts from the defaults, which play every map passably.

    A name that `Style` has too means the same here.
    """

    # The clock
    pace: float = 1.5
    lag: float = 0.5
    deck: float = 1.3
    """Cards that a turn takes from the deck."""
    # Ways: what each road on one costs
    length_1: float = 5.3
    length_2: float = 4.0
    length_3: float = 3.9
    length_4: float = 2.7
    town: float = 0.28
    choice: float = 1.0
    """Off a road that more than one cargo pays for."""
    highway: float = 0.5
    """Off a road, for each unit of its traffic."""
    detour: float = 3.4
    """A rival's road, at a table of two."""
    # Plans
    turn: float = 3.5
    truck: float = 0.15
    toll: float = 1.2
    waste: float = 0.88
    doubt: float = 0.17
    margin: float = 0.0
    future_depot: float = 5.2
    breadth: float = 1.0
    """For each town in the widest piece of the finished network."""
    exposure: float = -0.3
    """Against each planned road, for each rival that could take it first."""
    despair: float = -2.3
    """The turns by which a plan may overrun the clock before it is made anew."""
    # Cards
    needed: float = 3.8
    focus: float = 1.8
    bulk: float = 0.5
    """More for each card that a road lacks."""
    spare: float = 0.4
    stack: float = 0.21
    rich: float = 0.24
    """More for a spare card while a road of the greatest length is free for it."""
    leisure: float = -0.27
    """More for a spare card once the plan lacks none."""
    fallback: float = 0.8
    depot_card: float = 0.3
    """The card for a depot, as a share of that depot's worth."""
    blind: float = 1.07
    # Roads
    build: float = 5.4
    long: float = 1.4
    contested: float = 1.1
    coveted: float = 0.5
    """For each unit of a planned road's traffic."""
    flatbed: float = 3.7
    hurry: float = 5.9
    rush: float = 2.8
    """How many times more `hurry` counts for building than for a card."""
    closing: float = 3.9
    """For a planned road in the last turns, if the plan can still be finished."""
    extra: float = -0.6
    """For any road outside the plan."""
    hold: float = 2.5
    short: float = 1.6
    """For each length by which such a road is shorter than the cargo could pay for later."""
    idle: float = -0.21
    """Against such a road, for each turn that would be left after laying every truck."""
    distraction: float = 0.5
    """Against such a road, for each point of `hurry`."""
    wild: float = 1.5
    """For each flatbed that such a road uses up."""
    crowding: float = -1.1
    """For such a road that touches a rival's."""
    tollway: float = 1.0
    """For each unit of such a road's traffic."""
    widest: float = 7.2
    """Half of what the race for the widest network is worth."""
    spread: float = 0.07
    """How unsure that race is, in towns for each turn left."""
    finish: float = 2.9
    """For laying the last truck."""
    stranded: float = 0.8
    """More for each truck, up to eight, that the rivals then have left on average."""
    remnant: float = 2.0
    """Against leaving one or two trucks."""
    # Depots
    depot: float = -1.9
    served: float = 6.9
    """For each contract that it serves."""
    patience: float = 8.4
    gap: float = 1.4
    """For the flatbed, while the plan lacks cards."""
    rescue: float = 2.5
    """How many times more `hurry` counts for a flatbed, if depots can bring all that the plan lacks."""
    robbing: float = 5.0
    """Against paying with a card that the plan needs."""
    # More contracts
    venture: float = 0.9
    time: float = 0.6
    """For each turn to spare, up to ten, whatever the trucks."""
    lure: float = 0.9
    """For each point that an average contract has, counting only those with both towns near the network."""
    caution: float = 4.7
    busy: float = 2.2
    keep: float = -3.0
    first_keep: float = -5.3
    """As `keep`, in the opening."""


def weights_file(edition: int) -> Path:
    """Where `python -m bots.training.haul_expert` keeps a map's weights."""
    return Path(__file__).with_name(f"weights-{edition}.json")


@cache
def trained(edition: Edition) -> Weights:
    """A map that has no weights of its own is played with the defaults."""
    file = weights_file(edition.number)
    return Weights(**json.loads(file.read_bytes())) if file.exists() else Weights()
