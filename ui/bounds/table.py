"""The shared screen."""

from rules.bounds.view import BoundsView
from ui.bounds.parish import Parish
from ui.bounds.selection import Selection
from ui.live.scene import Scene
from ui.widgets.basics import box, set_attributes
from ui.widgets.log import Log


class TableBoard:
    def __init__(self, scene: Scene[BoundsView]) -> None:
        self._parish = Parish(scene, opens=False)
        # In a small window it scrolls, and the keyboard must be able to do that.
        set_attributes(self._parish.root, tabindex=0, role="group", aria_label="The board")
        with self._parish.root, box("bd-aside"):
            self._log = Log(4)

    def show(self, scene: Scene[BoundsView]) -> None:
        if not self._parish.is_showing(scene):
            self._parish.show(scene, Selection())
            self._log.show(scene)
