"""The words on the button that confirms a move."""

from rules.haul.content import CARDS_DRAWN, CARDS_KEPT, LATER_OFFER
from rules.haul.moves import (
    DrawCards,
    DrawContracts,
    Keep,
    Move,
    OpenDepot,
    Pass,
)
from rules.haul.refusals import refusal
from rules.haul.view import View
from rules.haul.words import card_list, counted, describe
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
    if choice == Choice() and Pass() in view.moves:
        return "No cards are left: pick another action, or pass"
    if choice.move is None:
        return _STILL_TO_PICK[
            choice.action if view.phase == "action" else view.phase.replace("opening", "keep")
        ]
    if choice.move in view.moves:
        return _deed(view, choice.move)
    return "Pick one more card" if choice.slots else refusal(view, choice.move).rstrip(".")


def _deed(view: View, move: Move) -> str:
    """The move's own description, with the price or the count where that leaves it out."""
    match move:
        case DrawCards():
            return f"Draw {CARDS_DRAWN} from the deck, keep {CARDS_KEPT}"
        case OpenDepot():
            return f"{describe(view, move)} for {card_list(move.cards)}"
        case DrawContracts():
            return f"Draw {counted(min(LATER_OFFER, view.contracts_left), 'contract')}, keep at least 1"
        case Keep():
            return f"Keep {counted(len(move.contracts), 'contract')}"
    return describe(view, move)
