"""A town: its coins, what it owns, and what all that adds up to."""

from operator import add
from typing import Any, NamedTuple

from rules.bounds.content import CARDS, ITEMS, SORT_OF
from rules.bounds.effects import (
    MATERIALS,
    SORTS,
    Cheapens,
    Countable,
    Counts,
    Discount,
    Effect,
    Event,
    Link,
    Lore,
    Makes,
    Mark,
    Material,
    OneOf,
    Points,
    Sort,
    Whenever,
)

STARTING_COINS = 7
COINS_PER_POINT = 3
SALE_PRICE = 2

_SORT_INDEX = {sort: index for index, sort in enumerate(SORTS)}


class Powers(NamedTuple):
    """The lasting effects of all that a town owns, summed as it grows so that no move has to."""

    made: tuple[int, ...] = (0,) * len(MATERIALS)
    """Pieces made by yards and crafts, in the order of MATERIALS."""
    one_of: tuple[tuple[Material, ...], ...] = ()
    cheap: tuple[Material, ...] = ()
    discounts: tuple[Sort, ...] = ()
    """A sort once for each piece that is let off its cost."""
    links: tuple[Link, ...] = ()
    marks: tuple[Mark, ...] = ()
    """A mark once for each copy."""
    rewards: tuple[Whenever, ...] = ()
    points: int = 0
    """Printed points only; those that depend on a count are in `counters`."""
    counters: tuple[Counts, ...] = ()
    sorts: tuple[int, ...] = (0,) * len(SORTS)
    """How many things of each sort are owned, in the order of SORTS."""

    def plus(self, item: str) -> "Powers":
        fields: list[Any] = list(self)
        for field, more in _ADDITIONS[item]:
            fields[field] = (
                tuple(map(add, fields[field], more)) if field in _TALLIES else fields[field] + more
            )
        return Powers._make(fields)


class Town(NamedTuple):
    coins: int = STARTING_COINS
    tolls_paid: int = 0
    unraised: tuple[str, ...] = ()
    """Marvels drafted and still to be raised."""
    owned: tuple[str, ...] = ()
    """Built cards, raised marvels and insights, oldest first."""
    powers: Powers = Powers()

    def of(self, sort: Sort) -> tuple[str, ...]:
        """One column of the town, oldest first."""
        return tuple(item for item in self.owned if SORT_OF[item] == sort)

    def number_of(self, thing: Countable) -> int:
        return self.coins // COINS_PER_POINT if thing == "purse" else self.powers.sorts[_SORT_INDEX[thing]]

    def makes(self, material: Material) -> int:
        return self.powers.made[MATERIALS.index(material)]

    def coins_for(self, event: Event) -> int:
        """What the bank pays this town each time the event happens."""
        rewards = self.powers.rewards
        return sum(reward.coins for reward in rewards if reward.event == event) if rewards else 0

    @property
    def sale_price(self) -> int:
        """All the coins that selling a card brings."""
        return SALE_PRICE + self.number_of("market") + self.coins_for("sell")

    @property
    def coin_points(self) -> int:
        return self.coins // COINS_PER_POINT

    @property
    def different_marks(self) -> int:
        return len(set(self.powers.marks))

    # These two name every field because `_replace` is slower, and a search calls them for most moves.
    def with_coins(self, change: int) -> "Town":
        return Town(self.coins + change, self.tolls_paid, self.unraised, self.owned, self.powers)

    def with_item(self, item: str) -> "Town":
        return Town(self.coins, self.tolls_paid, self.unraised, (*self.owned, item), self.powers.plus(item))

    def without_item(self, lost: str) -> "Town":
        town = self._replace(owned=(), powers=Powers())
        for item in self.owned:
            if item != lost:
                town = town.with_item(item)
        return town


def things_counted(counts: Counts, own: Town, rival: Town) -> int:
    """How many things a counting effect finds now."""
    mine = own.number_of(counts.of) if counts.whose != "rival" else 0
    return mine + (rival.number_of(counts.of) if counts.whose != "own" else 0)


def _addition(effect: Effect) -> tuple[str, object] | None:
    """The field of Powers that an effect adds to, and what it adds."""
    match effect:
        case Makes(materials):
            return "made", tuple(map(materials.count, MATERIALS))
        case OneOf(materials):
            return "one_of", (materials,)
        case Cheapens(materials):
            return "cheap", materials
        case Discount(on, pieces):
            return "discounts", on * pieces
        case Lore(mark):
            return "marks", (mark,)
        case Whenever():
            return "rewards", (effect,)
        case Points(amount):
            return "points", amount
        case Counts() if effect.points:
            return "counters", (effect,)
    return None


def _additions(item: str) -> list[tuple[int, Any]]:
    found = [addition for effect in ITEMS[item].effects if (addition := _addition(effect))]
    found.append(("sorts", tuple(int(sort == SORT_OF[item]) for sort in SORTS)))
    if item in CARDS and CARDS[item].link:
        found.append(("links", (CARDS[item].link,)))
    return [(Powers._fields.index(field), more) for field, more in found]


_ADDITIONS = {item: _additions(item) for item in ITEMS}
_TALLIES = (Powers._fields.index("made"), Powers._fields.index("sorts"))
"""The fields that add up place by place; the others are joined end to end."""
