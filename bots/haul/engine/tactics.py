"""What a move would count for if the game ended at once."""

from collections.abc import Sequence
from functools import partial

from bots.haul.engine.game import FastGame
from bots.haul.engine.moves import make
from rules.haul.moves import BuildRoad, Move, OpenDepot
from rules.haul.view import HaulView


def lead(scores: Sequence[int], seat: int) -> float:
    """The seat's lead over a blend of its best rival and its average one."""
    rivals = [*scores[:seat], *scores[seat + 1 :]]
    return scores[seat] - (max(rivals) + sum(rivals) / len(rivals)) / 2


def thriftiest(view: HaulView) -> dict[str, BuildRoad]:
    """For each road that the viewer can build, the payment with the fewest flatbeds."""
    roads: dict[str, BuildRoad] = {}
    for move in view.moves:
        if isinstance(move, BuildRoad) and move.flatbeds <= roads.get(move.road, move).flatbeds:
            roads[move.road] = move
    return roads


def richest(view: HaulView, game: FastGame) -> list[Move]:
    """The road or depot, if any, that would count for most. `game` fits the view, with the viewer to move."""
    moves: list[Move] = [*thriftiest(view).values(), *(m for m in view.moves if isinstance(m, OpenDepot))]
    return sorted(moves, key=partial(lead_if_over, game))[-1:]


def deliveries(view: HaulView, game: FastGame) -> list[Move]:
    """The roads that the viewer can build now and that would deliver one more of its contracts."""
    before = game.delivered(game.turn)
    return [move for move in thriftiest(view).values() if _after(game, move).delivered(game.turn) > before]


def lead_if_over(game: FastGame, move: Move) -> float:
    """The mover's lead after the move, leaving out the contracts that it cannot see."""
    after = _after(game, move)
    for rival in after.seats[: game.turn] + after.seats[game.turn + 1 :]:
        rival.contracts = ()
    return lead(after.scores(), game.turn)


def _after(game: FastGame, move: Move) -> FastGame:
    make(after := game.copy(), move)
    return after
