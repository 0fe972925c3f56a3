import pickle
from dataclasses import replace
from functools import partial

import pytest

from bots import ROSTERS
from bots.review import (
    SUSPECTS,
    TurningPoint,
    chart,
    examine,
    stretches,
    suspects,
    turning_points,
)
from fairness.record import SeatEntry
from tests.rules.playing import every_game, random_game, random_record


def a_choice_of(game, seat):
    """The index of a move in mid-game for which the seat had several others."""
    played = random_game(game)
    return next(
        index
        for index, (mover, _) in enumerate(played.moves)
        if index > 15 and mover == seat and len(game.moves(played.states[index], seat)) > 2
    )


def falling_for(seat, index, record):
    after = (0.1, 0.9) if seat == 0 else (0.9, 0.1)
    return [(0.5, 0.5)] * (index + 1) + [after] * (len(record.moves) - index)


def weigh_with(monkeypatch, game, *gains):
    """Makes each weighing in turn put one other move so far ahead. Returns the views that it was given."""
    views, gains = [], iter(gains)

    def weigh(view, move, rng, budget):
        views.append(view)
        return {move: 0.3, next(other for other in view.moves if other != move): 0.3 + next(gains)}

    monkeypatch.setitem(ROSTERS, game.name, replace(ROSTERS[game.name], weigh=weigh))
    return views


@every_game
def test_the_stretches_cover_every_position_once(game):
    record = random_record(game)
    assert [at for stretch in stretches(record) for at in stretch] == list(range(len(record.moves) + 1))


@every_game
def test_the_chart_ends_with_the_winner_and_is_the_same_however_it_is_cut(game):
    record = random_record(game)
    end = len(record.moves)
    points = pickle.loads(pickle.dumps(partial(chart, record, range(end - 3, end + 1))))()
    assert points[1:] == chart(record, range(end - 2, end + 1))
    assert all(sum(point) == pytest.approx(1) and min(point) >= 0 for point in points)
    assert [seat for seat, chance in enumerate(points[-1]) if chance] == record.result.winners


@every_game
def test_the_move_after_which_chances_fell_is_a_suspect(game):
    record, index = random_record(game), a_choice_of(game, 1)
    found = suspects(record, falling_for(1, index, record))
    assert index in found
    assert len(found) == SUSPECTS
    assert index not in suspects(record, falling_for(0, index, record))


@every_game
def test_bots_are_suspected_only_when_no_person_played(game):
    record, index = random_record(game), a_choice_of(game, 1)
    chances, bot = falling_for(1, index, record), SeatEntry(name="Clover", bot="easy")
    with_a_person = record.model_copy(update={"seats": [record.seats[0], bot]})
    assert {record.moves[at].seat for at in suspects(with_a_person, chances)} == {0}
    assert index in suspects(record.model_copy(update={"seats": [bot, bot]}), chances)


@every_game
def test_a_game_closed_before_any_move_has_one_point_and_no_suspects(game):
    record = random_record(game).model_copy(update={"moves": [], "result": None})
    (stretch,) = stretches(record)
    assert suspects(record, chart(record, stretch)) == []


@every_game
def test_a_move_is_judged_from_the_movers_view_by_a_second_weighing(game, monkeypatch):
    index = a_choice_of(game, 0)
    views = weigh_with(monkeypatch, game, 0.5, 0.2)
    point = examine(random_record(game), index)
    assert views == [game.view(random_game(game).states[index], 0)] * 2
    assert (point.index, point.seat, point.cost) == (index, 0, pytest.approx(0.2))
    assert point.played == random_record(game).moves[index].move != point.better


@every_game
@pytest.mark.parametrize("gains", [(-0.1,), (0.01,), (0.3, 0.01)])
def test_a_gap_that_is_small_or_does_not_repeat_is_no_turning_point(game, gains, monkeypatch):
    weigh_with(monkeypatch, game, *gains)
    assert examine(random_record(game), a_choice_of(game, 0)) is None


@every_game
def test_the_real_coach_finds_a_better_move_in_random_play(game):
    played, record = random_game(game), random_record(game)
    point = next(filter(None, (examine(record, index, effort=0.02) for index in range(len(record.moves)))))
    assert game.parse(point.better) in game.moves(played.states[point.index], point.seat)
    assert point.reason
    assert pickle.loads(pickle.dumps(point)) == examine(record, point.index, effort=0.02)


def test_the_costliest_few_are_kept_in_playing_order():
    costs = [0.3, 0.1, 0.5, 0.05, 0.2, 0.4]
    found = [TurningPoint(index, 0, "a", "b", "why", 0.0, cost) for index, cost in enumerate(costs)]
    kept = turning_points([None, *reversed(found)])
    assert [point.cost for point in kept] == [0.3, 0.5, 0.2, 0.4]
