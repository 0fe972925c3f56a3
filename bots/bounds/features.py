"""A board as a row of small signed numbers, from the mover's side, for the value net.

Rows are bytes because joining cached bytes is many times quicker than filling arrays.
"""

from array import array
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from bots.bounds.facts import BANNERS, EXTRA_TURNS, MARK, SEASON_CARDS
from rules.bounds.content import CARDS, INSIGHTS, ITEMS, MARVELS, PILES, POINTS, SORT_OF
from rules.bounds.effects import KINDS, LINKS, MARKS, MATERIALS, SORTS, Cheapens, Makes, Mark, OneOf
from rules.bounds.payment import linked, prices
from rules.bounds.scoring import points
from rules.bounds.spread import SPREAD_SIZE, free_slots, slots_in
from rules.bounds.state import LAST_SEASON, MARKS_TO_WIN, Board, Task
from rules.bounds.stone import GATE
from rules.bounds.town import Town

_CAP = 40
_TRAITS = (
    *((do, material) for do in ("makes", "one-of", "cheapens") for material in MATERIALS),
    *MARKS,
    *LINKS,
    *SORTS,
    *MARVELS,
    *INSIGHTS,
    *PILES["moot-halls"],
)


def _traits(item: str) -> int:
    """One byte for each trait, so that a town's traits are the plain sum of its things'."""
    found: Counter[object] = Counter(
        [item, SORT_OF[item], MARK.get(item), item in CARDS and CARDS[item].link]
    )
    for effect in ITEMS[item].effects:
        if isinstance(effect, Makes | OneOf | Cheapens):
            found.update((effect.do, material) for material in effect.materials)
    return int.from_bytes(bytes(found[trait] for trait in _TRAITS))


_TRAITS_OF = {item: _traits(item) for item in ITEMS}
_TASKS = {task: bytes(task is other for other in Task) for task in Task}
_LEADS = {lead: bytes(lead >= step for step in range(1 - GATE, GATE)) for lead in range(-GATE, GATE + 1)}


class _Spread(NamedTuple):
    row: bytes
    free: tuple[str, ...]
    marks: tuple[tuple[Mark, ...], ...]
    """Those showing, those of this season not yet seen, and those of later seasons."""
    to_go: int


def features(board: Board) -> bytes:
    mover = board.mover
    town, rival = board.towns[mover], board.towns[1 - mover]
    spread = _spread(board.season, board.left, board.faces)
    lead = board.lead(mover)
    margin = max(-_CAP, min(_CAP, points(board, mover) - points(board, 1 - mover)))
    numbers = [
        margin,
        margin * (board.season == LAST_SEASON),
        3 * margin // (1 + spread.to_go // 3),
        board.again,
        *_means(town, rival, lead, spread.free),
        *_means(rival, town, -lead, spread.free),
    ]
    sold_marks, sold_row = _sold(board.sold)
    return b"".join(
        (
            array("b", numbers).tobytes(),
            _TASKS[board.task],
            _LEADS[lead],
            spread.row,
            sold_row,
            _on_show(board.shelf, board.offer),
            _holdings(town.owned, town.unraised),
            _holdings(rival.owned, rival.unraised),
            _lore(town.powers.marks, spread.marks, sold_marks),
            _lore(rival.powers.marks, spread.marks, sold_marks),
        )
    )


def _means(town: Town, rival: Town, lead: int, free: tuple[str, ...]) -> tuple[int, ...]:
    """What a town could do with its coins, were it to move."""
    coins, cost, marks = town.coins, prices(town, rival), town.powers.marks
    marvels = extra_turns = owed = cards = best = banners = new_mark = pair = 0
    for marvel in town.unraised:
        owed += cost[marvel]
        if cost[marvel] <= coins:
            marvels += 1
            extra_turns += marvel in EXTRA_TURNS
    for card in free:
        price = 0 if linked(card, town) else cost[card]
        if price <= coins:
            cards += 1
            if (worth := 3 * POINTS[card] - price) > best:
                best = worth
            if BANNERS[card] > banners:
                banners = BANNERS[card]
            if card in MARK:
                pair |= MARK[card] in marks
                new_mark |= MARK[card] not in marks
    wins = lead + banners >= GATE or (new_mark and town.different_marks == MARKS_TO_WIN - 1)
    purse = (coins if coins < _CAP else _CAP, coins if coins < 8 else 8, coins < 2, town.tolls_paid)
    return (*purse, marvels, extra_turns, owed // 2, cards, best, banners, new_mark, pair, wins)


@lru_cache(maxsize=1 << 10)
def _holdings(owned: tuple[str, ...], unraised: tuple[str, ...]) -> bytes:
    return sum(map(_TRAITS_OF.__getitem__, owned)).to_bytes(len(_TRAITS)) + _plans(unraised)


@lru_cache(maxsize=1 << 10)
def _plans(unraised: tuple[str, ...]) -> bytes:
    extra_turns = len(EXTRA_TURNS.intersection(unraised))
    return bytes((len(unraised), extra_turns, *(marvel in unraised for marvel in MARVELS)))


@lru_cache(maxsize=1 << 8)
def _on_show(shelf: tuple[str, ...], offer: tuple[str, ...]) -> bytes:
    return bytes(item in shelf or item in offer for item in (*INSIGHTS, *MARVELS))


@lru_cache(maxsize=1 << 10)
def _sold(sold: tuple[str, ...]) -> tuple[tuple[Mark, ...], bytes]:
    best = (max(map(table.__getitem__, sold), default=0) for table in (POINTS, BANNERS))
    return _marks(sold), bytes(best)


@lru_cache(maxsize=1 << 12)
def _spread(season: int, left: int, faces: tuple[str, ...]) -> _Spread:
    free = tuple([faces[slot] for slot in free_slots(season, left) if faces[slot]])
    shown = [faces[slot] for slot in slots_in(left) if faces[slot]]
    hidden = (left.bit_count() or SPREAD_SIZE) - len(shown)
    unseen = [card for card in _TELLING[season] if card not in faces] if hidden else []
    counts = (hidden, len(free), *(sum(map(BANNERS.__getitem__, cards)) for cards in (free, shown, unseen)))
    row = _layout(season, left) + bytes(counts) + _mix(free) + _mix(shown)
    to_go = left.bit_count() + SPREAD_SIZE * (LAST_SEASON - season)
    return _Spread(row, free, (_marks(shown), _marks(unseen), _LATER_MARKS[season]), to_go)


@cache
def _layout(season: int, left: int) -> bytes:
    free, count = free_slots(season, left), left.bit_count()
    # Taking one of these frees nothing for the other town.
    quiet = sum(len(free_slots(season, left ^ 1 << slot)) < len(free) for slot in free)
    seasons = (season == other for other in range(LAST_SEASON + 1))
    late = count * (season == LAST_SEASON)
    return bytes(
        (*seasons, count, late, count % 2, late % 2, count == 1, count == 2, len(free), quiet, quiet % 2)
    )


def _mix(cards: Iterable[str]) -> bytes:
    return sum(map(_KIND_AND_POINTS.__getitem__, cards)).to_bytes(len(KINDS) + 1)


@lru_cache(maxsize=1 << 10)
def _lore(marks: tuple[Mark, ...], about: tuple[tuple[Mark, ...], ...], sold: tuple[Mark, ...]) -> bytes:
    """How near a town is to six marks and to its next pair, and where those marks may be had."""
    owned = set(marks)
    row = [int(len(owned) >= count) for count in range(2, MARKS_TO_WIN)]
    reach = set(owned)
    for source in (*about, sold):
        reach.update(source)
        wins = len(reach) >= MARKS_TO_WIN
        pairs = sum(mark in owned for mark in source)
        row += (len(source) - pairs, pairs, wins, wins * max(0, len(owned) - 2), len(reach))
    return bytes(row)


def _marks(cards: Iterable[str]) -> tuple[Mark, ...]:
    return tuple([MARK[card] for card in cards if card in MARK])


_KIND_AND_POINTS = {
    id: int.from_bytes(bytes((*(card.kind == kind for kind in KINDS), POINTS[id])))
    for id, card in CARDS.items()
}
_TELLING = [[card for card in cards if card in MARK or BANNERS[card]] for cards in SEASON_CARDS]
"""Each season's cards that bear on a sudden win."""
_LATER_MARKS = [
    _marks(card for cards in SEASON_CARDS[season + 1 :] for card in cards)
    for season in range(LAST_SEASON + 1)
]
