"""What every one of Haul's screens stands in."""

from nicegui import ui

from ui.haul.art.symbols import definitions
from ui.widgets.basics import art, box


def frame(classes: str) -> ui.element:
    """An element that brings the game's styles and symbols to whatever is built inside it."""
    with box(f"haul {classes}") as element:
        art(definitions(), "symbols", "svg", aria_hidden="true")
    return element
