import pickle
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from bots import ROSTERS, review
from bots.grading import Mark, accuracy, best, grade, mistakes, worst
from bots.protocol import Luck
from rules import GAMES
from tests.bots.haul.test_review import DELIVER, NEARLY_THERE
from tests.rules.playing import EDITIONS, every_game, random_game, random_record

HAUL, BOUNDS = GAMES["haul"], GAMES["bounds"]


def regrade(monkeypatch, game, **changes):
    roster = ROSTERS[game.name]
    monkeypatch.setitem(ROSTERS, game.name, replace(roster, grader=replace(roster.grader, **changes)))


def graded(monkeypatch, *worths, game=HAUL):
    """A move that each weighing in turn finds worth one of these pairs: its own, and its rival's."""
    played, worths = random_game(game), list(worths)
    seat, move = played.moves[0]

    def weigh(view, move, rng, budget):
        return dict(zip((move, next(m for m in view.moves if m != move)), worths.pop(0), strict=True))

    regrade(monkeypatch, game, weigh=weigh)
    found = grade(game.name, game.view(played.states[0], seat), move, 0)
    assert not worths
    return found


@pytest.mark.parametrize(
    ("worths", "mark", "percent"),
    [
        ([(0, 0)], Mark.BEST, 100),
        ([(0, 1)], Mark.GOOD, 71),
        ([(0, 9), (0, 2)], Mark.INACCURACY, 50),
        ([(0, 2), (0, 4)], Mark.MISTAKE, 25),
        ([(0, 2), (0, 8)], Mark.BLUNDER, 6),
        ([(0, 9), (1, 0)], Mark.BEST, 100),
        ([(9, 0), (0, 1)], Mark.GOOD, 71),
    ],
)
def test_a_wide_gap_either_way_counts_only_as_it_is_measured_again(monkeypatch, worths, mark, percent):
    found = graded(monkeypatch, *worths)
    assert (found.mark, round(accuracy("haul", [found]))) == (mark, percent)


def test_a_games_grades_give_its_accuracy_and_its_best_and_worst_moves(monkeypatch):
    fine, slip, blunder, great = grades = [
        graded(monkeypatch, *worths) for worths in ([(1, 0)], [(0, 4)] * 2, [(0, 8)] * 2, [(5, 0)] * 2)
    ]
    assert (round(accuracy("haul", grades)), mistakes(grades)) == (35, [slip, blunder])
    assert (best(grades), worst(grades), best([slip]), worst([fine])) == (great, blunder, None, None)


def test_moves_in_a_decided_game_hardly_count_but_throwing_it_away_does(monkeypatch):
    hopeless = graded(monkeypatch, (1, 1), game=BOUNDS)
    thrown = graded(monkeypatch, (0, 100), (0, 100), game=BOUNDS)
    assert (hopeless.weight, thrown.weight) == (0.1, 1)
    slip = graded(monkeypatch, (45, 50), (45, 50), game=BOUNDS)
    assert accuracy("bounds", [slip, hopeless]) < 55


def test_missing_a_delivery_on_the_last_turn_is_a_blunder_and_making_it_is_best():
    view = HAUL.view(NEARLY_THERE._replace(first=1, ending="trucks"), 0)
    missed, made = (grade("haul", view, move, 0, effort=0.2) for move in (HAUL.parse("draw"), DELIVER))
    assert (missed.mark, missed.rival, made.mark) == (Mark.BLUNDER, str(DELIVER), Mark.BEST)


@pytest.mark.parametrize("game", EDITIONS, ids=lambda game: f"{game.name}-{game.edition}")
def test_any_decision_is_graded_against_another_legal_move_and_always_alike(game):
    played = random_game(game, game.player_counts[-1])
    for index in (0, 21, len(played.moves) - 1):
        seat, move = played.moves[index]
        if len((view := game.view(played.states[index], seat)).moves) > 1:
            job = partial(grade, game.name, view, move, index, effort=0.05)
            found = job()
            assert game.parse(found.rival) in set(view.moves) - {move}
            assert pickle.loads(pickle.dumps(job))() == found


@every_game
def test_a_redeal_changes_only_what_nobody_has_seen_and_no_lead_knows_that(game):
    luck, played = ROSTERS[game.name].grader.luck, random_game(game)
    for state in played.states[:-1:9]:
        other = luck.redealt(state, Random(0))
        assert all(game.view(other, seat).moves == game.view(state, seat).moves for seat in (0, 1))
        assert game.view(other, None) == game.view(state, None)
        assert luck.leads(other) == luck.leads(state)
        assert sum(luck.leads(state)) == pytest.approx(0)
    assert luck.redealt(played.states[0], Random(0)) != luck.redealt(played.states[0], Random(1))


@every_game
def test_luck_is_the_same_however_it_is_cut_and_one_seats_is_the_others_loss(game, monkeypatch):
    monkeypatch.setattr(review, "REDEALS", 2)
    record = random_record(game)
    whole, *parts = (review.luck(record, each) for each in (range(20), range(7), range(7, 20)))
    assert whole == pytest.approx(tuple(map(sum, zip(*parts, strict=True))))
    assert whole[0] == pytest.approx(-whole[1]) and whole[0]


def test_luck_is_what_a_draw_gave_beyond_the_usual_and_a_choice_is_never_luck(monkeypatch):
    def fuel_in_hand(state):
        lead = state.hands[0].drawn.count("fuel") + len(state.players[0].roads)
        return lead, -lead

    monkeypatch.setattr(review, "REDEALS", 2000)
    regrade(monkeypatch, HAUL, luck=Luck(fuel_in_hand, ROSTERS["haul"].grader.luck.redealt))
    played, record = random_game(HAUL), random_record(HAUL)
    draw, road = (
        next(at for at, line in enumerate(record.lines) if line.startswith(start))
        for start in ("0 draw", "0 road")
    )
    deck = [card.face for card in played.states[draw].deck.cards]
    beyond_usual = deck[:3].count("fuel") - 3 * deck.count("fuel") / len(deck)
    assert review.luck(record, range(draw + 1, draw + 2))[0] == pytest.approx(beyond_usual, abs=0.06)
    assert review.luck(record, range(road + 1, road + 2)) == (0, 0)
