"""What a move sounds like. It tells the kind of move alone, which is never a secret."""

from collections.abc import Iterator

from rules.haul import moves
from rules.haul.view import HaulView
from rules.protocol import Step
from ui.games.screens import Sound

_OF_MOVE: dict[type[moves.Move], Sound] = {
    moves.TakeMarket: "market",
    moves.DrawCards: "card",
    moves.Discard: "discard",
    moves.BuildRoad: "road",
    moves.OpenDepot: "depot",
    moves.DrawContracts: "contracts",
    moves.Keep: "stamp",
    moves.Pass: "pass",
}


def sounds(step: Step[HaulView]) -> Iterator[Sound]:
    yield _OF_MOVE[type(moves.parse_told(step.told))]
    if step.after.last_round and not step.before.last_round:
        yield "last-round"
