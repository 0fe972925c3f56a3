from random import Random

import pytest

from bots.bounds import ROSTER
from bots.protocol import Budget, Share
from rules.bounds import GAME as BOUNDS
from tests.rules.bounds.positions import FIVE_MARKS, drafted, game, position, town

THREATENED = position(
    "rose-window", "clock-loft", own=town("church-tower", "tithe-barn"), rival=town(*FIVE_MARKS), season=2
)


def test_chances_add_up_and_end_with_the_result():
    states = [after for _, _, after in game(4)]
    for state in states[::5]:
        chances = ROSTER.chances(state, Random(0))
        assert sum(chances) == pytest.approx(1) and min(chances) >= 0
    (winner,) = BOUNDS.outcome(states[-1]).winners
    assert ROSTER.chances(states[-1], Random(0))[winner] == 1


def test_chances_do_not_depend_on_the_order_of_the_piles():
    state = drafted()
    other = BOUNDS.imagine(BOUNDS.view(state, None), Random(1))
    assert ROSTER.chances(state, Random(0)) == ROSTER.chances(other, Random(0))


def test_a_blunder_weighs_less_than_the_move_that_was_needed():
    blunder = BOUNDS.parse("build rose-window")
    weights = ROSTER.grader.weigh(BOUNDS.view(THREATENED, 0), blunder, Random(0), Budget(0.02))
    assert weights[blunder] == 0
    assert max(weights, key=weights.get).target == "clock-loft"


def test_a_tally_credits_holders_and_counts_each_card_taken():
    steps = list(game(4))
    states = [steps[0][0], *(after for _, _, after in steps)]
    figures = ROSTER.tally(states, [(before.board.mover, move) for before, move, _ in steps])
    (winner,) = BOUNDS.outcome(states[-1]).winners
    for seat, holder in enumerate(states[6].board.towns):
        assert [figures[f"marvel's holder wins: {m}"] for m in holder.unraised] == [
            Share(seat == winner, 1)
        ] * 4
    for _, move, _ in steps:
        if move.verb in ("build", "raise"):
            assert figures[f"built when taken: {move.target}"] == Share(move.verb == "build", 1)
