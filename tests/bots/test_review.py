import pickle
from functools import partial

import pytest

from bots.review import chart, stretches
from tests.rules.playing import every_game, random_record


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
def test_a_game_closed_before_any_move_has_one_point(game):
    record = random_record(game).model_copy(update={"moves": [], "result": None})
    (stretch,) = stretches(record)
    assert len(chart(record, stretch)) == 1
