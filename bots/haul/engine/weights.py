"""What the planner judges by. Unless a line says otherwise, each weight is in points."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rules.haul.edition import Edition


class Weights(NamedTuple):
    """Training starts from the defaults, which play every map passably."""

    # The clock
    pace: float = 1.5
    """Turns that a rival takes for each turn of work that its trucks need."""
    lag: float = 0.5
    """Turns that it takes on top of those."""
    deck: float = 1.3
    """Cards that a turn takes from the deck."""
    # Ways: what each road on one costs
    length_1: float = 5.3
    length_2: float = 4.0
    length_3: float = 3.9
    length_4: float = 2.7
    town: float = 0.28
    """Off a road, for each town that it reaches."""
    choice: float = 1.0
    """Off a road that more than one cargo pays for."""
    highway: float = 0.5
    """Off a road, for each unit of its traffic."""
    detour: float = 3.4
    """A rival's road, at a table of two."""
    # Plans
    turn: float = 3.5
    """What a turn is worth."""
    truck: float = 0.15
    toll: float = 1.2
    """What a toll weighs, as a multiple of the lead that it loses."""
    waste: float = 0.88
    """Cards taken for each card needed."""
    doubt: float = 0.17
    """How unsure the clock is, in turns for each turn left."""
    margin: float = 0.0
    """Turns borrowed for each turn left."""
    future_depot: float = 5.2
    """For each contract that a depot still to be opened would serve."""
    breadth: float = 1.0
    """For each town in the widest piece of the finished network."""
    exposure: float = -0.3
    """Against each planned road, for each rival that could take it first."""
    despair: float = -2.3
    """The turns by which a plan may overrun the clock before it is made anew."""
    # Cards
    needed: float = 3.8
    focus: float = 1.8
    """More for the last card that a road lacks."""
    bulk: float = 0.5
    """More for each card that a road lacks."""
    spare: float = 0.4
    stack: float = 0.21
    """More for each spare card of that cargo in hand."""
    rich: float = 0.24
    """More for a spare card while a road of the greatest length is free for it."""
    leisure: float = -0.27
    """More for a spare card once the plan lacks none."""
    fallback: float = 0.8
    """More for a card that a planned road would take in place of its chosen cargo."""
    depot_card: float = 0.3
    """The card for a depot, as a share of that depot's worth."""
    blind: float = 1.07
    """A blind draw, as a share of its expected worth."""
    # Roads
    build: float = 5.4
    long: float = 1.4
    """For each length of a planned road."""
    contested: float = 1.1
    """For each rival's road that touches a planned one."""
    coveted: float = 0.5
    """For each unit of a planned road's traffic."""
    flatbed: float = 3.7
    hurry: float = 5.9
    """For work on a plan that needs all the turns left."""
    rush: float = 2.8
    """How many times more `hurry` counts for building than for a card."""
    closing: float = 3.9
    """For a planned road in the last turns, if the plan can still be finished."""
    extra: float = -0.6
    """For any road outside the plan."""
    hold: float = 2.5
    """Against such a road, for each card that it uses up."""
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
    """For keeping a depot back while there is time to find it more contracts."""
    gap: float = 1.4
    """For the flatbed, while the plan lacks cards."""
    rescue: float = 2.5
    """How many times more `hurry` counts for a flatbed, if depots can bring all that the plan lacks."""
    robbing: float = 5.0
    """Against paying with a card that the plan needs."""
    # More contracts
    venture: float = 0.9
    """For each turn to spare, up to ten, that there are trucks for."""
    time: float = 0.6
    """For each turn to spare, up to ten, whatever the trucks."""
    lure: float = 0.9
    """For each point that an average contract has, counting only those with both towns near the network."""
    caution: float = 4.7
    """Against any draw."""
    busy: float = 2.2
    """Against a draw, for each turn of work in hand."""
    keep: float = -3.0
    """For each contract kept, beyond what the plan makes of it."""
    first_keep: float = -5.3
    """As `keep`, in the opening."""


def weights_file(edition: int) -> Path:
    """Where `python -m bots.training.haul` keeps a map's weights."""
    return Path(__file__).parents[1] / "weights" / f"{edition}.json"


@cache
def trained(edition: Edition) -> Weights:
    """A map that has no weights of its own is played with the defaults."""
    file = weights_file(edition.number)
    return Weights(**json.loads(file.read_bytes())) if file.exists() else Weights()
