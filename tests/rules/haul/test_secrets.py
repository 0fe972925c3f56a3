import pickle
from random import Random

import pytest

from rules.haul import GAME as HAUL
from rules.haul.moves import Discard, Keep
from tests.rules.haul.positions import (
    MAIN_WAY,
    after,
    board,
    cards,
    contract_worth,
    ended,
    position,
    random_game,
    step,
    with_hand,
)

NAMES = ("Ada", "Ben", "Cy", "Di", "Ed")


def test_completing_a_contract_changes_nothing_for_the_others():
    completes = with_hand(board(MAIN_WAY[:2]), 0, cards=cards("timber timber"))
    does_not = with_hand(completes, 0, contracts=(contract_worth(18),))
    move = HAUL.parse(f"road {MAIN_WAY[2]} timber timber")
    for viewer in (None, 1):
        assert step(completes, 0, move, viewer) == step(does_not, 0, move, viewer)


def test_a_blind_draw_and_its_discard_are_seen_by_the_drawer_alone():
    one, other = position(deck="fuel grain grain timber"), position(deck="timber timber machinery fuel")
    one, other = after(one, "draw"), after(other, "draw")
    for viewer in (None, 1):
        assert step(one, 0, Discard("fuel"), viewer) == step(other, 0, Discard("timber"), viewer)
    assert HAUL.view(after(one, "discard fuel"), 0).face_down == ((0, "fuel"),)


@pytest.mark.parametrize(
    ("move", "told"), [(Keep(("c01", "c02")), "keep ? ?"), (Discard("fuel"), "discard ?")]
)
def test_secret_words_are_told_to_the_mover_alone(move, told):
    assert [HAUL.tell(move, 0, viewer) for viewer in (0, 1, None)] == [str(move), told, told]


def test_what_was_taken_from_the_market_is_known_until_it_may_have_been_paid():
    state = after(position(hand="timber", market="timber fuel grain grain"), "market fuel timber")
    assert HAUL.view(state, None).players[0].known == cards("fuel timber")
    state = after(state, "market grain grain", f"road {MAIN_WAY[0]} timber timber")
    assert HAUL.view(state, None).players[0].known == cards("fuel")


def test_the_hands_are_turned_over_at_the_end_and_not_before():
    state = board(MAIN_WAY)
    assert HAUL.view(state, None).hands == ()
    assert HAUL.view(ended(state), None).hands == state.hands


@pytest.mark.parametrize("players", HAUL.player_counts)
@pytest.mark.parametrize("prefer", [(), ("contracts",), ("draw",)])
def test_every_view_can_be_imagined_and_every_step_is_told_alike(players, prefer):
    rng = Random(0)
    for state, seat, move in random_game(players, players, prefer):
        public = HAUL.narrate(step(state, seat, move, None), NAMES)
        for viewer in (None, 0, 1):
            seen = step(state, seat, move, viewer)
            assert HAUL.view(HAUL.imagine(seen.after, rng), viewer) == seen.after
            assert HAUL.narrate(seen, NAMES) == public
    assert pickle.loads(pickle.dumps((state, seen))) == (state, seen)
