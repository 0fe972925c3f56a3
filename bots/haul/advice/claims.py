"""What a hint can say. Each value is one claim, which the tests check against the rules."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Scores:
    """A road's own points."""

    points: int


@dataclass(frozen=True, slots=True)
class Delivers:
    """Built roads deliver these once the move is made. `points` has depots in it, but not tolls."""

    contracts: tuple[str, ...]
    points: int
    tolls: int


@dataclass(frozen=True, slots=True)
class SavesTolls:
    points: int


@dataclass(frozen=True, slots=True)
class Advances:
    """The road is on the plan's way for a contract, which then lacks so many more."""

    contract: str
    roads_left: int


@dataclass(frozen=True, slots=True)
class Widens:
    """The road grows the network to so many towns, against the widest rival's."""

    towns: int
    rival: int


@dataclass(frozen=True, slots=True)
class StandsInTheWay:
    """A road outside the plan that touches a rival's, who can then use it only for a toll."""


@dataclass(frozen=True, slots=True)
class EndsGame:
    """The last truck sets off the end, while a rival has as many as this left."""

    rival_trucks: int


@dataclass(frozen=True, slots=True)
class AddsBonus:
    """A depot's points: on contracts that are delivered, and on those that the plan has yet to deliver."""

    sure: int
    planned: int


@dataclass(frozen=True, slots=True)
class WinsFlatbed:
    """`road` is a planned one that cannot be paid for now, and then can."""

    road: str | None


@dataclass(frozen=True, slots=True)
class Collects:
    """The hand will hold so many of a cargo, towards the `price` of planned roads."""

    cargo: str
    held: int
    price: int
    roads: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SavesUp:
    """The hand will hold so many of a cargo that the plan does not need, towards a free road outside it."""

    cargo: str
    spare: int
    road: str


@dataclass(frozen=True, slots=True)
class PaysForDepot:
    cargo: str
    town: str


@dataclass(frozen=True, slots=True)
class DeckOdds:
    """The chance that a blind draw holds any of these cargoes, which the plan or else `road` lacks."""

    cargoes: tuple[str, ...]
    chance: float
    road: str | None
    is_in_market: bool


@dataclass(frozen=True, slots=True)
class DrawsTwo:
    """The plan lacks so many cards, and this is the chance that a blind draw brings two of them."""

    lacking: int
    chance: float


@dataclass(frozen=True, slots=True)
class PlanLacks:
    """Where a draw has no odds to tell: the cards that the plan lacks, and the most that the market has."""

    lacking: int
    at_market: int


@dataclass(frozen=True, slots=True)
class HasRoom:
    """Trucks that the plan does not need, and how many unseen contracts the planned roads would deliver."""

    trucks: int
    covered: int
    unseen: int


@dataclass(frozen=True, slots=True)
class Promises:
    """What the plan makes of the kept contracts that it has yet to deliver, and its roads in all."""

    contracts: tuple[str, ...]
    points: int
    tolls: int
    penalty: int
    trucks: int
    road_points: int


@dataclass(frozen=True, slots=True)
class GivesUp:
    """The plan has no way for these contracts, which were held before the move."""

    contracts: tuple[str, ...]
    penalty: int


@dataclass(frozen=True, slots=True)
class Risks:
    """The move keeps these contracts with no way for them. `must_keep` is 0 if it could keep fewer."""

    contracts: tuple[str, ...]
    penalty: int
    must_keep: int


@dataclass(frozen=True, slots=True)
class Harmless:
    """The move changes no score, and no other claim fits it."""

    why: Literal["last turn", "no cards", "spare cards", "blind draw"]


Gain = (
    Scores
    | Delivers
    | SavesTolls
    | Advances
    | Widens
    | StandsInTheWay
    | EndsGame
    | AddsBonus
    | WinsFlatbed
    | Collects
    | SavesUp
    | PaysForDepot
    | DeckOdds
    | DrawsTwo
    | PlanLacks
    | HasRoom
    | Promises
    | GivesUp
    | Risks
    | Harmless
)
"""A claim about the advised move. The rest are about the next best."""


@dataclass(frozen=True, slots=True)
class ScoresLess:
    """By so many points, in roads, delivered contracts, depots and tolls as they then stand."""

    points: int


@dataclass(frozen=True, slots=True)
class LeavesOpen:
    """A rival with the trucks could build the advised road first. `sign` is what the table has seen of it."""

    road: str
    sign: Literal["cards", "beside", "none"]


@dataclass(frozen=True, slots=True)
class LeavesShort:
    """The cards that the plan would lack after the next best, and after the advised move."""

    cards: int
    instead_of: int


@dataclass(frozen=True, slots=True)
class LongOdds:
    """The chance that a blind draw does as much for the plan, or else that it holds the very same cards."""

    chance: float
    of: Literal["as much", "same cards"]


@dataclass(frozen=True, slots=True)
class Needed:
    """The plan needs so many of its cards. It is said of both only against a blind draw."""

    cards: int


@dataclass(frozen=True, slots=True)
class HasNone:
    """Its cards have none of the cargo that the draw is for."""

    cargo: str


@dataclass(frozen=True, slots=True)
class BringsLess:
    """It leaves less of a cargo that is being collected for planned roads."""

    cargo: str


@dataclass(frozen=True, slots=True)
class MayEnd:
    """A rival who has yet to play in this round is one road from its last truck."""


@dataclass(frozen=True, slots=True)
class OffPlan:
    """It builds a road that the plan does not use, for these points."""

    points: int


@dataclass(frozen=True, slots=True)
class SpendsSavings:
    """It pays with a cargo that is being saved for a road worth more."""

    cargo: str
    points: int


@dataclass(frozen=True, slots=True)
class SetsBack:
    """It leaves less of the cargo that is meant for a road outside the plan, or else for a depot."""

    cargo: str
    road: str | None


@dataclass(frozen=True, slots=True)
class CanWait:
    """The hand will still pay for it after the advised move, or the deck will still have cards."""

    is_deck: bool = False


@dataclass(frozen=True, slots=True)
class MustKeep:
    """A new contract must be kept, with so many of the plan's roads still to build."""

    roads_left: int


@dataclass(frozen=True, slots=True)
class KeepsWorse:
    """Fewer printed points, a greater cost of failing, and more trucks in its plan. Each is 0 if not so."""

    points: int
    penalty: int
    trucks: int


@dataclass(frozen=True, slots=True)
class Overreaches:
    """Its own plan would give up these contracts."""

    contracts: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class AlsoFine:
    """It does as much for the plan, and as much for the score."""

    is_last_turn: bool = False


@dataclass(frozen=True, slots=True)
class RatedLower:
    """The search's own estimate of the gap, where no plain difference shows."""

    points: int


Drawback = (
    ScoresLess
    | LeavesOpen
    | LeavesShort
    | LongOdds
    | Needed
    | HasNone
    | BringsLess
    | MayEnd
    | OffPlan
    | SpendsSavings
    | SetsBack
    | CanWait
    | MustKeep
    | KeepsWorse
    | Overreaches
    | AlsoFine
    | RatedLower
)
