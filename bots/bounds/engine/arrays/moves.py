"""Every move on many boards at once, and the boards that they lead to."""

from typing import NamedTuple

import numpy as np

from bots.bounds.engine.arrays.boards import DRAWN, GONE, OFFER, OWNED, SHELF, SOLD, Boards, tally
from bots.bounds.engine.arrays.tables import BACK, NO_ROW, NOTHING, ROW, TASK, Array
from rules.bounds.effects import Sort
from rules.bounds.state import DRAFT_SET, LAST_SEASON, MARKS_TO_WIN, MOST_MARVELS, Task
from rules.bounds.stone import GATE, TOLLS

_DRAFT, _TAKE, _START, _OVER = (TASK[task] for task in (Task.DRAFT, Task.TAKE, Task.START, Task.OVER))
_RUINS: dict[int, Sort] = {TASK[Task.RUIN_YARD]: "yard", TASK[Task.RUIN_CRAFT]: "craft"}
_CHOSEN_FROM = {Task.DRAFT: OFFER, Task.SHELF: SHELF, Task.BOX: DRAWN, Task.SALVAGE: SOLD}
_PLACE_OF_OPTIONS = np.array([_CHOSEN_FROM.get(task, -1) for task in Task], np.int16)
_GAINS = np.array([task in (Task.TAKE, Task.SHELF, Task.BOX, Task.SALVAGE) for task in Task])
_USES = 2 + DRAFT_SET
"""A card is built, sold, or tucked under one of the marvels."""


class Moves(NamedTuple):
    """In the order of their boards."""

    board: Array
    card: Array
    """The card that is taken from the spread, if any."""
    item: Array
    """What is built, raised or chosen, and NOTHING for a sale. Of who starts, 0 is the mover."""
    ware: Array
    """Where a card's or marvel's bill is."""


def expand(boards: Boards) -> tuple[Moves, Boards]:
    """All the legal moves, and the board after each, before anything hidden is shown."""
    moves = _legal(boards)
    after = boards.at(moves.board)
    task = after.task.copy()
    gained = moves.item * _GAINS.take(task)
    _move_things(after, moves, gained)
    won = _settle(boards, after, moves, gained)
    passes = _next_decision(after, _choice(boards, after, moves.board, gained), won)
    passes = np.where(task == _START, moves.item, passes)
    if len(drafts := np.flatnonzero(task == _DRAFT)):
        drafted = boards.at(moves.board[drafts])
        passes[drafts] = _draft(drafted, moves.item[drafts])
        after.data[:, drafts] = drafted.data
    after.seat ^= passes
    after.lead *= 1 - 2 * passes
    after.towns[:] = np.where(passes, after.towns[::-1], after.towns)
    return moves, after


def _legal(boards: Boards) -> Moves:
    cards, can_pay, task = boards.free_cards, boards.can_pay[0], boards.task
    count = len(cards)
    takes = np.ones((count, _USES, boards.count), bool)
    takes[:, 0], takes[:, 2:] = can_pay[:count], can_pay[count:]
    takes &= ((cards != NOTHING) & (task == _TAKE))[:, None]
    options = boards.place == _PLACE_OF_OPTIONS.take(task)
    for ruin, kind in _RUINS.items():
        if (ruins := task == ruin).any():
            options |= ruins & (boards.place == OWNED + 1 - boards.seat) & boards.tables.is_a[kind][:, None]
    options[:2] = task == _START
    board, which = np.concatenate([takes.reshape(-1, boards.count), options]).T.nonzero()
    option = which - count * _USES
    is_take = option < 0
    slot, use = np.divmod(which * is_take, _USES)
    ware = np.where(use < 2, slot, count + use - 2)
    item = np.where(is_take, boards.wares[0, ware, board] * (use != 1), option)
    return Moves(board, cards[slot, board] * is_take, item, ware)


def _move_things(after: Boards, moves: Moves, gained: Array) -> None:
    card, item = moves.card.astype(np.int16), moves.item.astype(np.int16)
    after.faces *= after.faces != card
    after.unraised[0] *= after.unraised[0] != item
    after.place[card, after.each] = np.where(item, GONE, SOLD)
    after.place[item, after.each] = np.where(gained, OWNED + after.seat, SOLD)
    after.place[: BACK + 1] = GONE


def _settle(before: Boards, after: Boards, moves: Moves, gained: Array) -> Array:
    """Pays, and does what is done at once. Gives where that wins the game."""
    tables, (board, card, item, ware), (own, rival) = before.tables, moves, before.powers
    pays, sells = (card != NOTHING) & (item != NOTHING), (card != NOTHING) & (item == NOTHING)
    price, bought, linked = (part[0].take(ware * before.count + board) * pays for part in before.bills)
    coins, banners = tables.coins.take(gained) - price, tables.banners.take(gained)
    coins += sells * before.sale_price[0].take(board)
    coins += (tables.coins_per @ before.counts[0].astype(np.float32))[gained, board].astype(np.int16)
    for event, happens in (("link", linked), ("watch", tables.is_a["watch"].take(gained))):
        coins += happens * own[ROW["coins-on", event]].take(board)
        banners += happens * own[ROW["banners-on", event]].take(board)
    after.coins[1] += bought * rival[ROW["coins-on", "rival-buys"]].take(board)
    np.minimum(after.lead + banners, GATE, out=after.lead)
    for paid, toll in enumerate(TOLLS):
        due = (after.lead >= toll.step) & (after.tolls[1] == paid) & (banners > 0)
        after.coins[1] -= due * np.minimum(after.coins[1], toll.coins)
        after.tolls[1] += due
    seized = np.minimum(tables.seizes.take(gained), after.coins[1])
    after.coins[0] += coins + seized
    after.coins[1] -= seized
    after.again |= tables.again.take(gained)
    raised = (own[ROW["sort", "marvel"]] + rival[ROW["sort", "marvel"]]).take(board)
    after.unraised *= raised + tables.is_a["marvel"].take(gained) < MOST_MARVELS
    mark = tables.mark_row.take(gained)
    marks = before.different_marks[0].take(board) + ((mark != NO_ROW) & (own[mark, board] == 0))
    won: Array = (after.lead == GATE) | (marks >= MARKS_TO_WIN)
    return won


def _choice(before: Boards, after: Boards, board: Array, gained: Array) -> Array:
    """The choice that each move brings, or TAKE if it brings none that has any options."""
    tables, (own, rival) = before.tables, before.powers
    has_options = np.ones((len(TASK), after.count), bool)
    pairs = own[tables.mark_row.take(gained), board] == 1
    has_options[TASK[Task.SHELF]] = pairs & (after.place[tables.cards.stop :] == SHELF).any(axis=0)
    has_options[TASK[Task.SALVAGE]] = (after.place == SOLD).any(axis=0)
    for ruin, kind in _RUINS.items():
        has_options[ruin] = rival[ROW["sort", kind]].take(board)
    choice = tables.choice.take(gained)
    return np.where(has_options[choice, after.each], choice, _TAKE)


def _next_decision(after: Boards, choice: Array, won: Array) -> Array:
    """Sets the task, and lays out a new season. Gives where the other town decides next."""
    is_done = (choice == _TAKE) & ~won
    season_ends = is_done & ~after.faces.any(axis=0)
    starts = season_ends & (after.season < LAST_SEASON)
    passes: Array = np.where(season_ends, starts & (after.lead > 0), is_done & (after.again == 0))
    after.task[:] = np.where(starts, _START, np.where(won | season_ends, _OVER, choice))
    after.again *= ~(is_done | won)
    after.season += starts
    after.faces[:, starts] = BACK
    return passes


def _draft(boards: Boards, marvel: Array) -> Array:
    """Gives where the other town decides next."""
    held = tally(boards.unraised != NOTHING, axis=1)
    boards.unraised[0, held[0], boards.each] = marvel
    boards.place[marvel, boards.each] = GONE
    offer = boards.place == OFFER
    last = np.flatnonzero(tally(offer) == 1)
    left_over = offer[:, last].argmax(axis=0)
    boards.unraised[1, held[1, last], last] = left_over
    boards.place[left_over, last] = GONE
    done = boards.unraised.all(axis=(0, 1))
    boards.task[done], boards.faces[:, done] = _TAKE, BACK
    passes: Array = tally(offer) == DRAFT_SET - 1
    return passes
