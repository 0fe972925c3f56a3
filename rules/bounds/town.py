"""A town: its coins, what it owns, and what all that adds up to."""

from typing import NamedTuple

from rules.bounds.edition import Edition
from rules.bounds.effects import MATERIALS, SORTS, Countable, Counts, Event, Material, Sort
from rules.bounds.powers import Powers
from rules.protocol import unchecked_tuple

STARTING_COINS = 7
COINS_PER_POINT = 3
SALE_PRICE = 2

_SORT_INDEX = {sort: index for index, sort in enumerate(SORTS)}
_MARKET = _SORT_INDEX["market"]


class Town(NamedTuple):
    edition: Edition
    coins: int = STARTING_COINS
    tolls_paid: int = 0
    unraised: tuple[str, ...] = ()
    """Marvels drafted and still to be raised."""
    owned: tuple[str, ...] = ()
    """Built cards, raised marvels and insights, oldest first."""
    powers: Powers = Powers()

    def of(self, sort: Sort) -> tuple[str, ...]:
        """One column of the town, oldest first."""
        return tuple(item for item in self.owned if self.edition.sort_of[item] == sort)

    def number_of(self, thing: Countable) -> int:
        return self.coins // COINS_PER_POINT if thing == "purse" else self.powers.sorts[_SORT_INDEX[thing]]

    def makes(self, material: Material) -> int:
        return self.powers.made[MATERIALS.index(material)]

    def coins_for(self, event: Event) -> int:
        """What the bank pays this town each time the event happens."""
        coins = 0
        for reward in self.powers.rewards:
            if reward.event == event:
                coins += reward.coins
        return coins

    @property
    def sale_price(self) -> int:
        """All the coins that selling a card brings."""
        powers = self.powers
        return SALE_PRICE + powers.sorts[_MARKET] + (self.coins_for("sell") if powers.rewards else 0)

    @property
    def coin_points(self) -> int:
        return self.coins // COINS_PER_POINT

    @property
    def different_marks(self) -> int:
        return len(set(self.powers.marks))

    # These unpack every field because `_replace` is slower, and a search calls them for most moves.
    def with_coins(self, change: int) -> "Town":
        edition, coins, tolls_paid, unraised, owned, powers = self
        return unchecked_tuple(Town, (edition, coins + change, tolls_paid, unraised, owned, powers))

    def with_item(self, item: str, price: int = 0) -> "Town":
        edition, coins, tolls_paid, unraised, owned, powers = self
        powers = powers.plus(edition.additions[item])
        return unchecked_tuple(Town, (edition, coins - price, tolls_paid, unraised, (*owned, item), powers))

    def with_unraised(self, unraised: tuple[str, ...]) -> "Town":
        edition, coins, tolls_paid, _, owned, powers = self
        return unchecked_tuple(Town, (edition, coins, tolls_paid, unraised, owned, powers))

    def without_item(self, lost: str) -> "Town":
        owned = tuple([item for item in self.owned if item != lost])
        additions = [addition for item in owned for addition in self.edition.additions[item]]
        return self._replace(owned=owned, powers=Powers().plus(tuple(additions)))


def things_counted(counts: Counts, own: Town, rival: Town) -> int:
    """How many things a counting effect finds now."""
    mine = own.number_of(counts.of) if counts.whose != "rival" else 0
    return mine + (rival.number_of(counts.of) if counts.whose != "own" else 0)
