"""Each game's screens, by the game's name."""

from ui.screens import AnyScreens

SCREENS: dict[str, AnyScreens] = {}
