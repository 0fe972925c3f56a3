"""Boards as columns of one array, and what follows from them: powers, free cards and prices."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from bots.bounds.engine.arrays.tables import BACK, NOTHING, ROW, ROWS, TASK, Array, Tables, tables_of
from rules.bounds.effects import MATERIALS
from rules.bounds.payment import BANK_PRICE, CHEAP_PRICE
from rules.bounds.spread import SPREAD_SIZE
from rules.bounds.state import DRAFT_SET, MARKS_TO_WIN, Board
from rules.bounds.stone import GATE, STONE_POINTS
from rules.bounds.town import COINS_PER_POINT, SALE_PRICE

OWNED = 0
"""The place of what seat 0 owns. That of seat 1 is the next."""
UNSEEN, OFFER, SHELF, DRAWN, SPREAD, SOLD, GONE = range(2, 9)
SLOT_BITS = (1 << np.arange(SPREAD_SIZE, dtype=np.int32))[:, None]

_AT_ONCE = 1600
_SIDES = np.arange(2)[:, None, None]
_STONE_POINTS = np.array([*STONE_POINTS, *[0] * GATE], np.int16)
_TIE_BREAKS = np.arange(len(MATERIALS), dtype=np.int16)[:, None, None, None]


class Boards:
    """Whatever is told of both towns has the mover's first. Change a board before reading what follows."""

    def __init__(self, tables: Tables, data: Array) -> None:
        self.tables, self.data, self.count = tables, data, data.shape[1]
        self.seat, self.task, self.season, self.lead, self.again = data[:5]
        self.towns = data[5:17].reshape(2, 2 + DRAFT_SET, self.count)
        self.coins, self.tolls, self.unraised = self.towns[:, 0], self.towns[:, 1], self.towns[:, 2:]
        self.faces = data[17 : 17 + SPREAD_SIZE]
        self.place = data[17 + SPREAD_SIZE :]
        """Where each card, marvel and insight is. A drafted marvel is GONE until it is raised."""
        self.each = np.arange(self.count)

    @classmethod
    def of(cls, boards: Sequence[Board], drawn: Sequence[str] = ()) -> "Boards":
        """`drawn` is what the box will offer."""
        tables = tables_of(boards[0].edition)
        rows = [_encoded(board, tables, drawn) for board in boards]
        return cls(tables, np.array(rows, np.int16).T.copy())

    def at(self, columns: Array) -> "Boards":
        """A copy of some of the boards."""
        return Boards(self.tables, self.data.take(columns, axis=1))

    def in_parts(self) -> list["Boards"]:
        """Few enough at a time that the work on them fits in a core's cache."""
        if self.count <= _AT_ONCE:
            return [self]
        parts = np.array_split(self.data, -(-self.count // _AT_ONCE), axis=1)
        return [Boards(self.tables, part.copy()) for part in parts]

    @cached_property
    def powers(self) -> Array:
        """By town and then by `tables.ROW`."""
        owned = self.place == np.array([self.seat, 1 - self.seat])[:, None]
        powers: Array = self.tables.powers @ owned.astype(np.float32)
        return powers.astype(np.int16)

    def power(self, rows: Array) -> Array:
        """Looks up rows of the powers that differ from board to board, for each town."""
        found: Array = self.powers.take((_SIDES * self.powers.shape[1] + rows) * self.count + self.each)
        return found

    @cached_property
    def counts(self) -> Array:
        """What counting effects find, by town and then by `tables.COUNTS`."""
        own = np.concatenate([self.powers[:, ROWS["sort"]], self.coins[:, None] // COINS_PER_POINT], axis=1)
        return np.concatenate([own, own[::-1]], axis=1)

    @cached_property
    def points(self) -> Array:
        counted = (self.powers[:, ROWS["points-per"]] * self.counts).sum(axis=1, dtype=np.int16)
        stone = _STONE_POINTS.take([self.lead, -self.lead])
        points: Array = self.powers[:, ROW["points", "all"]] + counted + self.coins // COINS_PER_POINT + stone
        return points

    @cached_property
    def different_marks(self) -> Array:
        return tally(self.powers[:, ROWS["mark"]] > 0, axis=1)

    @cached_property
    def sale_price(self) -> Array:
        price: Array = self.powers[:, ROW["sort", "market"]] + self.powers[:, ROW["coins-on", "sell"]]
        return price + SALE_PRICE

    @cached_property
    def blockers(self) -> Array:
        """For each slot, the set of those that still lie on it."""
        blockers: Array = self.tables.covers.take(self.season, axis=1) & slot_set(self.faces != NOTHING)
        return blockers

    @cached_property
    def is_free(self) -> Array:
        free: Array = (self.blockers == 0) & (self.faces != NOTHING)
        return free

    @cached_property
    def free_cards(self) -> Array:
        """The free cards that show, padded with NOTHING."""
        showing = self.is_free & (self.faces != BACK)
        most = max(1, int(tally(showing).max()))
        return np.sort((self.faces * showing).astype(np.int32), axis=0)[-most:].astype(np.intp)

    @cached_property
    def wares(self) -> Array:
        """What each town might pay for: the free cards, and then its unraised marvels."""
        return np.concatenate([np.array([self.free_cards] * 2), self.unraised], axis=1)

    @cached_property
    def bills(self) -> tuple[Array, Array, Array]:
        """For each of the wares: its price, the pieces bought for it, and whether a link pays instead."""
        tables, powers, wares = self.tables, self.powers.transpose(1, 0, 2)[:, :, None], self.wares
        made = powers[ROWS["makes"]]
        each = np.where(powers[ROWS["cheapens"]], CHEAP_PRICE, BANK_PRICE + made[:, ::-1])
        missing = np.maximum(tables.needs.take(wares, axis=1) - made, 0)
        dearness = each * len(MATERIALS) + _TIE_BREAKS
        # Narrowest first is the cheapest way, unless two choices overlap and neither holds the other.
        for row, materials in enumerate(tables.sources, tables.source_row):
            missing[materials] = _less_the_dearest(missing[materials], dearness[materials], powers[row])
        missing = _less_the_dearest(missing, dearness, self.power(tables.discount_row.take(wares)))
        pays = self.power(tables.link_row.take(wares)) == 0
        price = tables.price.take(wares) + (missing * each).sum(axis=0, dtype=np.int16)
        return price * pays, missing.sum(axis=0, dtype=np.int16) * pays, ~pays

    @cached_property
    def can_pay(self) -> Array:
        can: Array = (self.bills[0] <= self.coins[:, None]) & (self.wares != NOTHING)
        return can

    def result(self) -> Array:
        """The mover's share of the win, on the boards where the game is over."""
        sudden = (self.lead == GATE) | (self.different_marks[0] >= MARKS_TO_WIN)
        commons = self.powers[:, ROW["points", "commons"]]
        margin = 2 * (self.points[0] - self.points[1]) + np.sign(commons[0] - commons[1])
        return np.where(sudden, 1, 0.5 + 0.5 * np.sign(margin))


def tally(flags: Array, axis: int = 0) -> Array:
    count: Array = flags.view(np.int8).sum(axis=axis, dtype=np.int8)
    return count


def slot_set(flags: Array) -> Array:
    slots: Array = (flags * SLOT_BITS).sum(axis=0, dtype=np.int32)
    return slots


def _less_the_dearest(missing: Array, dearness: Array, pieces: Array) -> Array:
    for piece in range(pieces.max()):
        wanted = (missing > 0) * dearness
        missing = missing - ((wanted.max(axis=0) * (pieces > piece)) == dearness)
    return missing


def _encoded(board: Board, tables: Tables, drawn: Sequence[str]) -> list[int]:
    number, (first, second) = tables.number, board.towns
    row = [board.mover, TASK[board.task], board.season, board.lead(board.mover), board.again]
    for town in board.sides(board.mover):
        unraised = [number[marvel] for marvel in town.unraised] + [NOTHING] * DRAFT_SET
        row += (town.coins, town.tolls_paid, *unraised[:DRAFT_SET])
    faces = [number.get(face, BACK) * (board.left >> slot & 1) for slot, face in enumerate(board.faces)]
    place = [UNSEEN] * len(tables.ids)
    for where, items in (
        (DRAWN, drawn),
        (GONE, (*filter(None, board.faces), *first.unraised, *second.unraised)),
        (OFFER, board.offer),
        (SHELF, board.shelf),
        (SOLD, board.sold),
        (OWNED, first.owned),
        (OWNED + 1, second.owned),
    ):
        for item in items:
            place[number[item]] = where
    for face in faces:
        place[face] = SPREAD
    place[NOTHING] = place[BACK] = GONE
    return row + faces + place
