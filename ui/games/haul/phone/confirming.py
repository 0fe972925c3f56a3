"""The words on the button that confirms a move."""

from rules.haul.content import MARKET_TAKE
from rules.haul.moves import Pass
from rules.haul.narration import describe
from rules.haul.refusals import refusal
from rules.haul.view import HaulView
from rules.wording import counted
from ui.games.haul.phone.choice import Choice, ticked

_STILL_TO_PICK = {
    "cards": f"Pick {MARKET_TAKE} cards, or the deck",
    "road": "Pick a road you can pay for: dotted on the map",
    "depot": "Pick a town: dotted on the map",
    "discard": "Pick the card to discard",
    "keep": "Tick the contracts to keep",
}


def confirmation(view: HaulView, choice: Choice) -> str:
    """What confirming would do and at what price, or else what is still to be picked."""
    if choice == Choice() and Pass() in view.moves:
        return "No cards are left: pick another action, or pass"
    if choice.move is None:
        return _STILL_TO_PICK[
            choice.action if view.phase == "action" else view.phase.replace("opening", "keep")
        ]
    if choice.move in view.moves:
        # The ticks already name the contracts, and their names would not fit.
        kept = ticked(choice)
        return f"Keep {counted(len(kept), 'contract')}" if kept else describe(view, choice.move)
    return "Pick one more card" if choice.slots else refusal(view, choice.move).rstrip(".")
