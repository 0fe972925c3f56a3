"""The fast game against the rules, the planner, and its training."""

from dataclasses import replace
from random import Random

import pytest

from bots.haul.engine.game import FastGame
from bots.haul.engine.indexed_map import members
from bots.haul.engine.moves import make, move_of
from bots.haul.engine.planner import Planner
from bots.haul.engine.routes import Router
from bots.haul.engine.weights import Weights, trained
from bots.training import haul as training
from bots.workers import WorkerPool
from fairness.piles import SeedOrder
from rules.haul import EDITIONS
from rules.haul import GAME as HAUL
from rules.haul.deal import start
from rules.haul.scoring import final_count
from tests.rules.haul.positions import (
    MAIN_WAY,
    board,
    cards,
    ended,
    opening,
    random_game,
    with_hand,
    with_player,
)
from tests.support.haul_maps import VALLEY

every_map = pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)


def comparable(game):
    """Without the orders that play no part."""
    game = game.copy()
    game.built.sort()
    for seat in game.seats:
        seat.pieces = tuple(sorted(seat.pieces))
    return game


@every_map
@pytest.mark.parametrize("games", [4, pytest.param(400, marks=pytest.mark.slow)])
def test_the_fast_game_keeps_step_with_the_rules_and_its_player_offers_only_legal_moves(edition, games):
    for number in range(games):
        rng, counts = Random(number), edition.player_counts
        state = start(edition, counts[number % len(counts)], SeedOrder(str(number)))
        game, recklessness = FastGame.of(state), rng.choice((0, 0.3, 1))
        players = [Planner(seat, Router(game, trained(edition))) for seat in range(len(game.seats))]
        while waiting := HAUL.waiting(state):
            assert (game.turn, game.is_over) == (waiting[0], False)
            legal = HAUL.moves(state, game.turn)
            options = {move_of(game, each): each[0] for each in players[game.turn].options(game)}
            assert set(options) <= set(legal)
            move = rng.choice(legal) if rng.random() < recklessness else max(options, key=options.get)
            state = HAUL.play(state, game.turn, move)
            make(game, move)
            if state.phase == "action":
                assert comparable(game) == comparable(FastGame.of(state))
        result = HAUL.outcome(state)
        assert game.is_over
        assert game.scores() == result.scores


@every_map
def test_every_seats_score_is_the_rules_own_where_several_rivals_could_be_paid_the_toll(edition):
    ties = 0
    for number in range(30):
        rng, players = Random(number), edition.player_counts[-1]
        state = start(edition, players, SeedOrder(str(number)))
        standing = [road for road in edition.roads if road not in state.washed_out]
        rng.shuffle(standing)
        for seat, hand in enumerate(state.hands):
            state = with_player(state, seat, roads=tuple(standing[seat::players]))
            state = with_hand(state, seat, contracts=hand.offered, offered=())
        game = FastGame.of(ended(state))
        assert game.scores() == HAUL.outcome(ended(state)).scores
        ties += game.scores() != game.scores(any_tolls=True)
    assert ties


def planned(state):
    """The ids of the roads that seat 0 means to build, and its route."""
    game = FastGame.of(state)
    route = Planner(0, Router(game, trained(VALLEY)), is_thorough=True).route(game)
    return {game.map.road_ids[road] for road in members(route.roads)}, route


def test_a_plan_pays_a_toll_when_it_has_no_trucks_for_a_way_round():
    state = with_player(board(MAIN_WAY[:1], MAIN_WAY[1:2]), 0, trucks=2)
    assert planned(with_hand(state, 0, cards=cards("machinery machinery")))[0] == {MAIN_WAY[2]}


def test_a_plan_gives_up_a_contract_that_is_cut_off():
    roads, route = planned(board((), VALLEY.roads))
    assert (roads, route.points) == (set(), 0)


def test_a_plan_goes_round_a_flood():
    road = min(planned(board())[0])
    way_round, _ = planned(board()._replace(washed_out=(road,)))
    assert way_round and road not in way_round


def test_a_plan_delivers_what_it_counts_on():
    for key in range(10):
        state = opening(2, key)
        state = with_hand(state, 0, contracts=state.hands[0].offered, offered=())._replace(phase="action")
        roads, route = planned(state)
        count = final_count(ended(with_player(state, 0, roads=tuple(roads))))
        assert VALLEY.trucks_for(roads) <= state.players[0].trucks
        assert sum(VALLEY.contracts[each.contract].points for each in count.deliveries[0]) >= route.points > 0


@pytest.mark.parametrize("is_thorough", [False, True])
def test_the_planner_reads_nothing_that_its_seat_cannot_see(is_thorough):
    for state, seat, _ in list(random_game(3, 2))[::3]:
        true, imagined = FastGame.of(state), FastGame.imagined(HAUL.view(state, seat), Random(0))
        true.turn = seat
        one, other = (
            Planner(seat, Router(game, trained(VALLEY)), is_thorough=is_thorough).options(game)
            for game in (true, imagined)
        )
        assert one == other


@every_map
def test_every_map_has_weights_of_its_own(edition):
    assert trained(edition) not in [
        Weights(),
        *(trained(each) for each in EDITIONS.values() if each != edition),
    ]


def test_a_map_with_no_weights_is_played_with_the_defaults():
    new_map = replace(EDITIONS[2], content=EDITIONS[2].content.model_copy(update={"edition": 99}))
    assert trained(new_map) == Weights()


def test_training_gives_the_same_weights_with_any_number_of_jobs():
    with WorkerPool(1) as one, WorkerPool(2) as two:
        first, second = (training.train(EDITIONS[3], 1, pool) for pool in (one, two))
    assert first == second != Weights()
