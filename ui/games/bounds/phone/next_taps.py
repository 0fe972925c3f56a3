"""Which control leads from what is selected to a lesson's move."""

from rules.bounds.moves import Move
from ui.games.bounds.board.choice import is_choosing
from ui.games.bounds.board.screen_state import ScreenState
from ui.games.controls import control


def next_taps(state: ScreenState, move: Move) -> list[str]:
    return [*map(control, _picks(state, move))] if move in state.view.moves else []


def _picks(state: ScreenState, move: Move) -> list[str]:
    choice = state.choice
    if state.panel:
        return ["open"]
    if is_choosing(state.view):
        if choice.option == move.target:
            return [f"play {move}"]
        return ["peek" if choice.peeking else f"option {move.target}"]
    if choice.raising and not (move.marvel and choice.card == move.target):
        return ["back"]
    if choice.card != move.target:
        # A lifted card may hide its neighbour, and must then be put down first.
        return [f"card {card}" for card in (move.target, choice.card) if card]
    if move.marvel != choice.option:
        return [f"option {move.marvel}" if choice.raising else "raise"]
    return [f"play {move}"]
