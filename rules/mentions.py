"""A true remark on each player's game, for the results."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rules.protocol import Outcome


class Mention(NamedTuple):
    topic: str
    sentence: str


def places(outcome: Outcome) -> tuple[int, ...]:
    return places_of(outcome.scores, outcome.winners)


def places_of(scores: Sequence[int], winners: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place, from 1. The winners come first whatever they scored, and equals share a place."""
    ranks = [(True, 0) if seat in winners else (False, score) for seat, score in enumerate(scores)]
    return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)


def one_each(outcome: Outcome, earned: Callable[[int], Iterable[Mention]]) -> tuple[str, ...]:
    """Each seat's first remark on a topic that no better-placed seat has been given."""
    given: dict[int, Mention] = {}
    for seat in sorted(range(len(outcome.scores)), key=places(outcome).__getitem__):
        own, taken = list(earned(seat)), {mention.topic for mention in given.values()}
        given[seat] = next((mention for mention in own if mention.topic not in taken), own[0])
    return tuple(given[seat].sentence for seat in sorted(given))


def has_most(amounts: Sequence[int], seat: int) -> bool:
    """Whether a seat has more than any other."""
    return all(amount < amounts[seat] for other, amount in enumerate(amounts) if other != seat)
