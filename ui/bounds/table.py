"""The shared screen."""

from rules.bounds.view import BoundsView
from ui.bounds.parish import Parish
from ui.bounds.selection import Selection
from ui.live.scene import Scene
from ui.widgets.basics import box
from ui.widgets.log import Log


class TableBoard:
    def __init__(self, scene: Scene[BoundsView]) -> None:
        self._parish = Parish(scene, opens=False)
        with self._parish.root, box("bd-aside"):
            self._log = Log(4)

    def show(self, scene: Scene[BoundsView]) -> None:
        if not self._parish.is_showing(scene):
            self._parish.show(scene, Selection())
            self._log.show(scene)
