from random import Random

import pytest

from bots.haul import ROSTER
from bots.protocol import Mean, Share
from rules.haul import GAME as HAUL
from rules.haul.moves import DrawContracts, Keep
from rules.protocol import RandomOrder
from tests.rules.haul.positions import (
    BOLTVILLE_RUN,
    MAIN_WAY,
    board,
    cards,
    ended,
    random_game,
    roads,
    with_hand,
    with_player,
)

LONG_ROAD = roads("saddleback", "heron-bay")
NEARLY_THERE = with_hand(board(MAIN_WAY[:2], LONG_ROAD), 0, cards=cards("machinery machinery timber"))
DELIVER = HAUL.parse(f"road {MAIN_WAY[2]} machinery machinery")


def test_at_the_end_the_chances_are_the_result():
    assert ROSTER.chances(ended(board(MAIN_WAY, (), ())), Random(0)) == (1, 0, 0)
    assert ROSTER.chances(ended(board(contracts=())), Random(0)) == (0.5, 0.5)


def test_chances_add_up_and_do_not_know_the_order_of_the_piles():
    state, _, _ = list(random_game(3, 1))[60]
    faces = [card.face for card in reversed(state.deck.cards)]
    deck = tuple(card._replace(face=face) for card, face in zip(state.deck.cards, faces, strict=True))
    other = state._replace(
        order=RandomOrder(9), deck=state.deck._replace(cards=deck), contracts=state.contracts[::-1]
    )
    chances = ROSTER.chances(state, Random(0))
    assert sum(chances) == pytest.approx(1)
    assert chances == ROSTER.chances(other, Random(0))


def test_a_game_is_tallied():
    end = with_player(
        board(MAIN_WAY[:2], MAIN_WAY[2:], contracts=(BOLTVILLE_RUN, "c50")), 1, depots=("anvil",)
    )
    moves = [(0, DrawContracts()), (0, Keep(("c50",))), (1, DELIVER)]
    figures = ROSTER.tally([ended(end)], moves)
    assert figures["turns each"] == Mean(2, 2)
    assert figures["contracts delivered"] == figures["players with a depot"] == Share(1, 2)
    assert figures["deliveries with a toll"] == Share(1, 1)
