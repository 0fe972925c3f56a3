"""The judgement behind the review: who is winning, and what each move was worth."""

from collections.abc import Iterable, Sequence
from random import Random
from statistics import fmean

from bots.haul.hard import candidates
from bots.haul.playouts import planners_for, play_out, soft_wins
from bots.haul.search import Search
from bots.protocol import Budget
from rules.haul.imagine import imagine
from rules.haul.moves import Move
from rules.haul.scoring import outcome
from rules.haul.state import State
from rules.haul.view import HaulView
from rules.protocol import RandomOrder

_PLAYOUTS = 30
_SOFTNESS = 2.0
"""Any softer understates a leader's chances: see `python -m tests.benchmarks.haul_chances`."""


def chances(state: State, rng: Random) -> tuple[float, ...]:
    """Each seat's chance of winning, with all hands open and the piles shuffled."""
    if (result := outcome(state)) is not None:
        return tuple((seat in result.winners) / len(result.winners) for seat in range(len(state.players)))
    return _win_shares(play_out(_shuffled(state, rng), planners_for(state))[0] for _ in range(_PLAYOUTS))


def weigh(view: HaulView, move: Move, rng: Random, budget: Budget) -> dict[Move, float]:
    """The viewer's chance of winning after `move`, and after each move that `hard` would think of."""
    planner, rivals = candidates(view, imagine(view, rng))
    search = Search(view, planner, rng, budget)
    search.run(list(dict.fromkeys([move, *rivals])))
    return {tried: _win_shares(results)[planner.seat] for tried, results in search.trials.items()}


def _win_shares(results: Iterable[Sequence[int]]) -> tuple[float, ...]:
    return tuple(map(fmean, zip(*(soft_wins(scores, _SOFTNESS) for scores in results), strict=True)))


def _shuffled(state: State, rng: Random) -> State:
    deck, contracts = (
        sorted(card.face for card in state.deck.cards),
        sorted(state.contracts, key=lambda c: c.face),
    )
    rng.shuffle(deck)
    rng.shuffle(contracts)
    cards = tuple(card._replace(face=face) for card, face in zip(state.deck.cards, deck, strict=True))
    return state._replace(
        order=RandomOrder(rng.getrandbits(64)),
        deck=state.deck._replace(cards=cards),
        contracts=tuple(contracts),
    )
