"""The six levels. Four have the faults of a person who is at that stage, and two search."""

import math
from dataclasses import dataclass
from random import Random

from bots.bounds.engine.face_value import face_value
from bots.bounds.engine.ranking import ranked
from bots.bounds.engine.search import WORK
from bots.bounds.engine.tactics import hands_over_the_win, wins_outright
from bots.bounds.engine.value import judge
from bots.protocol import Budget
from rules.bounds.moves import Move
from rules.bounds.play import act
from rules.bounds.state import FACE_DOWN, Board, Task
from rules.bounds.view import BoundsView

NOISE = 0.3
"""The spread, in points, of a chance liking for each move, so that near ties do not always go alike."""
_SURE = 1e-6


@dataclass(frozen=True, kw_only=True)
class Learner:
    """A bot that likes a move for its face value in points, and for what its judgement adds to that."""

    judgement: float
    """The points that it would give up to better its log-odds of winning by 1."""
    foresight: float = 1
    """How much it values materials, banners and lore, beside the points and coins that it gets now."""
    watches_the_rival: bool = False
    """Whether it sees what a move uncovers for the other town, and that that town is about to win."""

    def __call__(self, view: BoundsView, rng: Random, budget: Budget) -> Move:
        board, seat = view.board, view.board.mover
        after = {move: act(board, move) for move in view.moves}
        liking = {move: face_value(board, move, self.foresight) + rng.gauss(0, NOISE) for move in after}
        if len(after) > 1:
            seen = [each if self.watches_the_rival else _spread_as_in(board, each) for each in after.values()]
            for move, chance in zip(after, judge(seen, seat), strict=True):
                liking[move] += self.judgement * math.log((chance + _SURE) / (1 - chance + _SURE))
        liked = sorted(after, key=liking.__getitem__, reverse=True)
        winning = (move for move in liked if wins_outright(after[move], seat))
        safe = (
            move for move in liked if self.watches_the_rival and not hands_over_the_win(after[move], seat)
        )
        return next(winning, None) or next(safe, liked[0])


@dataclass(frozen=True, kw_only=True)
class Searcher:
    work: int
    """The boards that it judges for a move, at an effort of 1."""

    def __call__(self, view: BoundsView, rng: Random, budget: Budget) -> Move:
        if len(view.moves) == 1:
            return view.moves[0]
        return ranked(view.board, view.drawn, rng, budget, self.work)[0][0]


def _spread_as_in(before: Board, after: Board) -> Board:
    """The board after a move, as seen by someone who does not think of what lay under the card."""
    if before.task is not Task.TAKE or after.task in (Task.START, Task.OVER):
        return after
    taken = before.left ^ after.left
    faces = tuple(FACE_DOWN if taken >> slot & 1 else face for slot, face in enumerate(after.faces))
    return after._replace(left=before.left, faces=faces)


beginner = Learner(judgement=0.7, foresight=0.7)
easy = Learner(judgement=2.2)
casual = Learner(judgement=5, watches_the_rival=True)
normal = Learner(judgement=14, watches_the_rival=True)
hard = Searcher(work=1_000)
expert = Searcher(work=WORK)
