"""What every one of Haul's screens stands in."""

from nicegui import ui

from ui.games.haul.art.symbols import definitions
from ui.kit.elements import box
from ui.kit.symbols import define_symbols


def frame(classes: str) -> ui.element:
    """An element that brings the game's styles and symbols to whatever is built inside it."""
    define_symbols("haul", definitions())
    return box(f"haul {classes}")
