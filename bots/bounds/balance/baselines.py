"""Players with one idea each, against which the arena measures the others."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from bots.bounds.engine.face_value import face_value
from bots.bounds.engine.facts import facts_of
from bots.bounds.engine.value import share_of_win
from bots.protocol import Bot, Budget
from rules.bounds import GAME as BOUNDS
from rules.bounds.moves import Move
from rules.bounds.state import Board, State, Task
from rules.bounds.view import BoundsView

MCTS_MOVES = 38_000
"""Moves that plain MCTS plays out at effort 1, set so that it thinks as long as `expert`."""
_EXPLORATION = 0.7

Craving = Callable[[Board, str], int]
"""How much the mover wants a card, marvel or insight; 0 if it is nothing to the rush."""


def craves_lore(board: Board, item: str) -> int:
    mark = facts_of(board.edition).mark.get(item)
    return 0 if not mark else 1 if mark in board.towns[board.mover].powers.marks else 2


def craves_banners(board: Board, item: str) -> int:
    return facts_of(board.edition).banners[item]


def rushing(board: Board, moves: Sequence[Move], craving: Craving) -> list[Move]:
    """The moves that do most for the rush: all of them, if none does anything."""
    wants = [0 if m.verb in ("sell", "start") else craving(board, m.marvel or m.target) for m in moves]
    most = max(wants)
    return [move for move, want in zip(moves, wants, strict=True) if want == most]


def rusher(craving: Craving) -> Bot[BoundsView, Move]:
    def bot(view: BoundsView, rng: Random, budget: Budget) -> Move:
        return max(rushing(view.board, view.moves, craving), key=lambda move: face_value(view.board, move))

    return bot


@dataclass(slots=True)
class _Node:
    """A run of moves from the root, over all the deals in which it could be played."""

    wins: float = 0
    visits: int = 0
    offered: int = 1
    children: dict[Move, "_Node"] = field(default_factory=dict)

    def promise(self) -> float:
        return self.wins / self.visits + _EXPLORATION * math.sqrt(math.log(self.offered) / self.visits)


def mcts(view: BoundsView, rng: Random, budget: Budget) -> Move:
    """Information-set UCT: a new imagined deal and a random playout for each visit."""
    if len(view.moves) == 1:
        return view.moves[0]
    root, work = _Node(), 0
    while not root.children or (work < MCTS_MOVES * budget.effort and not budget.expired()):
        state, path = _descend(root, BOUNDS.imagine(view, rng), rng)
        work += len(path) + _DEAL_COST
        while state.board.task is not Task.OVER:
            mover = state.board.mover
            state = BOUNDS.play(state, mover, rng.choice(BOUNDS.moves(state, mover)))
            work += 1
        for node, mover in path:
            node.visits += 1
            node.wins += share_of_win(state.board, mover)
    return max(root.children, key=lambda move: (root.children[move].visits, root.children[move].wins))


_DEAL_COST = 6
"""Imagining a deal takes about as long as this many moves."""


def _descend(node: _Node, state: State, rng: Random) -> tuple[State, list[tuple[_Node, int]]]:
    """Follows the most promising moves until one is new to the tree."""
    path = []
    while state.board.task is not Task.OVER:
        mover, children = state.board.mover, node.children
        moves = BOUNDS.moves(state, mover)
        untried = [move for move in moves if move not in children]
        for known in children.keys() & moves:
            children[known].offered += 1
        move = rng.choice(untried) if untried else moves[_most_promising([children[m] for m in moves])]
        node, state = children.setdefault(move, _Node()), BOUNDS.play(state, mover, move)
        path.append((node, mover))
        if untried:
            break
    return state, path


def _most_promising(nodes: list[_Node]) -> int:
    return max(range(len(nodes)), key=lambda i: nodes[i].promise())
