from hashlib import sha256
from itertools import combinations
from random import Random

import pytest

from bots import bots_of, choose
from bots.protocol import Budget
from fairness import deal
from fairness.piles import SeedOrder
from fairness.reading import read_pasted
from fairness.verifier import verify
from rules import editions_of
from rules.haul import EDITIONS
from rules.haul import GAME as HAUL
from rules.haul.moves import BuildRoad
from rules.haul.prospects import prospect
from tests.rules.haul.positions import (
    BOLTVILLE_RUN,
    MAIN_WAY,
    board,
    cards,
    offered,
    refused,
    with_hand,
)
from tests.support.haul_maps import VALLEY

DELTA, DELTA_GAME = EDITIONS[4], editions_of("haul")[4]
SEED = f"haul-4-3-{'5a' * 32}"


def reached(edition, flood):
    """The places that can be reached from the first."""
    found = [next(iter(edition.places))]
    for place in found:
        found += [to for road, to in edition.exits[place] if road not in flood and to not in found]
    return found


def cutting_flood(edition, count):
    """A draw of so many roads that cuts a place off, if there is one."""
    floods = combinations(edition.content.floods.roads if count else (), count)
    return next((flood for flood in floods if len(reached(edition, flood)) < len(edition.places)), None)


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=repr)
def test_no_flood_cuts_a_place_off(edition):
    floods = edition.content.floods
    assert cutting_flood(edition, floods.count if floods else 0) is None


def test_a_greater_flood_would_cut_the_delta():
    assert cutting_flood(DELTA, len(DELTA.content.floods.roads) - 3)


def test_the_top_of_the_floods_pile_is_washed_out_for_all_to_see():
    floods = DELTA.content.floods
    pile = sorted(floods.roads, key=lambda road: sha256(f"floods/{road}/{SEED}".encode()).hexdigest())
    assert list(verify(read_pasted(SEED).subject).piles["floods"]) == pile
    for viewer in (None, 0, 1, 2):
        view = HAUL.view(deal(SEED), viewer)
        assert list(view.washed_out) == pile[: floods.count]
        assert [card.face for card in view.seen if card.pile == "floods"] == pile[: floods.count]


def test_a_map_without_floods_has_no_such_pile():
    order = SeedOrder(f"haul-2-2-{'5a' * 32}")
    assert editions_of("haul")[2].start(2, order).washed_out == ()
    assert "floods" not in order.piles


def test_a_washed_out_road_cannot_be_built():
    state, move = with_hand(board(), 0, cards=cards("timber timber")), f"road {MAIN_WAY[0]} timber timber"
    flooded = state._replace(washed_out=MAIN_WAY[:1])
    assert set(offered(state)) - set(offered(flooded)) == {move}
    assert refused(flooded, move) == "That road is washed out."


def test_a_way_goes_round_a_flood():
    def way_in(state):
        return prospect(HAUL.view(state, 0), 0, BOLTVILLE_RUN).way

    road = way_in(board())[1]
    way_round = way_in(board()._replace(washed_out=(road,)))
    assert way_round
    assert road not in way_round


@pytest.mark.parametrize("bot", bots_of("haul"))
def test_no_bot_reaches_for_a_long_road_that_is_washed_out(bot):
    longest = tuple(road.id for road in VALLEY.roads.values() if road.length == 4)
    state = with_hand(board(), 0, cards=cards("timber " * 4))
    view = HAUL.view(state._replace(washed_out=longest, first=1, ending="trucks"), 0)
    assert any(isinstance(move, BuildRoad) for move in view.moves)
    assert choose("haul", bot, view, Random(0), Budget(0.002)) in view.moves
