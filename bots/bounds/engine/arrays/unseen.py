"""What face-down cards may turn out to be, and how likely each is."""

import numpy as np

from bots.bounds.engine.arrays.boards import SPREAD, UNSEEN, Boards, tally
from bots.bounds.engine.arrays.tables import BACK, Array
from rules.bounds.deal import MOOT_HALLS_DEALT
from rules.bounds.state import LAST_SEASON


def turn_over(boards: Boards, way: Array, shuffled: Array) -> tuple[Boards, Array, Array]:
    """Turns over the one or two cards that are due on each board, in the `way`th of the possible ways.

    Gives the boards, the chance of that way, and how many ways there are: one, where nothing is due.
    Lines of play that pass the same `shuffled` cards meet the same ones first, so luck does not decide
    between them.
    """
    due = boards.is_free & (boards.faces == BACK)
    chance, ways = np.ones(boards.count), np.ones(boards.count, np.intp)
    if not len(at := np.flatnonzero(due.any(axis=0))):
        return boards, chance, ways
    tables, due, way, season = boards.tables, due[:, at], way[at], boards.season[at]
    is_hall = tables.is_a["moot-hall"][shuffled]
    unseen = (boards.place[shuffled][:, at] == UNSEEN) & (tables.season[shuffled, None] == season)
    hidden, halls_seen = tally(boards.faces[:, at] == BACK), is_hall.sum() - tally(unseen[is_hall])
    halls = np.clip((MOOT_HALLS_DEALT - halls_seen) * (season == LAST_SEASON), 0, hidden)
    # Both are indexed by whether a card is a moot hall.
    in_spread = np.array([hidden - halls, halls])
    unseen &= in_spread[is_hall.astype(np.intp)] > 0
    candidates = np.array([tally(unseen[~is_hall]), tally(unseen[is_hall])])
    ranks, each = unseen.cumsum(axis=0, dtype=np.int8), np.arange(len(at))
    count, is_pair = ranks[-1].astype(np.intp), tally(due) > 1
    ways[at] = count * np.where(is_pair, count - 1, 1)
    shown = Boards(tables, boards.data.copy())
    for rank, turns in ((way, each), (way + 1 + way // count, each[is_pair])):
        pick = (ranks > rank % count).argmax(axis=0)[turns]
        slot, kind, board = due.argmax(axis=0)[turns], is_hall[pick].astype(np.intp), at[turns]
        chance[board] *= in_spread[kind, turns] / in_spread[:, turns].sum(axis=0) / candidates[kind, turns]
        in_spread[kind, turns] -= 1
        candidates[kind, turns] -= 1
        due[slot, turns] = False
        shown.faces[slot, board] = shuffled[pick]
        shown.place[shuffled[pick], board] = SPREAD
    return shown, chance, ways
