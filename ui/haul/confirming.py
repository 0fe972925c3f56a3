"""The words on the button that confirms a move."""

from rules.haul.content import CARDS_DRAWN, CARDS_KEPT, LATER_OFFER, PLACES
from rules.haul.moves import (
    BuildRoad,
    Discard,
    DrawCards,
    DrawContracts,
    Keep,
    Move,
    OpenDepot,
    Pass,
    TakeMarket,
)
from rules.haul.refusals import refusal
from rules.haul.view import View
from rules.haul.words import card_list, counted, road_name
from ui.haul.choice import Choice

_STILL_TO_PICK = {
    "cards": f"Pick {CARDS_KEPT} market cards, or the deck",
    "road": "Pick a road here or on the map",
    "depot": "Pick a town here or on the map",
    "discard": "Pick the card to discard",
    "keep": "Tick the contracts to keep",
}


def confirmation(view: View, choice: Choice) -> str:
    """What confirming would do and at what price, or else what is still to be picked."""
    if choice.move is None:
        return _STILL_TO_PICK[
            choice.action if view.phase == "action" else view.phase.replace("opening", "keep")
        ]
    return _deed(view, choice.move) if choice.move in view.moves else refusal(view, choice.move).rstrip(".")


def _deed(view: View, move: Move) -> str:
    match move:
        case TakeMarket():
            return f"Take {card_list(move.cards)}"
        case DrawCards():
            return f"Draw {CARDS_DRAWN} from the deck, keep {CARDS_KEPT}"
        case Discard():
            return f"Discard {move.cargo}, keep the others"
        case BuildRoad():
            return f"Build {road_name(move.road)} for {card_list(move.price)}"
        case OpenDepot():
            return f"Open a depot in {PLACES[move.town].name} for {card_list(move.cards)}"
        case DrawContracts():
            return f"Draw {counted(min(LATER_OFFER, view.contracts_left), 'contract')}, keep at least 1"
        case Keep():
            return f"Keep {counted(len(move.contracts), 'contract')}"
        case Pass():
            return "Pass"
