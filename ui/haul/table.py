"""The shared screen."""

from rules.haul.view import HaulView
from ui.haul.frame import frame
from ui.haul.last_round import LastRound
from ui.haul.market import Market
from ui.haul.players import Players
from ui.haul.shared import SharedParts
from ui.haul.valley import Valley
from ui.live.scene import Scene
from ui.widgets.basics import box
from ui.widgets.log import Log


class TableBoard:
    def __init__(self, scene: Scene[HaulView]) -> None:
        with frame("haul-table"):
            last_round = LastRound()
            with box("haul-atlas"):
                valley = Valley(len(scene.players))
            with box("haul-side"):
                self._shared = SharedParts(last_round, valley, Players(scene), Market(playable=False))
                self._log = Log()

    def show(self, scene: Scene[HaulView]) -> None:
        self._log.show(scene)
        if not self._shared.is_showing(scene):
            self._shared.show(scene)
