"""The moves in plain words, newest first."""

from typing import Any

from ui.live.scene import Scene
from ui.widgets.basics import box, text
from ui.widgets.sheet import page_sheet


def show_log(scene: Scene[Any]) -> None:
    with page_sheet().showing("Every move so far"), box("whole-log", "ol", reversed=True):
        for line in reversed(scene.log):
            text(line.text, tag="li")


class Log:
    """The last few, in a ring of lines: each move rewrites only the oldest one, and CSS puts it on top."""

    def __init__(self, lines: int = 8) -> None:
        # Screen readers get each move from the page's announcer, and the whole log from its menu.
        with box("log", aria_hidden="true"):
            self._lines = [text() for _ in range(lines)]
        self._shown: list[object] = [None] * lines

    def show(self, scene: Scene[Any]) -> None:
        size, count = len(self._lines), len(scene.log)
        for number in range(count - size, count):
            line = scene.log[number] if number >= 0 else None
            if self._shown[number % size] == (number, line):
                continue
            self._shown[number % size] = (number, line)
            seat = line.seat if line else None
            element = self._lines[number % size]
            element.text = line.text if line else ""
            element.classes(replace="" if seat is None else f"seat-{scene.players[seat].colour}")
            element.style(f"order: {-number}")
