"""Boards as columns of small numbers, from the mover's side, for the value net."""

import numpy as np

from bots.bounds.engine.arrays.boards import OFFER, SHELF, SLOT_BITS, SOLD, UNSEEN, Boards, slot_set, tally
from bots.bounds.engine.arrays.tables import BACK, NO_ROW, NOTHING, ROW, ROWS, TASK, Array
from bots.bounds.engine.feature_mapping import TRAINED_ON
from rules.bounds.effects import MARKS
from rules.bounds.spread import SPREAD_SIZE
from rules.bounds.state import LAST_SEASON, MARKS_TO_WIN, MOST_MARVELS, Task
from rules.bounds.stone import GATE

LARGEST = 127
"""Training keeps each number in a signed byte."""
_CAP = 40
_MARVELS, _INSIGHTS = len(TRAINED_ON.marvels), len(TRAINED_ON.insights)
_BANNERS, _POINTS = len(MARKS), len(MARKS) + 1
"""Rows of `Tables.faces`."""
_FREE, _NEXT, _DEEP, _UNSEEN, _SOLD = range(5)
"""Where a card may be had. The next ones lie under a single free card."""


def _steps(*numbers: int) -> Array:
    return np.array(numbers, np.int16)[:, None]


_TASKS, _SEASONS = _steps(*TASK.values()), _steps(*range(LAST_SEASON + 1))
_LEADS, _MARK_COUNTS = _steps(*range(1 - GATE, GATE)), _steps(*range(2, MARKS_TO_WIN))
_LAST_CARDS, _PURSES = _steps(1, 2, 3, 4), _steps(2, 4, 8, 14, _CAP)
_ZONES = np.arange(_SOLD + 1, dtype=np.int8)[:, None, None]


def features(boards: Boards) -> Array:
    is_next, layout = _layout(boards)
    cards = _cards(boards, is_next)
    parts = [
        *_standing(boards),
        *layout,
        cards[:_UNSEEN],
        cards[_UNSEEN:, : _POINTS + 1],
        *_on_show(boards),
        boards.powers[:, :NO_ROW],
        *_purses(boards),
        *_free_cards(boards),
        *_marvels(boards, cards),
        *_lore(boards, cards[:, :_BANNERS]),
    ]
    rows = np.concatenate([part.reshape(-1, boards.count) for part in parts], dtype=np.int16)
    return rows.clip(-LARGEST, LARGEST, out=rows)


def _standing(boards: Boards) -> list[Array]:
    left, is_late = tally(boards.faces != NOTHING), boards.season == LAST_SEASON
    to_go = left + SPREAD_SIZE * (LAST_SEASON - boards.season)
    margin = np.minimum(np.maximum(boards.points[0] - boards.points[1], -_CAP), _CAP)
    takes_last = (left + boards.again) & 1
    raised = boards.powers[0, ROW["sort", "marvel"]] + boards.powers[1, ROW["sort", "marvel"]]
    return [
        *(margin, margin * is_late, 3 * margin // (1 + to_go // 3)),
        *(left, left * is_late, takes_last, takes_last * is_late, left == _LAST_CARDS),
        *(boards.again, boards.task == _TASKS, boards.season == _SEASONS, boards.lead >= _LEADS),
        *(raised == MOST_MARVELS - 1, raised == MOST_MARVELS - 2),
    ]


def _layout(boards: Boards) -> tuple[Array, list[Array]]:
    """Which slots are next, and how many moves free nothing for the other town."""
    blockers, is_free, is_hidden = boards.blockers, boards.is_free, boards.faces == BACK
    is_next = (
        (blockers & (blockers - 1) == 0) & (blockers & slot_set(is_free) != 0) & (boards.faces != NOTHING)
    )
    free, openers = tally(is_free), blockers * is_next
    quiet = free - tally(np.bitwise_or.reduce(openers) & SLOT_BITS != 0)
    hidden = (tally(is_hidden & among) for among in (True, is_free, is_next))
    return is_next, [free, free == 1, quiet, quiet & 1, quiet == 0, *hidden]


def _cards(boards: Boards, is_next: Array) -> Array:
    """What shows on all the cards of each zone, added up."""
    tables = boards.tables
    place, season = boards.place[tables.cards], tables.season[tables.cards, None]
    hides_any = (boards.faces == BACK).any(axis=0) | (boards.task == TASK[Task.DRAFT])
    may_turn_up = (place == UNSEEN) & (season == boards.season) & hides_any
    zone = may_turn_up.view(np.int8) * (_UNSEEN + 1) + (place == SOLD).view(np.int8) * (_SOLD + 1) - 1
    in_spread = _DEEP - is_next.view(np.int8) - 2 * boards.is_free.view(np.int8)
    zone.put(boards.faces.astype(np.intp) * boards.count + boards.each, in_spread)
    cards: Array = tables.faces @ (zone == _ZONES).astype(np.float32)
    return cards.astype(np.int16)


def _on_show(boards: Boards) -> list[Array]:
    named = slice(boards.tables.cards.stop, None)
    like, place = boards.tables.powers[ROWS["like"], named], boards.place[named]
    offer = like[:_MARVELS] @ (place == OFFER).astype(np.float32)
    shelf = like[_MARVELS : _MARVELS + _INSIGHTS] @ (place == SHELF).astype(np.float32)
    return [offer.astype(np.int16), shelf.astype(np.int16)]


def _purses(boards: Boards) -> list[Array]:
    return [np.minimum(boards.coins[:, None], _PURSES), boards.tolls]


def _free_cards(boards: Boards) -> list[Array]:
    """What each town could do with the free cards, were it to move."""
    tables, cards = boards.tables, boards.free_cards
    can, price, linked = (part[:, : len(cards)] for part in (boards.can_pay, *boards.bills[::2]))
    counted = (tables.points_per @ boards.counts.astype(np.float32)).reshape(2, -1)
    points = tables.points.take(cards) + counted.take(cards * boards.count + boards.each, 1).astype(np.int16)
    worth = np.maximum(3 * points - price, 0)
    banners = (tables.banners.take(cards) * can).max(axis=1)
    mark = tables.mark_row.take(cards)
    is_study, copies = can & (mark != NO_ROW), boards.power(mark)
    new_marks, pairs = tally(is_study & (copies == 0), 1), tally(is_study & (copies == 1), 1)
    by_stone = np.array([boards.lead, -boards.lead]) + banners >= GATE
    by_lore = (new_marks > 0) & (boards.different_marks == MARKS_TO_WIN - 1)
    return [
        *(tally(can, 1), tally(linked, 1), price.sum(axis=1, dtype=np.int16) // 2),
        *(worth.max(axis=1), (worth * can).max(axis=1), (worth * can).sum(axis=1, dtype=np.int16) // 2),
        *((tables.makes.take(cards) * can).max(axis=1), banners),
        *(new_marks, new_marks > 0, pairs > 0, by_stone | by_lore),
    ]


def _marvels(boards: Boards, cards: Array) -> list[Array]:
    """Which marvels each town has still to raise and can pay for, and how far its banners might reach."""
    tables, count = boards.tables, len(boards.free_cards)
    marvels, can, price = boards.wares[:, count:], boards.can_pay[:, count:], boards.bills[0][:, count:]
    is_like = tables.like.take(marvels)[:, :, None] == np.arange(_MARVELS, dtype=np.int16)[:, None]
    again, banners = tables.again.take(marvels) > 0, tables.banners.take(marvels)
    extra_turns, soon = tally(again & can, 1), price <= (boards.coins + boards.sale_price)[:, None]
    lead = np.array([boards.lead, -boards.lead]) + (banners * can).sum(axis=1, dtype=np.int16)
    reach = lead + cards[_FREE, _BANNERS] + cards[_NEXT, _BANNERS]
    further = reach + cards[_DEEP, _BANNERS] + cards[_UNSEEN, _BANNERS]
    return [
        *(is_like.any(axis=1), (is_like & can[:, :, None]).any(axis=1), tally(can, 1)),
        *(
            extra_turns,
            extra_turns > 0,
            tally(again & soon, 1),
            (price * again).sum(axis=1, dtype=np.int16) // 2,
        ),
        *(price.sum(axis=1, dtype=np.int16) // 2, lead >= GATE, reach >= GATE, further >= GATE),
    ]


def _lore(boards: Boards, marks: Array) -> list[Array]:
    """How near each town is to six marks and to its next pair, and where those marks may be had."""
    copies, different = boards.powers[:, ROWS["mark"]], boards.different_marks
    later = boards.tables.later_marks.take(boards.season, axis=1)
    sources = np.array([marks[_FREE] + marks[_NEXT], marks[_DEEP], marks[_UNSEEN], later, marks[_SOLD]]) > 0
    lacks, has_one = (copies == 0)[:, None], (copies == 1)[:, None]
    so_far = sources.copy()
    for source in range(1, len(so_far)):
        so_far[source] |= so_far[source - 1]
    reach = different[:, None] + tally(so_far & lacks, 2)
    wins = reach >= MARKS_TO_WIN
    return [
        *(different[:, None] >= _MARK_COUNTS, tally(sources & lacks, 2), tally(sources & has_one, 2)),
        *(wins, wins * np.maximum(different - 2, 0)[:, None], reach[:, -2:]),
    ]
