from random import Random

import pytest

from bots import choose
from bots.bounds.engine.arrays.boards import Boards
from bots.bounds.engine.feature_mapping import feature_mapping
from bots.bounds.engine.features import features
from bots.protocol import Budget
from rules.bounds import GAME as BOUNDS
from rules.bounds import game_of
from rules.protocol import RandomOrder
from tests.rules.bounds.positions import FIRST, game
from tests.support.bounds_cards import second_content, second_edition


@pytest.fixture(scope="module")
def second(tmp_path_factory):
    return second_edition(tmp_path_factory.mktemp("editions"))


def test_the_net_knows_each_thing_that_it_was_trained_on_as_itself():
    named = (*FIRST.marvels, *FIRST.insights, *FIRST.piles["moot-halls"])
    assert {id: like for id, like in feature_mapping(FIRST).items() if like} == {id: id for id in named}


def test_a_new_marvel_is_read_as_the_one_that_does_the_same_whatever_its_id(second):
    assert second.box_opener != FIRST.box_opener
    assert feature_mapping(second)[second.box_opener] == FIRST.box_opener


def test_normal_beats_a_beginner_with_cards_that_it_has_never_seen(second):
    wins = 0
    for seed in range(6):
        state, rng = game_of(second).start(2, RandomOrder(seed)), Random(seed)
        while BOUNDS.waiting(state):
            seat = state.board.mover
            bot = "normal" if seat == seed % 2 else "beginner"
            state = BOUNDS.play(state, seat, choose("bounds", bot, BOUNDS.view(state, seat), rng, Budget()))
        wins += BOUNDS.outcome(state).winners == (seed % 2,)
    assert wins >= 5


def test_numbers_too_large_for_the_nets_inputs_are_capped(tmp_path):
    content = second_content()
    for card in content["cards"]:
        card["effects"].append({"do": "points", "amount": 200})
    for marvel in content["marvels"]:
        marvel["cost"] = {"coins": 300}
    boards = [state.board for state, _, _ in game(0, game_of(second_edition(tmp_path, content)))]
    inputs, margins = features(Boards.of(boards)), 3
    assert (inputs[margins:].min(), inputs.max()) == (0, 127)
