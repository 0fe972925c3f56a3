"""What every one of Bounds' screens stands in."""

from nicegui import ui

from ui.games.bounds.art.symbols import definitions
from ui.kit.elements import box
from ui.kit.symbols import define_symbols


def frame(classes: str) -> ui.element:
    """An element that brings the game's styles and symbols to whatever is built inside it."""
    define_symbols("bounds", definitions())
    return box(f"bounds {classes}")
