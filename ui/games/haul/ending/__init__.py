"""Haul's ending: the contracts are turned over and driven on the map."""

from rules.haul.mentions import mentions
from rules.haul.view import HaulView
from ui.games.ending import Ending
from ui.games.haul.board.frame import frame
from ui.games.haul.board.live_map import live_map
from ui.games.haul.ending.beats import beats
from ui.games.haul.ending.overlays import portrait, spotlight
from ui.kit.model import Source

ENDING: Ending[HaulView] = Ending(
    frame=frame,
    board=lambda scene: live_map(Source(scene)),
    beats=beats,
    spotlight=spotlight,
    portrait=portrait,
    mentions=mentions,
)
