"""An edition as arrays, with a column for each card, marvel and insight."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bots.bounds.engine.feature_mapping import NAMED, feature_mapping
from rules.bounds import effects as fx
from rules.bounds.content import SEASONS, Card, Item
from rules.bounds.edition import Edition
from rules.bounds.effects import KINDS, LINKS, MARKS, MATERIALS, SORTS
from rules.bounds.state import Task

Array = NDArray[Any]

NOTHING, BACK = 0, 1
"""The first two columns are no item. In a spread they stand for a gap and a face-down card."""
TASK = {task: number for number, task in enumerate(Task)}
COUNTS = tuple((whose, thing) for whose in ("own", "rival") for thing in (*SORTS, "purse"))

_POWERS: dict[str, Sequence[object]] = {
    "makes": MATERIALS,
    "one-of": MATERIALS,
    "cheapens": MATERIALS,
    "mark": MARKS,
    "link": LINKS,
    "sort": SORTS,
    "like": NAMED,
    "none": [None],
    "discount": SORTS,
    "points": ("all", "commons"),
    "points-per": COUNTS,
    "coins-on": ("sell", "link", "watch", "rival-buys"),
    "banners-on": ("link", "watch"),
}
_ROWS = [(power, detail) for power, details in _POWERS.items() for detail in details]
ROW = {key: row for row, key in enumerate(_ROWS)}
"""Where each lasting effect is in a town's powers."""
ROWS = {
    power: slice(*ends)
    for power, ends in zip(_POWERS, pairwise(accumulate(map(len, _POWERS.values()), initial=0)), strict=True)
}
NO_ROW = ROW["none", None]

_Tally = Counter[tuple[str, object]]


class Tables:
    def __init__(self, edition: Edition) -> None:
        self.ids = ("", "", *edition.items)
        self.number = {id: number for number, id in enumerate(self.ids) if id}
        self.cards = slice(0, BACK + 1 + len(edition.cards))
        items, like = list(edition.items.values()), feature_mapping(edition)
        tallies = [_tally(edition, item, like[item.id]) for item in items]

        def column(read: Callable[[Item], int], blank: int = 0) -> Array:
            return np.array([blank, blank, *map(read, items)], np.int16)

        def table(keys: Sequence[tuple[str, object]], kind: type = np.float32) -> Array:
            return np.array([[0, 0, *(tally.get(key, 0) for tally in tallies)] for key in keys], kind)

        def row_of(power: str, read: Callable[[Item], object]) -> Array:
            return column(lambda item: ROW.get((power, read(item)), NO_ROW), NO_ROW).astype(np.intp)

        sources = {e.materials for item in items for e in item.effects if isinstance(e, fx.OneOf)}
        narrowest_first = sorted(sorted(sources), key=len)
        self.sources = [[MATERIALS.index(material) for material in source] for source in narrowest_first]
        """Each choice of materials. The powers end with a row for each, from `source_row` on."""
        self.source_row = len(_ROWS)
        self.powers = table([*_ROWS, *(("source", source) for source in narrowest_first)])
        self.needs = table([("needs", material) for material in MATERIALS], np.int16)
        self.price = column(lambda item: item.cost.coins)
        self.points = column(lambda item: edition.points[item.id])
        self.points_per = self.powers[ROWS["points-per"]].T.copy()
        self.coins_per = table([("coins-per", count) for count in COUNTS]).T.copy()
        self.coins, self.banners, self.seizes, self.again = table(
            [("now", deed) for deed in ("coins", "banners", "seizes", "extra-turn")], np.int16
        )
        self.makes = self.powers[ROWS["makes"]].sum(axis=0).astype(np.int16)
        self.choice = column(_choice_brought, TASK[Task.TAKE])
        self.season = column(lambda item: SEASONS.index(item.season) if isinstance(item, Card) else -1, -1)
        self.is_a = {sort: self.powers[ROW["sort", sort]] > 0 for sort in SORTS}
        self.mark_row = row_of("mark", _mark)
        self.link_row = row_of("link", lambda item: edition.free_with[item.id])
        self.discount_row = row_of("discount", lambda item: edition.sort_of[item.id])
        self.like = column(lambda item: NAMED.index(name) if (name := like[item.id]) else -1, -1)
        self.faces = table(
            [
                *(("mark", mark) for mark in MARKS),
                ("now", "banners"),
                ("points", "all"),
                *(("sort", kind) for kind in KINDS),
                *(("makes", material) for material in MATERIALS),
            ]
        )[:, self.cards].copy()
        """What shows on each card: its mark first, and then its banners."""
        is_later = self.season[:, None] > np.arange(len(SEASONS))
        self.later_marks = (self.powers[ROWS["mark"]] @ is_later).astype(np.int16)
        """For each season, the marks on the cards of those that follow it."""
        self.covers = np.array([shape.covers for shape in edition.shapes], np.int32).T
        self.face_up = np.array([[slot.face_up for slot in shape.slots] for shape in edition.shapes]).T


tables_of = cache(Tables)


def _mark(item: Item) -> str | None:
    return next((effect.mark for effect in item.effects if isinstance(effect, fx.Lore)), None)


def _choice_brought(item: Item) -> int:
    for effect in item.effects:
        match effect:
            case fx.Lore():
                return TASK[Task.SHELF]
            case fx.Salvage():
                return TASK[Task.SALVAGE]
            case fx.FromBox():
                return TASK[Task.BOX]
            case fx.Ruins(kind):
                return TASK[Task(f"ruin-{kind}")]
    return TASK[Task.TAKE]


def _tally(edition: Edition, item: Item, like: str | None) -> _Tally:
    sort, link = edition.sort_of[item.id], item.link if isinstance(item, Card) else None
    found = _Tally([("like", like), ("sort", sort), ("mark", _mark(item)), ("link", link)])
    found.update(("needs", material) for material in item.cost.materials)
    found["points", "all"] = found["points", sort] = edition.points[item.id]
    for effect in item.effects:
        found.update(_effect_tally(effect, sort))
    return found


def _effect_tally(effect: fx.Effect, sort: fx.Sort) -> _Tally:
    found = _Tally()
    match effect:
        case fx.Makes(materials) | fx.Cheapens(materials):
            found.update((effect.do, material) for material in materials)
        case fx.OneOf(materials):
            found.update([("source", materials), *((effect.do, material) for material in materials)])
        case fx.Discount(on, pieces):
            found.update(("discount", each) for each in on * pieces)
        case fx.Coins(amount) | fx.Banners(amount) | fx.Seizes(amount):
            found["now", effect.do] = amount
        case fx.ExtraTurn():
            found["now", effect.do] = 1
        case fx.Whenever(event, coins, banners):
            found["coins-on", event], found["banners-on", event] = coins, banners
        case fx.Counts(of, whose, coins, points):
            for side in ("own", "rival") if whose == "both" else (whose,):
                found["coins-per", (side, of)], found["points-per", (side, of)] = coins, points
            # It is in the town by the time that it counts.
            found["now", "coins"] = coins * (of == sort and whose != "rival")
    return found
