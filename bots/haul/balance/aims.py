"""What a good map's balance figures are, and the matches that measure them."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import Any

from bots.haul.balance.tally import ROAD
from bots.protocol import BalanceFigure, Play
from rules.protocol import AnyGame

_FROM_CONTRACTS = ("contracts delivered", "contracts failed", "depots")
_BASELINES = {
    "abstainer": ("Wins if never drawing", 40),
    "gambler": ("Wins if always drawing", 30),
    "hoarder": ("Wins if ignoring contracts", 30),
}


def appraise(game: AnyGame, games: int, play: Play) -> Iterator[BalanceFigure]:
    fewest, most = game.player_counts[0], game.player_counts[-1]
    for players in game.player_counts:
        summary = play(("planner",) * players, games)
        # A map for three at most is meant for a short game.
        yield from _among_equals(summary, players, most_turns=16 if most <= 3 else 28)
    yield from _roads(summary["balance"], most)
    # These gaps are wide, so a quarter of the games will do: a whole number of rotations.
    duels = fewest * ceil(games / 4 / fewest)
    for bot, (figure, limit) in _BASELINES.items():
        wins = play((bot, *["planner"] * (fewest - 1)), duels)["bots"][bot]["wins"]
        yield BalanceFigure(figure, fewest, _percent(wins), "%", most=limit)


def _percent(share: Mapping[str, float]) -> float:
    return 100 * share["rate"]


def _among_equals(summary: Mapping[str, Any], players: int, most_turns: int) -> Iterator[BalanceFigure]:
    balance = summary["balance"]
    drawers = _percent(balance["players who draw contracts"])
    yield BalanceFigure(
        "Players who draw again", players, drawers, "%", *((55, 90) if players < 5 else (40, None))
    )
    points = sum(balance[f"points: {line}"]["mean"] for line in _FROM_CONTRACTS)
    share = 100 * points / summary["bots"]["planner"]["mean_score"]
    yield BalanceFigure("Score from contracts", players, share, "%", 45, 60)
    yield BalanceFigure(
        "Contracts that fail", players, 100 - _percent(balance["contracts delivered"]), "%", 10, 25
    )
    gaps = {place: _percent(wins) - 100 / players for place, wins in summary["positions"].items()}
    worst = max(gaps, key=lambda place: abs(gaps[place]))
    note = f"the {worst} to play wins {_percent(summary['positions'][worst]):.1f}%"
    yield BalanceFigure("Turn order, points off fair", players, abs(gaps[worst]), "", most=3, note=note)
    yield BalanceFigure("Turns each", players, balance["turns each"]["mean"], "", most=most_turns)


def _roads(balance: Mapping[str, Any], players: int) -> Iterator[BalanceFigure]:
    rate, name = min((_percent(share), name) for name, share in balance.items() if name.startswith(ROAD))
    yield BalanceFigure("Least built road", players, rate, "%", least=15, note=name.removeprefix(ROAD))
    middle, rim = (_percent(balance[f"roads built {where}"]) for where in ("in the middle", "on the rim"))
    note = f"{middle:.1f}% of the middle's roads are built, and {rim:.1f}% of the rim's"
    yield BalanceFigure("Middle less rim, points", players, middle - rim, "", least=0, note=note)
