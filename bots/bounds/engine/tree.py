"""A search tree as arrays: what each board is worth, and which are the most worth a closer look.

A *node* is a board just after a move. Opening it turns over the cards that are due, in one of the ways that
they can be, and gives a *fork*: a decision, whose moves lead to a run of new nodes.
"""

from itertools import pairwise

import numpy as np

from bots.bounds.engine.arrays.tables import Array

DOUBT = 0.2
"""A move that looks this much worse than the best, in log-odds, gets a quarter of the best's attention."""
FIRST_DOUBT = 0.35
"""The same for the first move, where the second best matters as much as the best."""
WIDENING = 1.6
"""The higher, the more a few faces of a hidden card are followed up before others are tried."""
GLANCE_FORKS = 0.4
"""The net's glance at a node counts as much as this many forks below it."""
GLANCE_FACES = 3.0
"""On how good a hidden card is, it counts as much as this many of its faces."""
DEPTH_FACES = 0.5
_SURE = 1e-4
_NEVER = 1e-12
"""Stands for the chance of a pair of cards that cannot both be in the spread."""


class Tree:
    """Values are the searching seat's chances. Node 0 is the root, and fork 0 its decision."""

    def __init__(self) -> None:
        self.glance, self.value = np.full(1, 0.5, np.float32), np.full(1, 0.5, np.float32)
        self.settled = np.zeros(1, bool)
        """No more search can change its value."""
        self.tried, self.ways = np.zeros(1, np.intp), np.ones(1, np.intp)
        self.depth = np.zeros(1, np.intp)
        self._forks = np.zeros((4, 0), np.intp)
        """Each fork's node, its first move's node, its number of moves, and 1 or -1 for who decides."""
        self._odds = np.zeros((2, 0), np.float32)
        """Each fork's chance, and its value by the glances at its moves."""

    def grow(self, nodes: Array, chance: Array, mine: Array, fork: Array, glance: Array, ends: Array) -> None:
        """Adds a fork below each of `nodes`. The other arrays say for each new node which fork it is of."""
        size, sign = np.bincount(fork), np.where(mine, 1, -1)
        first = size.cumsum() - size
        shallow = sign * np.maximum.reduceat(glance * sign[fork], first)
        self._forks = np.concatenate([self._forks, [nodes, len(self.value) + first, size, sign]], axis=1)
        self._odds = np.concatenate([self._odds, [chance, shallow]], axis=1, dtype=np.float32)
        np.add.at(self.tried, nodes, 1)
        self.glance, self.value = (
            np.concatenate([x, glance], dtype=np.float32) for x in (self.glance, self.value)
        )
        self.settled = np.concatenate([self.settled, ends])
        self.tried = np.concatenate([self.tried, np.zeros_like(fork)])
        self.ways = np.concatenate([self.ways, np.ones_like(fork)])
        self.depth = np.concatenate([self.depth, self.depth[nodes][fork] + 1])
        self._order = _Order(self._forks, self.depth)
        self._back_up()

    def _back_up(self) -> None:
        order, value, settled = self._order, self.value, self.settled
        chance, shallow = self._odds[:, order.forks]
        chance += _NEVER
        total = np.add.reduceat(chance, order.first_fork)
        self._shares = share = chance / total[order.node_of_fork]
        shallow = np.add.reduceat(share * shallow, order.first_fork)
        glance, luck = self.glance[order.nodes], 1 / self.tried[order.nodes] - 1 / self.ways[order.nodes]
        below = np.zeros(len(value), np.float32)
        for nodes, forks, moves in reversed(order.levels):
            at, children = order.nodes[nodes], order.children[moves]
            first_move, first_fork = (
                order.first_move[forks] - moves.start,
                order.first_fork[nodes] - forks.start,
            )
            signed, is_settled = value[children] * order.child_sign[moves], settled[children]
            best = np.maximum.reduceat(signed, first_move) * order.sign[forks]
            is_won = np.logical_or.reduceat(is_settled & (signed == order.child_win[moves]), first_move)
            is_done = is_won | np.logical_and.reduceat(is_settled, first_move)
            settled[at] = exact = np.logical_and.reduceat(is_done, first_fork) & (luck[nodes] == 0)
            deep = np.add.reduceat(share[forks] * best, first_fork)
            below[at] = size = np.add.reduceat(below[children], first_move[first_fork]) + self.tried[at]
            # A few faces say little of how good a hidden card is, which the glance knows. What they do tell
            # is how much a deeper look changes things, so each is measured against its own first look.
            doubt = 1 + GLANCE_FORKS / size
            guess = glance[nodes] + (shallow[nodes] - glance[nodes]) / (doubt + GLANCE_FACES * luck[nodes])
            guess += (deep - shallow[nodes]) / (doubt + DEPTH_FACES * luck[nodes])
            value[at] = np.where(exact, deep, np.minimum(np.maximum(guess, _SURE), 1 - _SURE))

    def most_urgent(self, count: int, only: int | None = None) -> tuple[Array, Array]:
        """About so many nodes to open, each with the way of turning its cards over. None, if all is settled.

        `only` keeps to what lies below one of the root's moves.
        """
        order, reach = self._order, np.zeros(len(self.value), np.float32)
        steps = self._attention() + np.log(self._shares)[order.fork_of_child]
        steps[self.settled[order.children]] = -np.inf
        if only is not None:
            first_moves = order.levels[0][2]
            steps[first_moves][order.children[first_moves] != only] = -np.inf
        parents = order.nodes[order.node_of_fork][order.fork_of_child]
        for _, _, moves in order.levels:
            reach[order.children[moves]] = reach[parents[moves]] + steps[moves]
        nodes = np.flatnonzero((self.tried < self.ways) & (reach > -np.inf))
        if not len(nodes):
            return nodes, nodes
        urgency = reach[nodes] - WIDENING * np.log1p(self.tried[nodes], dtype=np.float32)
        top = np.argpartition(-urgency, min(count, len(nodes)) - 1)[:count]
        nodes, tried = nodes[top], self.tried[nodes[top]]
        wanted = np.exp(np.minimum((reach[nodes] - urgency[top].min()) / WIDENING, 9)).astype(np.intp)
        more = np.maximum(np.minimum(np.minimum(wanted, self.ways[nodes]) - tried, tried + 1), 1)
        return nodes.repeat(more), _runs(tried, more)

    def _attention(self) -> Array:
        """The logarithm of each move's share of its fork's attention. It never falls to nothing."""
        order = self._order
        value = np.minimum(np.maximum(self.value[order.children], _SURE), 1 - _SURE)
        odds = np.log(value / (1 - value)) * order.child_sign
        gap = (np.maximum.reduceat(odds, order.first_move)[order.fork_of_child] - odds) / DOUBT
        gap[order.levels[0][2]] *= DOUBT / FIRST_DOUBT
        weight = 1 / (1 + gap * gap) ** 2
        attention: Array = np.log(weight / np.add.reduceat(weight, order.first_move)[order.fork_of_child])
        return attention


class _Order:
    """The opened nodes, their forks and those forks' children, each sorted so that a depth is one slice."""

    def __init__(self, forks: Array, depth: Array) -> None:
        self.forks = np.argsort(depth[forks[0]] * len(depth) + forks[0], kind="stable")
        node, first, size, sign = forks[:, self.forks]
        self.nodes = node[is_first := np.concatenate([[True], node[1:] != node[:-1]])]
        self.first_fork, self.node_of_fork = np.flatnonzero(is_first), is_first.cumsum() - 1
        self.children, self.first_move = _runs(first, size), size.cumsum() - size
        self.fork_of_child = np.arange(len(size)).repeat(size)
        self.sign = sign.astype(np.float32)
        self.child_sign = self.sign.repeat(size)
        self.child_win = np.maximum(self.child_sign, 0)
        """A child's value times its sign, if it is a sure win for whoever chooses it."""
        node_ends = np.bincount(depth[self.nodes]).cumsum()
        fork_ends = np.append(self.first_fork, len(size))[node_ends]
        move_ends = np.append(self.first_move, len(self.children))[fork_ends]
        slices = (
            [slice(*pair) for pair in pairwise([0, *ends.tolist()])]
            for ends in (node_ends, fork_ends, move_ends)
        )
        self.levels: list[tuple[slice, ...]] = list(zip(*slices, strict=True))


def _runs(starts: Array, lengths: Array) -> Array:
    """Runs of consecutive numbers, end to end."""
    ends = lengths.cumsum()
    runs: Array = np.arange(ends[-1]) + (starts - ends + lengths).repeat(lengths)
    return runs
