"""The warnings of the last five cards, against a plain search of whole states that cuts nothing short."""

import json
from collections import Counter
from pathlib import Path

import pytest

from fairness import deal
from rules.bounds import GAME as BOUNDS
from rules.bounds import closing, endgame
from rules.bounds.content import pile_of
from rules.bounds.state import Task
from tests.rules.bounds.positions import FIRST, FIVE_MARKS, game, play, position, town
from tests.rules.bounds.test_closing import lopsided_game, successors

CASES = json.loads(Path(__file__).with_name("false_warnings.json").read_text("utf-8"))


def threats(state):
    return BOUNDS.view(state, None).threats


def possible_deals(state):
    """Each state that looks the same to the public. With five cards left, at most one is face down."""
    board, year = state.board, state.year
    spread = year.spreads[2]
    spreads = [spread]
    for slot in [place.slot for place in BOUNDS.view(state, None).spread if not place.card]:
        pile = pile_of(FIRST.cards[spread[slot]])
        others = [card for card in year.set_aside[2] if pile_of(FIRST.cards[card]) == pile]
        spreads += [(*spread[:slot], card, *spread[slot + 1 :]) for card in others]
    may_open = board.task is Task.BOX or any(FIRST.box_opener in each.unraised for each in board.towns)
    for box in (year.box, year.box[::-1])[: 1 + may_open]:
        for each in spreads:
            yield state._replace(year=year._replace(spreads=(*year.spreads[:2], each), box=box))


def can_win(state, seat, ending, *, in_next_turn):
    if outcome := BOUNDS.outcome(state):
        return (outcome.winners, outcome.ending) == ((seat,), ending)
    return any(
        can_win(after, seat, ending, in_next_turn=in_next_turn)
        for after in successors(state)
        if not (in_next_turn and state.board.mover == seat and BOUNDS.waiting(after) == (1 - seat,))
    )


def judged(states):
    """How many warnings of the last five cards are true, false, or missing."""
    counts = Counter()
    for state in states:
        if state.board.season < 2 or state.board.left.bit_count() > 5:
            continue
        deals, shown = list(possible_deals(state)), {(t.seat, t.ending): t for t in threats(state)}
        for seat, ending in ((0, "lore"), (0, "stone"), (1, "lore"), (1, "stone")):
            is_near = any(can_win(each, seat, ending, in_next_turn=True) for each in deals)
            threat = shown.get((seat, ending))
            if threat and threat.is_imminent:
                counts["true red" if is_near else "false red"] += 1
            elif is_near:
                counts["late"] += 1
            elif threat:
                is_possible = any(can_win(each, seat, ending, in_next_turn=False) for each in deals)
                counts["true pale" if is_possible else "false pale"] += 1
    return counts


def states_of(seed):
    return lopsided_game(seed) if seed % 3 else (state for state, _, _ in game(seed))


@pytest.mark.parametrize("games", [12, pytest.param(500, marks=pytest.mark.slow)])
def test_no_warning_in_the_last_five_cards_is_false_or_late(games):
    counts = judged(state for seed in range(games) for state in states_of(seed))
    print(dict(counts))
    assert counts["true red"]
    assert (counts["false red"], counts["false pale"], counts["late"]) == (0, 0, 0)


@pytest.mark.parametrize("name", CASES)
def test_nobody_is_warned_of_a_town_with_no_turn_or_too_few_cards_left(name):
    assert threats(play(deal(CASES[name]["seed"]), *CASES[name]["moves"])) == ()


def test_a_card_that_the_town_cannot_pay_for_is_no_threat():
    def last_card(coins):
        return position("gatehouse", own=town(coins=coins), season=2, stone=7, last=True)

    assert [threat.by for threat in threats(last_card(30))] == [("gatehouse",)]
    assert threats(last_card(0)) == ()


def test_a_search_that_runs_too_long_leaves_the_warning_standing(monkeypatch):
    monkeypatch.setattr(endgame, "MOST_MOVES", 1)
    state = position("dovecote", "clock-loft", own=town(*FIVE_MARKS, coins=29), season=2)
    assert closing.threats(state.board) == (closing.Threat(0, "lore", 1, True, ("hourglass",)),)
