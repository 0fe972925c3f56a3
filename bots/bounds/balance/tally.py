"""One game's part in the figures that show whether the cards are fair."""

from collections.abc import Sequence

from bots.bounds.engine.value import share_of_win
from bots.protocol import Mean, Share
from rules.bounds.moves import Move
from rules.bounds.state import State


def tally(states: Sequence[State], moves: Sequence[tuple[int, Move]]) -> dict[str, Share | Mean]:
    """A marvel's holder is the town that drafted it, raised or not."""
    end = states[-1].board
    drafted = next(state.board for state in states if state.board.left)
    figures: dict[str, Share | Mean] = {
        "moves": Mean(len(moves), 1),
        "marvels raised": Mean(sum(town.number_of("marvel") for town in end.towns), 1),
        "cards sold": Mean(sum(move.verb == "sell" for _, move in moves), 1),
    }
    insights = []
    for seat, town in enumerate(end.towns):
        won = Share(share_of_win(end, seat), 1)
        figures |= {f"marvel's holder wins: {marvel}": won for marvel in drafted.towns[seat].unraised}
        figures |= {f"insight's holder wins: {insight}": won for insight in town.of("insight")}
        insights += [won.hits] * town.number_of("insight")
    figures["insight's holder wins"] = Share(sum(insights), len(insights))
    for _, move in moves:
        if move.verb in ("build", "sell", "raise"):
            figures[f"built when taken: {move.target}"] = Share(move.verb == "build", 1)
    return figures
