"""How a game's phone screen makes moves."""

from collections.abc import Callable
from typing import Any

from nicegui import events, ui

from ui.live.match import TOO_LATE
from ui.widgets.basics import set_attributes
from ui.widgets.notices import notify

WITH_DECISION = "decision: document.querySelector('[data-decision]')?.dataset.decision"


class Controls:
    """Ties each tap and key to the decision that was on the screen when the player made it.

    Taps made offline arrive later, and a double tap arrives twice. The browser sends the decision
    along with each, so that one meant for a moment that has passed can be refused.
    """

    def __init__(self, holder: ui.element, submit: Callable[[str, str], bool]) -> None:
        self._holder = holder
        self._submit = submit
        self._shown = ""

    def show_decision(self, decision: str) -> None:
        self._shown = decision
        set_attributes(self._holder, data_decision=decision)

    def tap(self, element: ui.element, handler: Callable[[], Any]) -> None:
        """Call `handler` when the element is clicked."""
        self._listen(element, "click", "''", lambda _: handler())

    def pick(self, container: ui.element, handler: Callable[[str], Any]) -> None:
        """Call `handler` with the `data-pick` of whatever is clicked inside. It may be any text."""
        self._listen(container, "click", "event.target.closest('[data-pick]')?.dataset.pick", handler)

    def keys(self, names: str, handler: Callable[[str], Any]) -> None:
        """Call `handler` with each of these keys: "ArrowLeft Enter b 1". Letters come in lower case.

        Keys typed into a text box or a dialog are left alone, and so is Enter on a button or link.
        """
        set_attributes(self._holder, data_keys=names)
        self._listen(self._holder, "tablekey", "event.detail", handler)

    def play(self, move: object) -> bool:
        """Make a move. If the table refuses it, the player is told why and the result is False."""
        return self._submit(str(move), self._shown)

    def explain(self, why: str) -> None:
        """Tell the player why something cannot be done."""
        notify(why)

    def _listen(self, element: ui.element, event: str, value: str, handler: Callable[[str], Any]) -> None:
        def handle(arrived: events.GenericEventArguments) -> None:
            sent = arrived.args if isinstance(arrived.args, dict) else {}
            if sent.get("decision", self._shown) == self._shown:
                handler(str(sent.get("value", "")))
            else:
                notify(TOO_LATE)

        # A late tap on a button that has gone still gets its note.
        element.ignores_events_when_hidden = False
        script = f"event => {{ const value = {value}; if (value != null) emit({{value, {WITH_DECISION}}}) }}"
        element.on(event, handle, js_handler=script)
