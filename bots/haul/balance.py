"""One finished game's part in the balance figures."""

from collections.abc import Sequence

from bots.protocol import Mean, Share
from rules.haul.moves import Discard, Keep, Move
from rules.haul.scoring import final_count
from rules.haul.state import State


def tally(states: Sequence[State], moves: Sequence[tuple[int, Move]]) -> dict[str, Share | Mean]:
    end = states[-1]
    count = final_count(end)
    assert count is not None
    players = len(end.players)
    held = sum(len(hand.contracts) for hand in end.hands)
    deliveries = [delivery for each in count.deliveries for delivery in each]
    return {
        "turns each": Mean(sum(not isinstance(move, Keep | Discard) for _, move in moves), players),
        "contracts each": Mean(held, players),
        "contracts delivered": Share(len(deliveries), held),
        "deliveries with a toll": Share(sum(bool(each.tolls) for each in deliveries), len(deliveries)),
        "players with a depot": Share(sum(bool(player.depots) for player in end.players), players),
        **{
            f"points: {line.label.lower()}": Mean(sum(line.points), players)
            for line in count.outcome.breakdown
        },
    }
