import time
from random import Random

import pytest

from bots import bots_of, choose
from bots.bounds.engine.value import glance
from bots.protocol import Budget
from rules.bounds import GAME as BOUNDS
from rules.bounds.scoring import points
from rules.bounds.state import NO_FACES
from rules.protocol import RandomOrder
from tests.rules.bounds.positions import FIVE_MARKS, drafted, game, legal, play, position, town

QUICK = Budget(0.01)


def choice(bot, state, seed=0, budget=QUICK):
    return str(choose("bounds", bot, BOUNDS.view(state, state.board.mover), Random(seed), budget))


@pytest.mark.parametrize("bot", bots_of("bounds"))
def test_a_choice_is_legal_and_does_not_change_with_what_the_bot_cannot_see(bot):
    rng = Random(0)
    for state, _, _ in game(1):
        other = BOUNDS.imagine(BOUNDS.view(state, state.board.mover), rng)
        move = choice(bot, state, budget=Budget(0.002))
        assert other.year != state.year
        assert move == choice(bot, other, budget=Budget(0.002))
        play(state, move)


@pytest.mark.parametrize("bot", ["casual", "normal", "hard", "expert"])
class TestSuddenWins:
    def test_it_takes_the_sixth_mark(self, bot):
        state = position("rose-window", "clock-loft", own=town(*FIVE_MARKS), season=2)
        assert choice(bot, state) == "build clock-loft"

    def test_it_pushes_the_stone_home(self, bot):
        assert choice(bot, position("rose-window", "yeomanry", stone=7, season=2)) == "build yeomanry"

    def test_it_finds_a_win_through_the_sold_pile(self, bot):
        own = town(*FIVE_MARKS, unraised=["drowned-bell"])
        state = position("rose-window", own=own, sold=("dovecote", "clock-loft"), season=2)
        for _ in range(2):
            state = play(state, choice(bot, state))
        assert BOUNDS.outcome(state).ending == "lore"

    def test_it_takes_away_the_rivals_sixth_mark(self, bot):
        state = position("rose-window", "clock-loft", rival=town(*FIVE_MARKS), season=2)
        assert all("clock-loft" in choice(bot, state, seed) for seed in range(5))

    def test_it_takes_away_the_watch_that_would_reach_its_gate(self, bot):
        state = position("rose-window", "gatehouse", stone=-6, season=2)
        assert all("gatehouse" in choice(bot, state, seed) for seed in range(5))

    def test_it_does_not_uncover_the_rivals_win(self, bot):
        # In Leaf-fall slot 2 lies on slot 0 alone, and slot 4 on slot 1 alone.
        cards = ("clock-loft", "dovecote", "rose-window", "maypole", "bonfire-field")
        state = position(rival=town(*FIVE_MARKS), season=2, left=0b10111, faces=cards + NO_FACES[5:])
        assert all("rose-window" not in choice(bot, state, seed) for seed in range(5))


def test_a_search_answers_from_its_first_look_when_its_deadline_has_passed(monkeypatch):
    state, judged = drafted(), []

    def counting(boards):
        judged.extend(boards.each)
        assert len(judged) <= len(legal(state)), "It searched on after the deadline."
        return glance(boards)

    monkeypatch.setattr("bots.bounds.engine.search.glance", counting)
    assert choice("expert", state, budget=Budget(1e9, time.monotonic())) in legal(state)
    assert len(judged) == len(legal(state))


def test_a_beginner_grabs_points_that_a_sound_player_leaves():
    early = [state for seed in range(2) for state, _, _ in game(seed) if state.board.season < 2]

    def points_after(bot):
        return sum(points(play(state, choice(bot, state)).board, state.board.mover) for state in early)

    assert points_after("beginner") > points_after("normal")


def test_the_weakest_levels_miss_a_threat_but_take_a_win():
    threatened = position("rose-window", "clock-loft", rival=town(*FIVE_MARKS), season=2)
    assert choice("beginner", threatened) == "build rose-window"
    winning = position("rose-window", "clock-loft", own=town(*FIVE_MARKS), season=2)
    assert choice("beginner", winning) == choice("easy", winning) == "build clock-loft"


def test_the_rushers_rush():
    state = position("rose-window", "orrery", "yeomanry")
    assert [choice(bot, state) for bot in ("lore-rusher", "banner-rusher")] == [
        "build orrery",
        "build yeomanry",
    ]


@pytest.mark.parametrize(("stronger", "weaker"), [("normal", "beginner"), ("beginner", "random")])
def test_a_level_beats_one_well_below(stronger, weaker):
    wins = 0
    for seed in range(6):
        state, seat = BOUNDS.start(2, RandomOrder(seed)), seed % 2
        while BOUNDS.waiting(state):
            state = play(
                state, choice(stronger if state.board.mover == seat else weaker, state, len(state.seen))
            )
        wins += BOUNDS.outcome(state).winners == (seat,)
    assert wins >= 5
