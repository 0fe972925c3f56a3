"""A table that is closed with no game to show, or whose game was interrupted."""

from ui.live.hosting import Hosting
from ui.live.table import Phase
from ui.live.visitor import Visitor
from ui.widgets.basics import box, link, text
from ui.widgets.hosting import close_button, host_button
from ui.widgets.phone_card import phone_card


class Stopped:
    def __init__(self, visitor: Visitor) -> None:
        self._table = visitor.table
        interrupted = self._table.phase is Phase.INTERRUPTED
        with phone_card(self._table), box("panel stack"):
            text("This game was interrupted" if interrupted else "This table is closed", tag="h1")
            if interrupted:
                text(
                    "The server was stopped, but every move is kept and the seed is still secret. "
                    "When the host resumes the game, this page goes back to it by itself.",
                    tag="p",
                )
            self._trouble = text("", "callout alarm", role="alert")
            with box("cluster"):
                if interrupted and visitor.has_controls:
                    host_button(visitor, "Resume", Hosting.resume_interrupted, "button primary")
                    close_button(visitor)
                link("Start a new table", "/", "button")

    def refresh(self) -> None:
        self._trouble.text = self._table.trouble
