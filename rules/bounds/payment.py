"""The cheapest way for a town to pay for a card or a marvel."""

from functools import lru_cache
from typing import NamedTuple

from rules.bounds.edition import Edition
from rules.bounds.effects import MATERIALS, Link, Material, Sort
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
_Sources = tuple[tuple[Material, ...], ...]


class Prices(dict[str, int]):
    """The coins that each thing costs one town, links aside, worked out when first asked for."""

    __slots__ = ("_discounts", "_edition", "_made", "_on_offer", "_one_of", "each")

    def __init__(
        self,
        edition: Edition,
        made: tuple[int, ...],
        one_of: _Sources,
        cheap: tuple[Material, ...],
        discounts: tuple[Sort, ...],
        rival_made: tuple[int, ...],
    ) -> None:
        self._edition, self._made, self._one_of, self._discounts = edition, made, one_of, discounts
        self._on_offer: tuple[Material, ...] = sum(one_of, ())
        self.each = _unit_prices(cheap, rival_made)

    def __missing__(self, item: str) -> int:
        coins, needs, sort = self._edition.costs[item]
        made, each, total, dearest = self._made, self.each, coins, 0
        discount = sort in self._discounts
        for material, index, count in needs:
            if count > made[index]:
                total += (count - made[index]) * each[index]
                if each[index] > dearest and (discount or material in self._on_offer):
                    dearest = each[index]
        if dearest and len(self._one_of) + self._discounts.count(sort) > 1:
            total = coins + _least(*self._shortfall(item))
        else:
            total -= dearest  # One source or discount alone is best spent on the dearest piece that it fits.
        self[item] = total
        return total

    def for_pieces(self, item: str) -> Payment:
        """The cheapest way to get the pieces that the town does not make."""
        return _cheapest(*self._shortfall(item))

    def _shortfall(self, item: str) -> tuple[_Missing, _Sources, int]:
        missing: _Missing = ()
        _, needs, sort = self._edition.costs[item]
        for material, index, count in needs:
            if (short := count - self._made[index]) > 0:
                missing += ((self.each[index], material),) * short
        return missing, self._one_of, self._discounts.count(sort)


@lru_cache(maxsize=1 << 11)
def _unit_prices(cheap: tuple[Material, ...], rival_made: tuple[int, ...]) -> tuple[int, ...]:
    pairs = zip(MATERIALS, rival_made, strict=True)
    return tuple(CHEAP_PRICE if material in cheap else BANK_PRICE + pieces for material, pieces in pairs)


_shared_prices = lru_cache(maxsize=1 << 8)(Prices)


def prices(town: Town, rival: Town) -> Prices:
    powers = town.powers
    return _shared_prices(
        town.edition, powers.made, powers.one_of, powers.cheap, powers.discounts, rival.powers.made
    )


def unit_price(material: Material, town: Town, rival: Town) -> int:
    """What the bank asks of `town` for one piece."""
    return prices(town, rival).each[MATERIALS.index(material)]


def linked(item: str, town: Town) -> bool:
    return town.edition.free_with[item] in town.powers.links


def price(item: str, town: Town, rival: Town) -> int:
    """The `total` of the payment, without the working."""
    return 0 if linked(item, town) else prices(town, rival)[item]


def payment(item: str, town: Town, rival: Town) -> Payment:
    """The cheapest payment, whether or not the town has the coins for it."""
    if linked(item, town):
        return Payment(0, town.edition.free_with[item])
    (coins, needs, _), pieces = town.edition.costs[item], prices(town, rival).for_pieces(item)
    made = tuple(m for m, _, count in needs for _ in range(min(count, town.makes(m))))
    return pieces._replace(total=coins + pieces.total, coins=coins, made=made)


@lru_cache(maxsize=1 << 13)
def _least(missing: _Missing, sources: _Sources, discount: int) -> int:
    """The `total` of `_cheapest`, without the working."""
    if not sources:
        return sum(sorted([each for each, _ in missing], reverse=True)[discount:])
    usable = [i for i, (_, material) in enumerate(missing) if material in sources[0]]
    rests = [missing[:i] + missing[i + 1 :] for i in usable] or [missing]
    return min([_least(rest, sources[1:], discount) for rest in rests])


@lru_cache(maxsize=1 << 11)
def _cheapest(missing: _Missing, sources: _Sources, discount: int) -> Payment:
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
