"""A player's name, with their emblem and a mark if they are a bot or away."""

from ui.feeds.scene import Participant
from ui.games.emblems import emblem
from ui.kit.elements import art, box, fitted_text, text
from ui.kit.model import Source


def name_tag(player: Participant | Source[Participant]) -> None:
    """Where room is short, the styles set a long name smaller or on two lines."""
    source = player if isinstance(player, Source) else Source(player)
    mark = source.map(lambda player: "bot" if player.bot else "away" if player.away else "")
    with box("name-tag", "span"):
        art(source.map(lambda player: emblem(player.colour)), tag="span")
        fitted_text(source.map(lambda player: player.shown_name), "name", "bdi", translate="no")
        text(mark, mark.map(lambda mark: "mark" if mark == "bot" else "mark away"), "span")
