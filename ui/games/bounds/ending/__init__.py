"""Bounds' ending: the two towns are counted kind by kind, or a sudden win is acted out."""

from rules.bounds.mentions import mentions
from rules.bounds.view import BoundsView
from ui.games.bounds.board.bank import still_bank
from ui.games.bounds.board.frame import frame
from ui.games.bounds.ending.beats import beats
from ui.games.bounds.ending.overlays import board, spotlight
from ui.games.ending import Ending

ENDING: Ending[BoundsView] = Ending(
    frame=lambda classes: frame(f"{classes} bd-leaf-fall"),
    board=board,
    beats=beats,
    spotlight=spotlight,
    portrait=lambda scene, seat: still_bank(scene.view.board.towns[seat], seat),
    mentions=mentions,
)
