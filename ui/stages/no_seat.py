"""A phone that arrives after the start."""

from collections.abc import Callable

from ui.live.visitor import Visitor
from ui.widgets.basics import Button, box, text
from ui.widgets.phone_card import phone_card
from ui.widgets.strips import Strips, seat_offers


class NoSeat:
    def __init__(self, visitor: Visitor, watch: Callable[[], None]) -> None:
        self._visitor = visitor
        self._shown: object = None
        with phone_card(visitor.table):
            self._strips = Strips(visitor)
            text("This game has started", tag="h1")
            text("You can watch it, and join the next one from this page.", tag="p")
            Button("Watch", watch, "button primary large")
            text("Were you playing?", tag="h2")
            text(
                "On a new phone or browser, ask for your seat. It is offered here while it is empty.", tag="p"
            )
            self._offers = box("stack")

    def refresh(self) -> None:
        self._strips.refresh()
        if (players := self._visitor.table.players) != self._shown:
            self._shown = players
            with self._offers.clear():
                seat_offers(self._visitor)
