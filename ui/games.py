"""Each game's screens, by the game's name."""

from ui import bounds, haul
from ui.screens import AnyScreens

SCREENS: dict[str, AnyScreens] = {"haul": haul.SCREENS, "bounds": bounds.SCREENS}
