"""Plays imagined games to their end, with a planner in every seat."""

from collections.abc import Sequence
from math import exp

from bots.haul.planner import Planner
from bots.haul.style import PLAIN
from rules.haul.play import play
from rules.haul.scoring import outcome
from rules.haul.state import State, waiting


def play_out(state: State, planners: Sequence[Planner]) -> tuple[tuple[int, ...], int]:
    """The final scores, and the number of moves that it took to reach them."""
    made = 0
    while (result := outcome(state)) is None:
        seat = waiting(state)[0]
        state = play(state, seat, planners[seat].move(state))
        made += 1
    return result.scores, made


def planners_for(state: State) -> list[Planner]:
    return [Planner(seat, PLAIN) for seat in range(len(state.players))]


def lead(scores: tuple[int, ...], seat: int) -> float:
    """The seat's lead over a blend of its best rival and its average one."""
    rivals = scores[:seat] + scores[seat + 1 :]
    return scores[seat] - (max(rivals) + sum(rivals) / len(rivals)) / 2


def soft_wins(scores: Sequence[float], softness: float) -> list[float]:
    """Shares of a win that blur a lead of about `softness` points, to steady a small sample."""
    weights = [exp((score - max(scores)) / softness) for score in scores]
    return [weight / sum(weights) for weight in weights]
