"""Tic-tac-3's one player, at every level."""

from rules.tic_tac_3 import GAME, SEATS, has_line, marks

from bots.protocol import Advice, Adviser, Grader, Mean, Roster


def wins(view, move):
    return has_line((*marks(view, view.seat), move.removeprefix("mark ")))


def greedy(view, rng, budget):
    return rng.choice([move for move in view.moves if wins(view, move)] or view.moves)


def chances(state, rng):
    winners = outcome.winners if (outcome := GAME.outcome(state)) else SEATS
    return tuple((seat in winners) / len(winners) for seat in SEATS)


def word(view, advice):
    return "It makes a line." if wins(view, advice.move) else "It is as good as the other."


def weigh(view, move, rng, budget):
    return {each: 100 if wins(view, each) else 50 for each in view.moves}


ROSTER = Roster(
    bots=dict.fromkeys(("beginner", "easy", "casual", "normal", "hard", "expert"), greedy),
    adviser=Adviser(
        advise=lambda view, rng, budget: Advice(greedy(view, rng, budget)),
        explain=lambda view, move: Advice(move),
        word=word,
    ),
    grader=Grader(unit="wins", slip=5, weigh=weigh),
    chances=chances,
    tally=lambda states, moves: {"squares": Mean(len(states[0].pile), 1)},
)
