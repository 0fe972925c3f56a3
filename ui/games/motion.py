"""Tells a board's script which move to act out. The browser's half is ui/games/motion.js."""

from collections.abc import Callable, Mapping

from nicegui import ui

from rules.protocol import Step, ViewT
from ui.feeds.scene import Scene
from ui.kit.elements import bind
from ui.kit.model import Source


class Motion(ui.element, dependencies=["motion.js"]):
    """A layer over its parent, a board. Each game's subclass names its script.

    Only a move from the position that the page showed is acted out. Any other change counts two positions.
    A board that is built on a finished game acts out its last move: a shared screen is rebuilt as that ends.
    """

    def __init__(
        self, scene: Source[Scene[ViewT]], describe: Callable[[Step[ViewT]], Mapping[str, object]]
    ) -> None:
        super().__init__()
        shown, last = scene.value.view, scene.value.last
        bind(self, position=1 if last else 0, move=describe(last) if last and not shown.waiting else None)

        def follow(now: Scene[ViewT]) -> None:
            nonlocal shown
            if now.view is not shown:
                move = describe(now.last) if now.last and now.last.before is shown else None
                bind(self, position=self.props["position"] + (1 if move else 2), move=move)
                shown = now.view

        scene.on_change(follow)
