"""Games that the Bounds value net plays against itself, side by side, and what it should learn from them."""

from typing import NamedTuple

import numpy as np

from bots.bounds.engine.arrays.boards import DRAWN, OFFER, SPREAD, Boards
from bots.bounds.engine.arrays.moves import Moves, expand
from bots.bounds.engine.arrays.tables import BACK, NO_ROW, TASK, Array
from bots.bounds.engine.features import features
from bots.bounds.engine.value import Net, glance
from rules.bounds import GAME as BOUNDS
from rules.bounds.state import Task
from rules.protocol import RandomOrder

NOISE = 0.01
BLUNDERS = 0.015
EXPERIMENTS = 0.2
"""How often another choice is made at random, so that no insight goes untried for looking poor."""
_LORE, _BANNERS, _SOUND = range(3)
_STYLE_SHARES = (0.06, 0.06, 0.88)
"""A net that never meets a rusher never learns the sudden wins."""


class Lessons(NamedTuple):
    """Boards as rows of features, and the mover's chance that is to be learnt for each."""

    inputs: Array
    targets: Array


class _Step(NamedTuple):
    """One move of each game that is still going. Chances are seat 0's."""

    games: Array
    after: Boards
    best: Array
    taken: Array


def self_play(net: Net, count: int, trace: float, seed: int) -> Lessons:
    """`trace` is the λ of TD(λ): how much of a later surprise is put down to each earlier board."""
    rng = np.random.default_rng(seed)
    boards, spreads, drafts = _dealt(rng, count)
    styles, games, steps = rng.choice(3, (2, count), p=_STYLE_SHARES), np.arange(count), []
    while len(games):
        moves, after = expand(boards)
        chances = glance(after, net)
        chances = np.where(after.seat == boards.seat[moves.board], chances, 1 - chances)
        liking = chances + _whims(boards, moves, styles[boards.seat, games], rng)
        firsts = np.searchsorted(moves.board, boards.each)
        chosen = np.flatnonzero(liking == np.maximum.reduceat(liking, firsts)[moves.board])
        chosen = chosen[np.searchsorted(chosen, firsts)]
        best, taken = (abs(boards.seat - x) for x in (np.maximum.reduceat(chances, firsts), chances[chosen]))
        steps.append(_Step(games, after.at(chosen), best, taken))
        goes_on = after.task[chosen] != TASK[Task.OVER]
        games = games[goes_on]
        boards = _uncovered(after.at(chosen[goes_on]), spreads[games], drafts[games])
    return _lessons(steps, count, trace)


def _dealt(rng: np.random.Generator, count: int) -> tuple[Boards, Array, Array]:
    """The first boards, and each game's spreads and second draft set."""
    states = [BOUNDS.start(2, RandomOrder(int(key))) for key in rng.integers(1 << 62, size=count)]
    boards = Boards.of([state.board for state in states])
    numbered = np.vectorize(boards.tables.number.__getitem__)
    boards.place[numbered([state.drawn for state in states]).T, boards.each] = DRAWN
    return boards, numbered([s.year.spreads for s in states]), numbered([s.year.drafts[1] for s in states])


def _uncovered(boards: Boards, spreads: Array, drafts: Array) -> Boards:
    due = (boards.faces == BACK) & (boards.is_free | boards.tables.face_up[:, boards.season])
    slot, board = due.nonzero()
    boards.faces[slot, board] = cards = spreads[board, boards.season[board], slot]
    boards.place[cards, board] = SPREAD
    waiting = np.flatnonzero((boards.task == TASK[Task.DRAFT]) & ~(boards.place == OFFER).any(axis=0))
    boards.place[drafts[waiting].T, waiting] = OFFER
    return Boards(boards.tables, boards.data)


def _whims(boards: Boards, moves: Moves, styles: Array, rng: np.random.Generator) -> Array:
    """What is added to each move's chance when choosing: noise, and a rusher's craving."""
    tables, style = boards.tables, styles[moves.board]
    at_random = rng.random(boards.count) < np.where(boards.task == TASK[Task.TAKE], BLUNDERS, EXPERIMENTS)
    noise = rng.normal(0, np.where(at_random, 1, NOISE)[moves.board])
    lore = (style == _LORE) & (tables.mark_row[moves.item] != NO_ROW)
    whims: Array = noise + lore + (style == _BANNERS) * tables.banners[moves.item]
    return whims


def _lessons(steps: list[_Step], count: int, trace: float) -> Lessons:
    """Targets follow the best move, not the one taken, so that noise and rushes teach no bad habits."""
    boards, targets, target = [], [], np.zeros(count)
    for games, after, best, taken in reversed(steps):
        goes_on = after.task != TASK[Task.OVER]
        later = np.where(goes_on, target[games], taken)
        boards.append(after.data[:, goes_on])
        targets.append(abs(after.seat - later)[goes_on])
        target[games] = np.clip(best + trace * (later - taken), 0, 1)
    seen = Boards(steps[0].after.tables, np.concatenate(boards, axis=1))
    inputs = [features(part).astype(np.int8).T.copy() for part in seen.in_parts()]
    return Lessons(np.concatenate(inputs), np.concatenate(targets, dtype=np.float32))
