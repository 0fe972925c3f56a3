"""Everything that a card, marvel or insight can do. The rules, the text and the icons all read these."""

from typing import Annotated, Literal, get_args

from pydantic import ConfigDict, Field, NonNegativeInt, PositiveInt
from pydantic.dataclasses import dataclass

Material = Literal["timber", "clay", "stone", "glass", "linen"]
Kind = Literal["yard", "craft", "commons", "study", "market", "watch", "moot-hall"]
Mark = Literal["leaf", "fish", "bee", "quill", "star", "scales", "hourglass"]
Link = Literal[
    "acorn", "anchor", "bell", "boot", "candle", "horn", "horseshoe", "jug", "key", "ladder", "wheel"
]
Sort = Literal[Kind, "marvel", "insight"]
"""What a town can own."""
Countable = Literal[Sort, "purse"]
"""A purse is a full set of three coins."""
Event = Literal["sell", "link", "watch", "rival-buys"]
"""The owner sells a card, builds by a link or builds a watch; or the other town buys one piece."""

MATERIALS: tuple[Material, ...] = get_args(Material)
KINDS: tuple[Kind, ...] = get_args(Kind)
MARKS: tuple[Mark, ...] = get_args(Mark)
LINKS: tuple[Link, ...] = get_args(Link)
SORTS: tuple[Sort, ...] = get_args(Sort)

STRICT = ConfigDict(extra="forbid")


@dataclass(frozen=True, slots=True, config=STRICT)
class Makes:
    """These pieces count toward every cost, and raise the other town's prices."""

    materials: tuple[Material, ...]
    do: Literal["makes"] = "makes"


@dataclass(frozen=True, slots=True, config=STRICT)
class OneOf:
    """One piece of any of these toward each cost."""

    materials: tuple[Material, ...]
    do: Literal["one-of"] = "one-of"


@dataclass(frozen=True, slots=True, config=STRICT)
class Cheapens:
    """The bank's price for these is fixed at 1."""

    materials: tuple[Material, ...]
    do: Literal["cheapens"] = "cheapens"


@dataclass(frozen=True, slots=True, config=STRICT)
class Discount:
    """Things of these sorts cost this many pieces fewer."""

    on: tuple[Sort, ...]
    pieces: PositiveInt
    do: Literal["discount"] = "discount"


@dataclass(frozen=True, slots=True, config=STRICT)
class Coins:
    amount: PositiveInt
    do: Literal["coins"] = "coins"


@dataclass(frozen=True, slots=True, config=STRICT)
class Points:
    amount: PositiveInt
    do: Literal["points"] = "points"


@dataclass(frozen=True, slots=True, config=STRICT)
class Banners:
    amount: PositiveInt
    do: Literal["banners"] = "banners"


@dataclass(frozen=True, slots=True, config=STRICT)
class Lore:
    mark: Mark
    do: Literal["lore"] = "lore"


@dataclass(frozen=True, slots=True, config=STRICT)
class Counts:
    """Coins when it is gained, and points at the end, for each thing counted at that time."""

    of: Countable
    whose: Literal["own", "rival", "both"] = "own"
    coins: NonNegativeInt = 0
    points: NonNegativeInt = 0
    do: Literal["counts"] = "counts"


@dataclass(frozen=True, slots=True, config=STRICT)
class Whenever:
    """A reward each time that something happens from now on. The coins are the bank's."""

    event: Event
    coins: NonNegativeInt = 0
    banners: NonNegativeInt = 0
    do: Literal["whenever"] = "whenever"


@dataclass(frozen=True, slots=True, config=STRICT)
class Seizes:
    """Takes this many coins from the other town, or all that it has."""

    amount: PositiveInt
    do: Literal["seizes"] = "seizes"


@dataclass(frozen=True, slots=True, config=STRICT)
class ExtraTurn:
    do: Literal["extra-turn"] = "extra-turn"


@dataclass(frozen=True, slots=True, config=STRICT)
class Salvage:
    """Builds a card from the sold pile for nothing."""

    do: Literal["salvage"] = "salvage"


@dataclass(frozen=True, slots=True, config=STRICT)
class FromBox:
    """Draws insights from the top of the box and keeps one."""

    draws: PositiveInt
    do: Literal["from-box"] = "from-box"


@dataclass(frozen=True, slots=True, config=STRICT)
class Ruins:
    """Sends one of the other town's cards of this kind to the sold pile."""

    kind: Literal["yard", "craft"]
    do: Literal["ruins"] = "ruins"


Effect = Annotated[
    Makes
    | OneOf
    | Cheapens
    | Discount
    | Coins
    | Points
    | Banners
    | Lore
    | Counts
    | Whenever
    | Seizes
    | ExtraTurn
    | Salvage
    | FromBox
    | Ruins,
    Field(discriminator="do"),
]

AtOnce = Coins | Counts | Seizes | Banners | ExtraTurn | Lore | Salvage | FromBox | Ruins
"""The effects that do something at the moment when their item is gained."""
