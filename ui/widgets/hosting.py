"""Buttons for the host's controls."""

from collections.abc import Callable
from functools import partial

from ui.live.hosting import Hosting
from ui.live.table import Phase
from ui.live.visitor import Visitor
from ui.widgets.basics import Button
from ui.widgets.confirm import confirm
from ui.widgets.notices import attempt


def as_host(visitor: Visitor, action: Callable[[Hosting], None]) -> None:
    attempt(lambda: action(visitor.hosting()))


def host_button(
    visitor: Visitor,
    label: str,
    action: Callable[[Hosting], None],
    classes: str = "button",
    **attributes: object,
) -> Button:
    return Button(label, partial(as_host, visitor, action), classes, **attributes)


def pause_button(visitor: Visitor) -> Button:
    """It does what it said when it was built, so a double tap does not undo itself."""
    paused = visitor.table.paused
    return host_button(visitor, "Resume" if paused else "Pause", lambda host: host.set_paused(not paused))


def close_button(visitor: Visitor, classes: str = "button") -> Button:
    return Button("Close table", lambda: confirm_closing(visitor), classes)


def confirm_closing(visitor: Visitor, verb: str = "Close", then: Callable[[], None] = lambda: None) -> None:
    def close() -> None:
        visitor.hosting().close()
        then()

    under_way = visitor.table.phase in (Phase.PLAYING, Phase.INTERRUPTED)
    warning = "The game ends for good and its seed is shown." if under_way else "Its code will stop working."
    confirm(f"{verb} the table", warning, close)


def deputy_button(visitor: Visitor, name: str, *, appointed: bool) -> Button:
    return host_button(
        visitor,
        "Controls",
        lambda host: host.appoint(None if appointed else name),
        aria_pressed=appointed,
        aria_label=f"Controls on {name}'s phone",
        data_read=f"Controls\nGive {name}'s phone the Start, Pause and Rematch buttons.",
    )
