from dataclasses import replace

import pytest

from bots import ROSTERS
from bots.arena import Figures, Match, play_match
from bots.arena.figures import wilson
from bots.protocol import Mean, Share
from fairness import deal
from fairness.record import Result
from fairness.verifier import verify
from rules import GAMES
from tests.rules.playing import every_game

LARGEST = max(GAMES.values(), key=lambda game: game.player_counts[-1])


def test_each_deal_is_played_once_from_every_rotation():
    match = Match(LARGEST.name, ("hard", "easy", "random"), 6, "s")
    seeds, seatings = zip(*map(match.fixture, range(6)), strict=True)
    assert seeds[0] == seeds[1] == seeds[2] != seeds[3] == seeds[4] == seeds[5]
    assert [seating.index("hard") for seating in seatings] == [0, 2, 1, 0, 2, 1]


def test_alike_bots_get_a_new_deal_every_game_and_another_seed_gives_others():
    matches = [Match(LARGEST.name, ("easy", "easy"), 4, seed) for seed in "ab"]
    assert len({str(match.fixture(number)[0]) for match in matches for number in range(4)}) == 8


@every_game
def test_a_match_is_the_same_for_any_number_of_jobs(game):
    match = Match(game.name, ("normal", "easy"), 3, "repeat", effort=0.003)
    alone, shared = ([(played.record, played.tally) for played in play_match(match, jobs)] for jobs in (1, 2))
    assert alone == shared


@every_game
def test_a_game_comes_with_a_true_record_and_its_start_seat(game):
    for played in play_match(Match(game.name, ("random", "easy"), 4, "s"), jobs=1):
        assert verify(played.record).verdict == "verified"
        assert tuple(seat.bot for seat in played.record.seats) == played.bots
        assert played.start_seat in game.waiting(deal(played.record.seed))
        assert sum(thinking.samples for thinking in played.thinking) == len(played.record.moves)


@every_game
def test_a_bot_that_breaks_the_rules_stops_the_match(game, monkeypatch):
    monkeypatch.setitem(ROSTERS, game.name, replace(ROSTERS[game.name], bots={"cheat": lambda *_: "win"}))
    with pytest.raises(RuntimeError, match="“cheat” chose the illegal move “win”"):
        Match(game.name, ("cheat", "random"), 1, "s").play(0)


def test_figures_follow_bots_and_turn_order_and_split_a_shared_win():
    match = Match(LARGEST.name, ("easy", "random", "random"), 2, "s")
    ending = next(iter(LARGEST.endings))
    first = replace(
        match.play(0),
        start_seat=2,
        result=Result(scores=[9, 1, 2], winners=[0], ending=ending),
        thinking=(Mean(1.0, 10), Mean(0, 10), Mean(0, 10)),
        tally={"kept": Share(1, 4), "turns": Mean(10, 1), "never": Share(0, 0)},
    )
    second = replace(
        first,
        bots=("random", "random", "easy"),
        start_seat=0,
        result=Result(scores=[5, 0, 5], winners=[0, 2], ending=ending),
        tally={"kept": Share(2, 2), "turns": Mean(20, 2)},
    )
    figures = Figures(match)
    figures.add(first)
    figures.add(second)
    summary = figures.summary()
    easy, random = summary["bots"].values()
    assert (easy["wins"]["rate"], easy["mean_score"], easy["cpu_seconds_per_move"]) == (0.75, 7, 0.05)
    assert (random["wins"]["rate"], random["mean_score"], random["seats"]) == (0.25, 2, 2)
    assert {at: wins["hits"] for at, wins in summary["positions"].items()} == {
        "1st": 0.5,
        "2nd": 1,
        "3rd": 0.5,
    }
    assert summary["endings"][ending]["rate"] == 1
    balance = summary["balance"]
    assert (balance["kept"]["rate"], balance["turns"]["mean"], balance["never"]["rate"]) == (0.5, 10, None)


@pytest.mark.parametrize(
    ("share", "interval"),
    [(Share(50, 100), (0.4038, 0.5962)), (Share(0, 10), (0, 0.2775)), (Share(10, 10), (0.7225, 1))],
)
def test_intervals_are_wilsons(share, interval):
    assert wilson(share) == pytest.approx(interval, abs=1e-4)
