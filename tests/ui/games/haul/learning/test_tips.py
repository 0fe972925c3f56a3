from itertools import combinations

import pytest

from rules.haul import EDITIONS, game_of
from rules.haul import GAME as HAUL
from rules.haul.prospects import prospect
from rules.protocol import RandomOrder
from tests.rules.haul.positions import MAIN_WAY, opening, position, with_player
from ui.games.haul.learning.tips import TIPS, tips
from ui.games.haul.phone.choice import first_choice


def keys(state, seat=0):
    return [tip.key for tip in tips(HAUL.view(state, seat))]


def test_each_tip_comes_when_it_is_useful():
    empty_handed = position(hand="")
    assert keys(opening())[0] == "aim"
    assert keys(empty_handed) == ["aim", "paying", "gather"]
    assert keys(with_player(empty_handed, 1, roads=MAIN_WAY)) == ["aim", "paying", "gather", "tolls"]
    assert keys(position(hand="timber timber", roads=MAIN_WAY[:1])) == ["paying", "depots", "long-roads"]
    assert keys(with_player(empty_handed, 1, trucks=3))[1] == "few-trucks"
    assert keys(empty_handed._replace(ending="deck"))[1] == "last-round"


@pytest.mark.parametrize("number", EDITIONS)
def test_what_comes_ticked_is_what_the_tip_says(number):
    edition, told = EDITIONS[number], set()
    for key in range(40):
        state = game_of(edition).start(edition.player_counts[-1], RandomOrder(key))
        view = HAUL.view(state, 0)
        ways = {each: set(prospect(view, 0, each).way) for each in view.hand.offered}
        pairs = list(combinations(sorted(ways), 2))
        trucks = {(one, other): edition.trucks_for(ways[one] | ways[other]) for one, other in pairs}
        sharing = [pair for pair in pairs if ways[pair[0]] & ways[pair[1]]]
        ticked = first_choice(view).move.contracts
        told.add(tip := keys(state)[1])
        if tip == "shared-route":
            assert ticked in sharing
        else:
            assert (tip, trucks[ticked]) == ("short-route", min(trucks.values()))
        assert trucks[ticked] <= max(view.players[0].trucks, min(trucks.values()))
    assert told == {"shared-route", "short-route"}


def test_those_who_wait_or_watch_get_no_tips():
    assert keys(position(), seat=1) == keys(position(), seat=None) == []


def test_tips_fit_two_lines_of_a_phone():
    assert max(map(len, TIPS.values())) <= 80
