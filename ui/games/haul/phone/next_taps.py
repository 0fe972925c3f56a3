"""Which control leads from what is selected to a lesson's move."""

from collections import Counter

from rules.haul.moves import BuildRoad, Discard, Keep, Move, OpenDepot, TakeMarket
from ui.games.controls import control
from ui.games.haul.phone.choice import choice_of, ticked
from ui.games.haul.phone.state import PhoneState


def next_taps(state: PhoneState, move: Move) -> list[str]:
    if move not in state.view.moves:
        return []
    return [".haul-confirm"] if move == state.choice.move else [*map(control, _picks(state, move))]


def _picks(state: PhoneState, move: Move) -> list[str]:
    choice, wanted = state.choice, choice_of(state.view, move)
    if choice.action != wanted.action:
        return [f"action {wanted.action}", "back"]  # A phone folds the actions away once one is picked.
    match move:
        case Keep(contracts):
            return [f"tick {min({*contracts} ^ {*ticked(choice)})}"]
        case Discard():
            return [f"drawn {wanted.slots[0]}"]
        case TakeMarket(cards):
            market = state.view.market
            held = Counter(market[slot] for slot in choice.slots)
            extra = [slot for slot in choice.slots if market[slot] in held - Counter(cards)]
            missing = [slot for slot, cargo in enumerate(market) if cargo in Counter(cards) - held]
            return [f"card {next(iter(extra or [slot for slot in missing if slot not in choice.slots]))}"]
        case BuildRoad(road):
            return [f"pay {move}", f"road {road}"]
        case OpenDepot(town):
            return [f"town {town}"]
    return ["deck"]
