"""The cheapest way for a town to pay for a card or a marvel."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from rules.bounds.content import CARDS, ITEMS, SORT_OF
from rules.bounds.effects import MATERIALS, Link, Material
from rules.bounds.town import Town

BANK_PRICE = 2
CHEAP_PRICE = 1


class Purchase(NamedTuple):
    """One piece bought from the bank."""

    material: Material
    price: int


class Payment(NamedTuple):
    """A cost, worked out. Unless a link pays, each piece is in exactly one of the four lists."""

    total: int
    """All the coins to be paid."""
    link: Link | None = None
    coins: int = 0
    """The coins printed in the cost."""
    made: tuple[Material, ...] = ()
    chosen: tuple[Material, ...] = ()
    """Pieces from sources of one of several materials."""
    discounted: tuple[Material, ...] = ()
    bought: tuple[Purchase, ...] = ()


# Missing pieces as (price, material): plain tuples, since a search makes millions.
_Missing = tuple[tuple[int, Material], ...]

_FREE_WITH = {item: CARDS[item].free_with if item in CARDS else None for item in ITEMS}
_NEEDS = {
    id: [(material, MATERIALS.index(material), n) for material, n in Counter(item.cost.materials).items()]
    for id, item in ITEMS.items()
}


def unit_price(material: Material, town: Town, rival: Town) -> int:
    """What the bank asks of `town` for one piece."""
    return CHEAP_PRICE if material in town.powers.cheap else BANK_PRICE + rival.makes(material)


def linked(item: str, town: Town) -> bool:
    return _FREE_WITH[item] in town.powers.links


def price(item: str, town: Town, rival: Town) -> int:
    """The `total` of the payment, without the working."""
    powers = town.powers
    if _FREE_WITH[item] in powers.links:
        return 0
    coins = ITEMS[item].cost.coins
    if missing := _missing(item, town, rival):
        coins += _cheapest(missing, powers.one_of, powers.discounts.count(SORT_OF[item])).total
    return coins


def payment(item: str, town: Town, rival: Town) -> Payment:
    """The cheapest payment, whether or not the town has the coins for it."""
    if linked(item, town):
        return Payment(0, _FREE_WITH[item])
    cost, powers = ITEMS[item].cost, town.powers
    best = _cheapest(_missing(item, town, rival), powers.one_of, powers.discounts.count(SORT_OF[item]))
    made = tuple(m for m, index, count in _NEEDS[item] for _ in range(min(count, powers.made[index])))
    return best._replace(total=best.total + cost.coins, coins=cost.coins, made=made)


def _missing(item: str, town: Town, rival: Town) -> _Missing:
    made, cheap = town.powers.made, town.powers.cheap
    missing: _Missing = ()
    for material, index, count in _NEEDS[item]:
        if count > made[index]:
            each = CHEAP_PRICE if material in cheap else BANK_PRICE + rival.powers.made[index]
            missing += ((each, material),) * (count - made[index])
    return missing


@lru_cache(maxsize=1 << 14)
def _cheapest(missing: _Missing, sources: tuple[tuple[Material, ...], ...], discount: int) -> Payment:
    """Tries every use of each source; the discount then falls on the dearest pieces left."""
    if not sources:
        dearest_first = sorted(missing, reverse=True)
        bought = tuple(Purchase(material, each) for each, material in dearest_first[discount:])
        discounted = tuple(material for _, material in dearest_first[:discount])
        return Payment(sum(piece.price for piece in bought), discounted=discounted, bought=bought)
    ways = []
    for i, (_, material) in enumerate(missing):
        if material in sources[0]:
            rest = _cheapest(missing[:i] + missing[i + 1 :], sources[1:], discount)
            ways.append(rest._replace(chosen=(material, *rest.chosen)))
    return min(ways, key=lambda way: way.total) if ways else _cheapest(missing, sources[1:], discount)
