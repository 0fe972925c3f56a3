"""The parts that the shared screen and the phones both show."""

from typing import NamedTuple

from rules.haul.view import HaulView
from ui.haul.last_round import LastRound
from ui.haul.market import Market
from ui.haul.players import Players
from ui.haul.valley import Valley
from ui.live.scene import Scene


class Commons(NamedTuple):
    last_round: LastRound
    valley: Valley
    players: Players
    market: Market

    def show(self, scene: Scene[HaulView]) -> None:
        self.last_round.show(scene)
        self.valley.show(scene)
        self.players.show(scene)
        self.market.show(scene.view)


def is_same(scene: Scene[HaulView], other: Scene[HaulView] | None) -> bool:
    return other is not None and scene.view is other.view and scene.players == other.players
