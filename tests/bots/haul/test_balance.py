from random import Random

import pytest

from bots import choose
from bots.arena import Match
from bots.haul.balance.aims import appraise
from bots.haul.balance.tally import ROAD, tally
from bots.protocol import Share
from rules import editions_of
from rules.haul import GAME as HAUL
from rules.haul.moves import DrawCards, DrawContracts
from tests.rules.haul.positions import MAIN_WAY, board, ended, roads


def games(edition, *bots, count=4):
    return [Match("haul", bots, count, "balance", edition=edition).play(number) for number in range(count)]


def draws(played, bot):
    return sum(
        entry.move == "contracts" and game.bots[entry.seat] == bot
        for game in played
        for entry in game.record.moves
    )


def test_a_tally_counts_who_drew_and_where_roads_were_built():
    middle, rim = roads("coppertop", "midway", "fairmarket"), roads("heron-bay", "tidewater")
    moves = [(0, DrawContracts()), (1, DrawCards()), (0, DrawContracts())]
    figures = tally([ended(board(middle, rim, ()))], moves)
    assert figures["players who draw contracts"] == Share(1, 3)
    assert (figures["roads built in the middle"], figures["roads built on the rim"]) == ((2, 21), (1, 21))
    assert (figures[ROAD + "Coppertop–Midway"], figures[ROAD + "Pinecrest–Saw Fork"]) == ((1, 1), (0, 1))


def summary_of(bots, games):
    """Made-up figures, in which the last to play loses 4 points to the others."""
    fair = 1 / len(bots)
    rates = {
        "players who draw contracts": 0.5,
        "contracts delivered": 0.8,
        "roads built in the middle": 0.6,
        "roads built on the rim": 0.7,
        ROAD + "A–B": 0.3,
        ROAD + "B–C": 0.1,
    }
    means = {
        "turns each": 20,
        "points: contracts delivered": 50,
        "points: contracts failed": -8,
        "points: depots": 6,
    }
    places = [fair + 0.04 / (len(bots) - 1)] * (len(bots) - 1) + [fair - 0.04]
    return {
        "bots": {bot: {"wins": {"rate": 0.35}, "mean_score": 80} for bot in bots},
        "positions": {str(place): {"rate": rate} for place, rate in enumerate(places)},
        "balance": {name: {"rate": rate} for name, rate in rates.items()}
        | {name: {"mean": mean} for name, mean in means.items()},
    }


def test_each_figure_is_worked_out_and_held_against_its_aim():
    def found(edition, players):
        findings = appraise(editions_of("haul")[edition], 8, summary_of)
        return {each.figure: (round(each.value), each.met) for each in findings if each.players == players}

    assert found(2, 5) == {
        "Players who draw again": (50, True),
        "Score from contracts": (60, True),
        "Contracts that fail": (20, True),
        "Turn order, points off fair": (4, False),
        "Turns each": (20, True),
        "Least built road": (10, False),
        "Middle less rim, points": (-10, False),
    }
    assert found(3, 2).items() >= {
        ("Players who draw again", (50, False)),
        ("Turns each", (20, False)),
        ("Wins if never drawing", (35, True)),
        ("Wins if always drawing", (35, False)),
        ("Wins if ignoring contracts", (35, False)),
    }


def test_the_baselines_differ_from_the_planner_in_drawing_contracts():
    played = games(2, "abstainer", "planner", "gambler", count=3)
    assert 0 == draws(played, "abstainer") < draws(played, "planner") < draws(played, "gambler")


@pytest.mark.parametrize(("bot", "does"), [("abstainer", False), ("gambler", True)])
def test_they_do_so_with_the_valleys_weights_too(bot, does):
    move = choose("haul", bot, HAUL.view(board(MAIN_WAY, contracts=()), 0), Random(0))
    assert (move == DrawContracts()) == does
