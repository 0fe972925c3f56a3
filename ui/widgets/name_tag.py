"""A player's name, with their emblem and a mark if they are a bot or away."""

from ui.art.emblems import emblem
from ui.live.scene import Player
from ui.widgets.basics import FittedText, art, box, text


class NameTag:
    """Where room is short, the styles set a long name smaller or on two lines."""

    def __init__(self, player: Player) -> None:
        self._player: Player | None = None
        with box("name-tag", "span"):
            self._emblem = art("", tag="span")
            self._name = FittedText("name", "bdi")
            self._mark = text("", "mark", "span")
        self.show(player)

    def show(self, player: Player) -> None:
        if player == self._player:
            return
        self._player = player
        self._emblem.content = emblem(player.colour)
        self._name.text = player.name
        self._mark.text = "bot" if player.bot else "away" if player.away else ""
        self._mark.classes(replace="mark" if player.bot else "mark away")
