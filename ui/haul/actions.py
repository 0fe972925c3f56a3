"""The buttons for a turn's four actions."""

from nicegui import ui

from rules.haul.view import HaulView
from ui.haul.art.symbols import icon
from ui.haul.choice import ACTIONS, Choice, why_not
from ui.widgets.basics import art, box, set_attributes

_LABELS = {"contracts": "New contracts"}


class Actions:
    def __init__(self) -> None:
        with box("haul-actions", role="group", aria_label="Actions"):
            self._buttons = {
                name: art(
                    icon(name) + _LABELS.get(name, name.title()),
                    "button",
                    "button",
                    data_pick=f"action {name}",
                )
                for name in ACTIONS
            }

    def show(self, view: HaulView, choice: Choice) -> None:
        for name, button in self._buttons.items():
            is_on = bool(view.moves) and why_not(view, name) is None
            set_state(button, pressed=is_on and name == choice.action, is_on=is_on)


def set_state(button: ui.element, *, pressed: bool, is_on: bool) -> None:
    """A button that is off can still be tapped, so that it can say why."""
    set_attributes(button, aria_disabled=str(not is_on).lower(), aria_pressed=str(pressed).lower())
