from random import Random

import pytest

from bots import choose
from bots.arena import Match
from bots.protocol import Budget
from rules.haul import EDITIONS
from rules.haul import GAME as HAUL
from rules.haul.deal import start
from rules.haul.moves import BuildRoad, OpenDepot
from rules.haul.state import faces, road_owners
from rules.haul.ways import Network
from rules.protocol import RandomOrder, sightings
from tests.rules.haul.positions import (
    BOLTVILLE_RUN,
    MAIN_WAY,
    board,
    cards,
    opening,
    roads,
    with_hand,
    with_player,
)
from tests.support.haul_maps import VALLEY

QUICK = Budget(effort=0.01)
planning_bots = pytest.mark.parametrize("level", ["normal", "hard", "expert"])


def move_of(level, state):
    return choose("haul", level, HAUL.view(state, 0), Random(0), QUICK)


def last_turn(state):
    return state._replace(first=1, ending="trucks")


def played(*levels, key):
    state, rng = opening(len(levels), key), Random(key)
    while waiting := HAUL.waiting(state):
        seat = waiting[0]
        state = HAUL.play(state, seat, choose("haul", levels[seat], HAUL.view(state, seat), rng, QUICK))
    return state


@planning_bots
def test_the_last_turn_delivers_a_contract_before_a_longer_road(level):
    state = with_hand(board(MAIN_WAY[:2]), 0, cards=cards("machinery machinery fuel fuel fuel"))
    state = last_turn(state)._replace(contracts=())
    assert move_of(level, state) == BuildRoad(MAIN_WAY[2], ("machinery", "machinery"))


@planning_bots
def test_the_last_turn_opens_a_depot_on_a_delivered_contract(level):
    state = last_turn(with_hand(board(MAIN_WAY), 0, cards=cards("timber")))
    assert move_of(level, state) == OpenDepot("pinecrest")


@planning_bots
def test_of_two_late_contracts_it_keeps_the_one_already_delivered(level):
    offer = sightings("contracts", (BOLTVILLE_RUN, "c50"))
    state = with_hand(board(MAIN_WAY, contracts=()), 0, offered=faces(offer), seen=offer)
    assert move_of(level, last_turn(state)._replace(phase="keep")).contracts == (BOLTVILLE_RUN,)


def one_road_short(edition, key):
    """A half-built map, on which seat 0's one contract is rich and lacks a road of two trucks.

    Its hand pays for that road, or for a longer one. The rival has four trucks left.
    """
    rng, state = Random(key), start(edition, 2, RandomOrder(key))
    free = [road for road in edition.roads if road not in state.washed_out]
    rng.shuffle(free)
    for seat, trucks in enumerate((8, 4)):
        built = tuple(free.pop() for _ in range(len(edition.roads) // 5))
        state = with_hand(with_player(state, seat, roads=built, trucks=trucks), seat, offered=(), seen=())
    for terms in sorted(edition.contracts.values(), key=lambda each: -each.points):
        for road in free:
            if edition.roads[road].length == 2 and joins(state, terms, road) and not joins(state, terms):
                others = [each for each in edition.contracts if each != terms.id]
                held, *pile = sightings("contracts", [terms.id, *others])
                hand = cards(f"{edition.pays_for[road][0]} " * 4)
                state = with_hand(state, 0, cards=hand, contracts=(terms.id,), seen=(held,))
                return state._replace(first=1, turn=0, phase="action", contracts=tuple(pile)), terms
    return None


def joins(state, terms, *more):
    network = Network(state.edition, 0, road_owners(state.players) | dict.fromkeys(more, 0))
    return bool(network.toll_choices(terms.towns))


@pytest.mark.parametrize(
    ("level", "turns"), [("normal", 1), ("normal", 2), ("hard", 1), ("hard", 2), ("expert", 1), ("expert", 3)]
)
def test_a_rich_contract_is_not_abandoned_for_want_of_one_short_road(level, turns):
    """`expert` may take a longer way that scores more, so it gets the turns that it can expect."""
    positions = [one_road_short(EDITIONS[edition], key) for edition in (2, 4) for key in range(6)]
    rich = [(state, terms) for state, terms in filter(None, positions) if terms.points >= 15]
    assert len(rich) >= 10
    for state, terms in rich:
        for left in range(turns, 0, -1):
            state = state._replace(turn=0, phase="action", ending="trucks" if left == 1 else None)
            while HAUL.waiting(state) == (0,):
                state = HAUL.play(state, 0, move_of(level, state))
        assert joins(state, terms)


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("edition", [2, 4])
def test_where_contracts_are_rich_it_draws_more_in_most_games(level, edition):
    match = Match("haul", (level, level), 6, "drawing", edition=edition)
    drawers = [match.play(number).tally["players who draw contracts"].hits for number in range(match.games)]
    assert sum(drawers) > match.games


def test_the_hoarder_takes_the_longest_road_over_its_contract():
    state = with_hand(board(roads("pinecrest", "saw-fork", "cedar-gap")), 0, cards=cards("timber " * 4))
    assert VALLEY.roads[move_of("hoarder", state).road].length == 4


def test_easy_keeps_to_its_first_two_contracts():
    assert [len(hand.contracts) for hand in played("easy", "easy", "easy", key=1).hands] == [2, 2, 2]


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy"), ("hard", "hoarder")])
def test_the_better_bot_scores_more_over_a_few_games(better, worse):
    scores = [HAUL.outcome(played(better, worse, key=key)).scores for key in range(10)]
    assert sum(mine - theirs for mine, theirs in scores) > 50
