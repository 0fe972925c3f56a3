"""The weights that a planner judges by. Unless a line says otherwise, each is in points."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rules.haul import EDITIONS
from rules.haul.edition import Edition


class Style(NamedTuple):
    """The defaults are `normal`'s, reasoned from the rules and not tuned."""

    # The clock
    pace: float = 1.15
    """Turns that a rival takes for each turn of work that its trucks need."""
    lag: float = 0.0
    """Turns that it takes on top of those."""
    # Ways and plans
    turn: float = 3.0
    """What a turn is worth."""
    truck: float = 0.3
    toll: float = 1.0
    """What a toll weighs, as a multiple of the lead that it loses."""
    held: float = 0.5
    """The share of a card's price that is let off when it is already in hand."""
    town: float = 0.2
    """For each town that a road reaches, towards the widest network."""
    waste: float = 1.2
    """Cards taken for each card needed."""
    doubt: float = 0.12
    """How unsure the clock is, in turns for each turn left."""
    margin: float = 0.0
    """Turns borrowed for each turn left."""
    future_depot: float = 3.0
    # Cards
    needed: float = 1.7
    focus: float = 0.3
    """More for the last card that a road lacks."""
    spare: float = 0.5
    stack: float = 0.2
    """More for each spare card of that cargo in hand."""
    fallback: float = 0.3
    """More for a spare card that a planned road would take in place of its chosen cargo."""
    blind: float = 0.95
    """A blind draw, as a share of its expected worth."""
    # Roads
    build: float = 3.6
    long: float = 0.1
    """For each length of a planned road."""
    contested: float = 0.2
    """For each rival's road that touches a planned one."""
    flatbed: float = 1.0
    hurry: float = 2.0
    """For work on a plan that needs all the turns left."""
    hold: float = 1.3
    """For each spare card that a road outside the plan uses up."""
    link: float = 1.0
    """For a road outside the plan that joins a new town."""
    # Depots
    depot: float = 1.0
    """For the flatbed."""
    patience: float = 2.0
    """For keeping a depot back while there is time to find it two contracts."""
    # More contracts
    venture: float = 0.7
    """For each turn to spare, up to ten."""
    caution: float = 1.5
    busy: float = 0.5
    """Against drawing, for each turn of work in hand."""
    foresight: float = 0.9
    """A thorough planner's, in place of `venture`: for each point that a draw should add to its plan."""
    daring: float = 0.0
    early: float = 0.0
    """A thorough planner's: for each turn left, up to ten."""
    keep: float = 0.0
    """For each contract kept, beyond what the plan makes of it."""


PLAIN = Style()


def weights_file(edition: int) -> Path:
    """Where `python -m bots.training.haul` keeps a map's weights."""
    return Path(__file__).with_name("tuned.json" if edition == 1 else f"tuned-{edition}.json")


@cache
def tuned(edition: Edition) -> Style:
    """`hard`'s weights for a map. One that has none of its own is played with the Valley's."""
    file = weights_file(edition.number)
    return Style(**json.loads((file if file.exists() else weights_file(1)).read_bytes()))


def is_tuned_thorough(edition: Edition) -> bool:
    """The Valley's weights were tuned for a thorough planner, and other maps' for a quick one."""
    return tuned(edition) == tuned(EDITIONS[1])
