"""Each game's screens, by the game's name."""

from ui import haul
from ui.screens import AnyScreens

SCREENS: dict[str, AnyScreens] = {"haul": haul.SCREENS}
