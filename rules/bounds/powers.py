"""The lasting effects of what a town owns."""

from typing import Any, NamedTuple

from rules.bounds.content import Card, Item
from rules.bounds.effects import (
    MATERIALS,
    SORTS,
    Cheapens,
    Counts,
    Discount,
    Effect,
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
from rules.protocol import unchecked_tuple

Additions = tuple[tuple[int, Any], ...]
"""What one thing adds to a town's powers: the number of a field, and what is added to it."""


class Powers(NamedTuple):
    """The lasting effects of all that a town owns, kept as running totals for speed."""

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

    def plus(self, additions: Additions) -> "Powers":
        fields: list[Any] = list(self)
        for field, more in additions:
            if field in _TALLIES:
                tally = [*fields[field]]
                for place in more:
                    tally[place] += 1
                fields[field] = tuple(tally)
            else:
                fields[field] += more
        return unchecked_tuple(Powers, fields)


def _addition(effect: Effect) -> tuple[str, object] | None:
    """The field of Powers that an effect adds to, and what it adds."""
    match effect:
        case Makes(materials):
            return "made", tuple(map(MATERIALS.index, materials))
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


def additions_of(item: Item, sort: Sort) -> Additions:
    found = [addition for effect in item.effects if (addition := _addition(effect))]
    found.append(("sorts", (SORTS.index(sort),)))
    if isinstance(item, Card) and item.link:
        found.append(("links", (item.link,)))
    return tuple((Powers._fields.index(field), more) for field, more in found)


_TALLIES = (Powers._fields.index("made"), Powers._fields.index("sorts"))
"""The fields that count place by place. An addition to one lists the places that go up by one."""
