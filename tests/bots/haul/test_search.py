"""How `expert` weighs its planner against its playouts, and what its planner sees in the last turns."""

from random import Random

import pytest

from bots.haul.engine import playouts
from bots.haul.engine.beliefs import first_belief
from bots.haul.engine.game import FastGame
from bots.haul.engine.indexed_map import members
from bots.haul.engine.moves import move_of
from bots.haul.engine.planner import Planner
from bots.haul.engine.routes import Router
from bots.haul.engine.search import ranked
from bots.haul.engine.weights import Weights, trained
from bots.protocol import Budget
from rules.haul import EDITIONS
from rules.haul import GAME as HAUL
from rules.haul.deal import start
from rules.haul.moves import BuildRoad, DrawCards, DrawContracts, OpenDepot
from rules.protocol import RandomOrder
from tests.rules.haul.positions import MAIN_WAY, after, board, cards, opening, roads, with_hand, with_player
from tests.support.haul_maps import VALLEY


def test_playouts_overturn_the_widest_gap_that_the_planner_sees():
    belief = first_belief(DrawContracts(), DrawCards(), behind=1_000, turns=5, stakes=20)
    assert belief.gain < 0
    for gain in [25, -15] * 30:
        belief.add(gain)
    assert 0 < belief.gain < 5


def test_a_few_playouts_that_agree_do_not_overturn_an_early_opinion():
    belief = first_belief(DrawContracts(), DrawCards(), behind=10, turns=20, stakes=20)
    for gain in (10, 10):
        belief.add(gain)
    assert belief.gain < 0


def test_the_search_finds_a_move_that_the_planner_puts_far_behind(monkeypatch):
    """The planner's worths have no fixed scale: training may make them several times too wide."""
    state = with_hand(board(MAIN_WAY[:2]), 0, cards=cards("machinery machinery"))
    view = HAUL.view(state._replace(first=1, ending="trucks"), 0)
    blinkered = trained(VALLEY)._replace(build=-15, long=0, closing=0, hurry=0, coveted=0, extra=15)
    monkeypatch.setattr(playouts, "trained", lambda edition: blinkered)
    monkeypatch.setattr(playouts, "richest", lambda *_: [])
    delivery = BuildRoad(MAIN_WAY[2], ("machinery", "machinery"))
    assert playouts.Playouts(view, Random(0)).behind[delivery] > 8
    assert next(iter(ranked(view, Random(0), Budget(0.05)))) == delivery


def test_it_opens_a_depot_for_the_last_card_that_a_contract_lacks():
    state = with_hand(board(MAIN_WAY[:2]), 0, cards=cards("machinery timber"))
    state = with_hand(with_player(state, 1, trucks=2), 1, cards=cards(""))._replace(market=("grain",) * 4)
    game = FastGame.of(state)
    best = max(Planner(0, Router(game, Weights())).options(game), key=lambda option: option[0])
    assert move_of(game, best) == OpenDepot("pinecrest")


def test_in_its_last_turns_it_goes_the_way_that_its_hand_pays_for():
    def route_with(hand):
        game = FastGame.of(with_hand(board(MAIN_WAY[:1]), 0, cards=cards(hand)))
        route = Planner(0, Router(game, Weights())).plan(game, 2)
        return {game.map.road_ids[road] for road in members(route.roads)}

    assert route_with("timber timber timber timber") == {*MAIN_WAY[1:]}
    assert route_with("fuel fuel machinery machinery machinery") == {
        *roads("saw-fork", "north-ford", "boltville")
    }


def test_what_a_seat_draws_in_a_playout_does_not_depend_on_its_rivals_draws():
    state = opening()
    while state.phase == "opening":
        state = after(state, str(HAUL.moves(state, HAUL.waiting(state)[0])[0]))
    dealt = FastGame.of(state)
    pile = dealt.pile
    dealt.reserve_contracts()
    assert sorted(sum([seat.reserved for seat in dealt.seats], dealt.pile)) == sorted(pile)

    offers = []
    for first_move in (FastGame.take, FastGame.draw_contracts):
        game = dealt.copy()
        first_move(game)
        if offered := game.seats[game.turn].offered:
            game.keep(offered[0])
        game.draw_contracts()
        offers.append(game.seats[game.turn].offered)
    assert offers[0] == offers[1] != ()


def guesses(state, count):
    """Imagined deals, as seat 0 would make them."""
    search = playouts.Playouts(HAUL.view(state, 0), Random(0))
    return [search._deal() for _ in range(count)]


@pytest.mark.parametrize(("edition", "players"), [(1, 5), (3, 3), (4, 2)])
def test_a_guess_holds_every_contract_once_and_changes_nothing_that_is_known(edition, players):
    state, rng = start(EDITIONS[edition], players, RandomOrder(1)), Random(1)
    while waiting := HAUL.waiting(state):
        if 0 in waiting:
            true, (guess,) = FastGame.of(state), guesses(state, 1)
            held = [each for seat in guess.seats for each in seat.contracts + seat.offered + seat.reserved]
            assert sorted([*held, *guess.pile]) == list(range(len(state.edition.contracts)))
            assert guess.seats[0].contracts == true.seats[0].contracts
            assert [len(seat.contracts) for seat in guess.seats] == [
                len(seat.contracts) for seat in true.seats
            ]
        state = HAUL.play(state, waiting[-1], rng.choice(HAUL.moves(state, waiting[-1])))


def test_guessed_hands_account_for_both_of_a_rivals_depots():
    """Guessed one by one, both contracts would often go to the town that fits best."""
    state = board((), (*MAIN_WAY, *roads("boltville", "coppertop")), contracts=())
    state = with_hand(with_hand(state, 0, seen=()), 1, contracts=("c49", "c50"))
    state = with_player(state, 1, depots=("pinecrest", "coppertop"))
    covered = 0
    for guess in guesses(state, 50):
        one, other = (guess.map.contracts[each].towns for each in guess.seats[1].contracts)
        covered += (one | other) & guess.depots == guess.depots
    assert covered >= 45


def test_late_in_a_game_it_thinks_of_taking_the_road_that_a_rival_needs():
    state = board((), (MAIN_WAY[0], MAIN_WAY[2]), contracts=())
    state = with_hand(state, 0, seen=(), cards=cards("timber timber timber timber"))
    state = with_hand(
        with_player(state, 1, trucks=4, depots=("pinecrest", "boltville")), 1, contracts=("c50",)
    )
    assert BuildRoad(MAIN_WAY[1], ("timber", "timber")) in ranked(HAUL.view(state, 0), Random(0), Budget(0))
