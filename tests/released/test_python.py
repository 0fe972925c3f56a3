import json
from ast import literal_eval
from dataclasses import replace
from importlib import import_module
from random import Random

import pytest

import bots
import rules
from bots.protocol import Roster
from fairness import deal
from fairness.editions import find_edition
from rules.protocol import Game

BOTS_EXAMPLE = """
from random import Random

from bots import choose
from fairness import deal
from rules import GAMES

game, state = GAMES["haul"], deal("haul-1-2-" + "0" * 64)
while waiting := game.waiting(state):
    move = choose("haul", "normal", game.view(state, waiting[0]), Random(0))
    state = game.play(state, waiting[0], move)
print(game.outcome(state).scores)
"""

NAMES = {
    "rules": "GAMES REGISTERED",
    "rules.protocol": "Game START_PILE",
    "bots": "LEVELS ROSTERS choose",
    "bots.protocol": "Budget Roster",
    "bots.haul": "ROSTER",
    "bots.bounds": "ROSTER",
    "fairness": "deal",
    "fairness.editions": "find_edition",
    "ui.games": "SCREENS",
}
GAME_ARGUMENTS = (
    "title edition player_counts timer_seconds endings content start waiting moves play outcome view imagine "
    "parse refusal default_move tell narrate narrate_ending describe task"
)
ROSTER_ARGUMENTS = "adviser grader chances tally"
MOVES = {
    "haul": "keep c03 c19, keep c07, market fuel grain, draw, discard timber, road r12 grain grain flatbed, "
    "road r04 grain grain flatbed, depot pinecrest, contracts, pass",
    "bounds": "draft great-weir, build tannery, sell tannery, raise tannery great-weir, insight nest-egg, "
    "pick coppice, start 0, start 1",
}
GAMES = pytest.mark.parametrize("name", MOVES)


def arguments(names, source):
    return {name: getattr(source, name) for name in names.split()}


def test_the_example_of_bots_plays_a_game(capsys):
    exec(BOTS_EXAMPLE, {})
    assert [type(score) for score in literal_eval(capsys.readouterr().out)] == [int, int]


@pytest.mark.parametrize("module", NAMES)
def test_each_name_is_there(module):
    assert set(NAMES[module].split()) <= set(dir(import_module(module)))


@GAMES
def test_a_game_is_in_each_registry_and_means_edition_1(name):
    assert find_edition(name, 1) is rules.GAMES[name]
    assert bots.ROSTERS[name] is import_module(f"bots.{name}").ROSTER
    assert name in import_module("ui.games").SCREENS
    assert {"easy", "normal", "hard"} <= set(bots.LEVELS)


def test_the_stable_functions_work_together():
    game, state, rng = rules.GAMES["haul"], deal("haul-1-3-" + "0" * 64), Random(0)
    seat = game.waiting(state)[0]
    view = game.view(state, seat)
    move = bots.choose("haul", "hard", view, rng)
    assert move in game.moves(state, seat)
    assert game.view(game.imagine(view, rng), seat) == view
    assert game.outcome(game.play(state, seat, move)) is None


@GAMES
def test_each_move_text_reads_back(name):
    texts = MOVES[name].split(", ")
    assert [str(rules.GAMES[name].parse(text)) for text in texts] == texts


@GAMES
def test_a_game_and_a_roster_without_their_optional_parts_play_and_verify(
    name, monkeypatch, tableside, tmp_path
):
    game = Game(name="copy", **arguments(GAME_ARGUMENTS, rules.GAMES[name]))
    roster = Roster(bots={}, **arguments(ROSTER_ARGUMENTS, bots.ROSTERS[name]))
    monkeypatch.setitem(rules.GAMES, "copy", game)
    monkeypatch.setitem(bots.ROSTERS, "copy", roster)
    assert (
        tableside("arena", "copy", "--bots", "random,random", "--games", 1, "--records", tmp_path).code == 0
    )
    assert [tableside("verify", record).code for record in tmp_path.iterdir()] == [0]
    assert json.loads(tableside("content", "copy").out)["edition"] == 1


def test_a_bot_that_is_named_in_a_roster_can_be_measured(monkeypatch, tableside):
    def mine(view, rng, budget):
        assert budget.effort == 1 and not budget.expired()
        return rng.choice(rules.GAMES["bounds"].moves(rules.GAMES["bounds"].imagine(view, rng), view.seat))

    roster = bots.ROSTERS["bounds"]
    monkeypatch.setitem(bots.ROSTERS, "bounds", replace(roster, bots={**roster.bots, "mine": mine}))
    run = tableside("arena", "bounds", "--bots", "mine,normal", "--games", 1, "--json")
    assert list(json.loads(run.out)["bots"]) == ["mine", "normal"]
