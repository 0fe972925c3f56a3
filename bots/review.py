"""Looks back over a record: each seat's chances move by move, and what the deal gave it.

The work comes in pieces that pickle and repeat exactly, so that a page can hand them to worker
processes and show its progress:

    chances = [point for stretch in stretches(record) for point in chart(record, stretch)]
    lucks = [sum(parts) for parts in zip(*(luck(record, stretch) for stretch in stretches(record)))]

`bots.grading` grades the decisions. The record's moves must be legal: verify it first.
"""

from functools import cache
from hashlib import sha256
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from bots import ROSTERS
from bots.protocol import Luck
from fairness.record import Record
from fairness.replay import replay

STRETCH = 16
REDEALS = 24
"""What turned up is set against so many other things that might have."""

Chances = tuple[float, ...]
"""Each seat's chance of winning."""


def stretches(record: Record) -> list[range]:
    """All the game's positions in short runs. Position n is the one after n moves."""
    positions = range(len(record.moves) + 1)
    return [positions[start : start + STRETCH] for start in positions[::STRETCH]]


def chart(record: Record, positions: range) -> list[Chances]:
    """The chances at each position, with all hands open but the piles' order unknown."""
    replayed = replay(record)
    chances = ROSTERS[replayed.seed.game.name].chances
    # The same luck for every position, so that the line moves with the game and not with the sampling.
    return [chances(replayed.states[position], Random(record.fingerprint)) for position in positions]


def luck(record: Record, positions: range) -> tuple[float, ...]:
    """What chance gave each seat on the way to these positions, in the unit of the game's grader.

    At the deal, that is the seat's lead. Whenever a move turns cards up, it is the lead with those cards,
    less the mean lead had others come. However well or badly leads are judged, that averages 0.
    """
    replayed = replay(record)
    game, states = replayed.seed.game, replayed.states
    judge = _luck_of(game.name)
    gifts = [judge.leads(states[0]) if 0 in positions else (0.0,) * replayed.seed.players]
    for position in filter(None, positions):
        before, (seat, move), after = states[position - 1], replayed.moves[position - 1], states[position]
        if game.view(before, seat).seen != game.view(after, seat).seen:
            rng = Random(f"{record.fingerprint}/{position}")
            others = [judge.leads(game.play(judge.redealt(before, rng), seat, move)) for _ in range(REDEALS)]
            by_seat = zip(judge.leads(after), *others, strict=True)
            gifts.append(tuple(lead - fmean(usual) for lead, *usual in by_seat))
    return tuple(map(sum, zip(*gifts, strict=True)))


def last_leads(record: Record) -> tuple[float, ...]:
    """How far ahead each seat ended, in the unit of `luck`."""
    replayed = replay(record)
    return _luck_of(replayed.seed.game.name).leads(replayed.states[-1])


def _luck_of(game: str) -> Luck[Any]:
    if (luck := ROSTERS[game].grader.luck) is None:
        raise ValueError(f"The coach of {game} cannot tell luck from skill.")
    return luck


@cache
def method() -> str:
    """Changes with any of the bots' code or weights, and so with anything that could change a review."""
    files = (file for file in sorted(Path(__file__).parent.rglob("*.*")) if file.suffix != ".pyc")
    return sha256(b"".join(file.read_bytes() for file in files if file.is_file())).hexdigest()
