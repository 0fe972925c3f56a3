"""The screens of Bounds."""

from rules.bounds.view import BoundsView
from ui.live.scene import Scene
from ui.screens import Screens
from ui.widgets.basics import text


class _Board:
    def __init__(self) -> None:
        self._cards = text()

    def show(self, scene: Scene[BoundsView]) -> None:
        self._cards.text = ", ".join(scene.view.board.free_cards())

    def suggest(self, move: str) -> None:
        self._cards.text = move


SCREENS: Screens[BoundsView] = Screens(
    blurb="Two towns share one river for a year. Win by prosperity, by learning, or by moving the boundary.",
    minutes="30",
    cover=lambda: '<svg viewBox="0 0 640 360"></svg>',
    table=lambda scene: _Board(),
    phone=lambda scene, controls: _Board(),
    secrets=lambda views, players: None,
    deal=lambda piles, players: None,
    rules=lambda: None,
    tips=lambda view: (),
    sound=lambda step: "card",
)
