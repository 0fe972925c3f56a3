from itertools import product

import pytest

from rules.haul import GAME as HAUL
from rules.haul.closing import is_end_near, may_be_last_turn
from rules.haul.moves import DrawCards, DrawContracts
from tests.rules.haul.positions import cards, position, random_game, with_hand, with_player


@pytest.mark.parametrize(("short", "warned"), [(0, False), (1, True), (2, True)])
def test_only_those_still_to_play_in_the_round_can_make_this_turn_the_last(short, warned):
    state = with_hand(position(3), 1, cards=cards("fuel " * 4))._replace(turn=1)
    assert not is_end_near(HAUL.view(state, 1))
    view = HAUL.view(with_player(state, short, trucks=4), 1)
    assert is_end_near(view)
    assert may_be_last_turn(view) == warned


def test_a_player_who_lacks_the_cards_or_a_road_to_fit_cannot_end_it():
    state = with_player(position(2), 1, trucks=4)
    assert may_be_last_turn(HAUL.view(state, 0))
    assert not may_be_last_turn(HAUL.view(with_hand(state, 1, cards=cards("fuel fuel fuel")), 0))
    longest = tuple(road.id for road in state.edition.roads.values() if road.length == 4)
    assert not may_be_last_turn(HAUL.view(with_player(state, 0, roads=longest), 0))


@pytest.mark.parametrize("prefer", [("road",), ("draw",)])
@pytest.mark.parametrize("players", [2, 3, 5])
def test_nobody_takes_their_last_turn_unwarned(players, prefer):
    turns = {seat: state for state, seat, _ in random_game(players, 1, prefer) if state.phase == "action"}
    for seat, state in turns.items():
        view = HAUL.view(state, seat)
        assert view.last_round or may_be_last_turn(view)


def can_set_off_the_end(state):
    """Whether any run of draws and takes in the rest of the round uses the deck up."""
    seat = state.turn
    for move in HAUL.moves(state, seat):
        if str(move).startswith(("draw", "discard", "market")):
            after = HAUL.play(state, seat, move)
            is_same_round = after.phase == "discard" or after.turn != after.first
            if after.ending or (is_same_round and can_set_off_the_end(after)):
                return True
    return False


@pytest.mark.parametrize("has_drawn", [False, True])
@pytest.mark.parametrize(("run_outs", "discards"), [(1, 0), (0, 0), (0, 1), (0, 3)])
def test_the_deck_is_warned_of_just_when_the_rest_of_the_round_could_use_it_up(run_outs, discards, has_drawn):
    for turn, size in product(range(3), range(1, 14)):
        state = position(3, deck="fuel " * size, market="fuel fuel fuel fuel", run_outs=run_outs)
        state = state._replace(turn=turn, deck=state.deck._replace(paid=cards("fuel " * discards)))
        if has_drawn:
            state = HAUL.play(state, turn, DrawCards())
        if not state.ending:
            assert may_be_last_turn(HAUL.view(state, turn)) == can_set_off_the_end(state), (turn, size)


@pytest.mark.parametrize("draw", [DrawCards(), DrawContracts()])
def test_a_player_who_has_drawn_cannot_lay_their_last_truck_in_this_round(draw):
    state = with_player(position(2, hand="fuel fuel"), 0, trucks=2)
    assert may_be_last_turn(HAUL.view(state, 0))
    assert not may_be_last_turn(HAUL.view(HAUL.play(state, 0, draw), 0))


def test_cards_that_are_known_not_to_match_cannot_end_it():
    mixed = cards("fuel grain timber")
    state = with_hand(with_player(position(2), 1, trucks=3), 1, cards=mixed)
    assert may_be_last_turn(HAUL.view(state, 0))
    assert not may_be_last_turn(HAUL.view(with_player(state, 1, known=mixed), 0))
    assert not may_be_last_turn(HAUL.view(state._replace(turn=1), 1))
