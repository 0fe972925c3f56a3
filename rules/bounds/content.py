"""The cards, marvels and insights, read from content.json and checked."""

from collections import Counter
from importlib.resources import files
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, NonNegativeInt, TypeAdapter, model_validator
from pydantic.dataclasses import dataclass

from rules.bounds.effects import (
    MARKS,
    STRICT,
    Banners,
    Coins,
    Effect,
    FromBox,
    Kind,
    Link,
    Lore,
    Material,
    Points,
    Ruins,
    Salvage,
    Sort,
)

Season = Literal["thaw", "high-sun", "leaf-fall"]
SEASONS: tuple[Season, ...] = get_args(Season)
PLAYER_COUNTS = range(2, 3)
MAX_COST_ICONS = 5


@dataclass(frozen=True, slots=True, config=STRICT)
class Cost:
    coins: NonNegativeInt = 0
    materials: tuple[Material, ...] = ()

    @model_validator(mode="after")
    def _fits_a_card(self) -> Self:
        if len(self.materials) + bool(self.coins) > MAX_COST_ICONS:
            raise ValueError(f"a cost has room for {MAX_COST_ICONS} icons")
        return self


@dataclass(frozen=True, slots=True, kw_only=True, config=STRICT)
class Item:
    """Something that a town can own. Marvels and insights are no more than this."""

    id: Annotated[str, Field(pattern=r"^[a-z]+(-[a-z]+)*$")]
    name: Annotated[str, Field(max_length=16)]
    cost: Cost = Field(default_factory=Cost)
    effects: tuple[Effect, ...]

    @model_validator(mode="after")
    def _brings_one_choice_at_most(self) -> Self:
        if sum(isinstance(effect, Lore | Salvage | FromBox | Ruins) for effect in self.effects) > 1:
            raise ValueError(f"{self.id} brings more than one choice")
        return self


@dataclass(frozen=True, slots=True, kw_only=True, config=STRICT)
class Card(Item):
    season: Season
    kind: Kind
    link: Link | None = None
    """The symbol that this card gives its town."""
    free_with: Link | None = None
    """The symbol that builds this card for nothing."""


@dataclass(frozen=True, slots=True, config=STRICT)
class Content:
    edition: int
    cards: tuple[Card, ...]
    marvels: Annotated[tuple[Item, ...], Field(min_length=12, max_length=12)]
    insights: Annotated[tuple[Item, ...], Field(min_length=10, max_length=10)]

    @model_validator(mode="after")
    def _makes_a_year(self) -> Self:
        items = (*self.cards, *self.marvels, *self.insights)
        effects = [effect for item in items for effect in item.effects]
        if len({item.id for item in items}) != len(items):
            raise ValueError("two things share an id")
        if Counter(map(pile_of, self.cards)) != _PILE_SIZES:
            raise ValueError(f"the piles must hold {_PILE_SIZES}")
        if {effect.mark for effect in effects if isinstance(effect, Lore)} != set(MARKS):
            raise ValueError("every lore mark must be on a study")
        if sum(isinstance(effect, FromBox) for effect in effects) != 1:
            raise ValueError("exactly one thing must open the box")
        return self

    @model_validator(mode="after")
    def _links_run_forward(self) -> Self:
        for card in self.cards:
            earlier = SEASONS[: SEASONS.index(card.season)]
            if card.free_with and not any(
                c.link == card.free_with and c.season in earlier for c in self.cards
            ):
                raise ValueError(f"no earlier card gives the link that {card.id} asks for")
        return self


_PILE_SIZES = {"thaw": 23, "high-sun": 23, "leaf-fall-cards": 20, "moot-halls": 7}


def pile_of(card: Card) -> str:
    """The pile in which a card starts."""
    if card.kind == "moot-hall":
        return "moot-halls"
    return "leaf-fall-cards" if card.season == "leaf-fall" else card.season


def amount_of(item: str, sort: type[Points | Banners | Coins]) -> int:
    """The points, banners or coins printed on something."""
    return sum(effect.amount for effect in ITEMS[item].effects if isinstance(effect, sort))


CONTENT = TypeAdapter(Content).validate_json(files(__package__).joinpath("content.json").read_bytes())
CARDS = {card.id: card for card in CONTENT.cards}
MARVELS = {marvel.id: marvel for marvel in CONTENT.marvels}
INSIGHTS = {insight.id: insight for insight in CONTENT.insights}
ITEMS: dict[str, Item] = {**CARDS, **MARVELS, **INSIGHTS}
SORT_OF: dict[str, Sort] = {
    id: CARDS[id].kind if id in CARDS else "marvel" if id in MARVELS else "insight" for id in ITEMS
}
POINTS = {item: amount_of(item, Points) for item in ITEMS}
PILES = {pile: tuple(card.id for card in CONTENT.cards if pile_of(card) == pile) for pile in _PILE_SIZES}
BOX_OPENER, BOX_DRAWS = next(
    (item.id, effect.draws)
    for item in ITEMS.values()
    for effect in item.effects
    if isinstance(effect, FromBox)
)
