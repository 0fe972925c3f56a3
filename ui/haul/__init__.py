"""Haul's screens."""

from rules.haul.view import View
from ui.screens import Screens
from ui.widgets.log import Log


class _Logged(Log):
    def suggest(self, move: str) -> None:
        pass


SCREENS: Screens[View] = Screens(
    blurb="Build roads across a valley to deliver your secret contracts.",
    minutes="25 to 40",
    cover=lambda: '<svg viewBox="0 0 640 360"></svg>',
    table=lambda scene: _Logged(),
    phone=lambda scene, controls: _Logged(),
    secrets=lambda views, players: None,
    deal=lambda piles, players: None,
    rules=lambda: None,
    tips=lambda view: (),
    sound=lambda step: "card",
)
