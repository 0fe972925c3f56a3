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


def close_button(visitor: Visitor, classes: str = "button") -> Button:
    def ask() -> None:
        under_way = visitor.table.phase in (Phase.PLAYING, Phase.INTERRUPTED)
        warning = (
            "The game ends for good and its seed is shown." if under_way else "Its code will stop working."
        )
        confirm("Close the table", warning, lambda: visitor.hosting().close())

    return Button("Close table", ask, classes)


def deputy_button(visitor: Visitor, name: str, *, appointed: bool) -> Button:
    return host_button(
        visitor,
        "Controls",
        lambda host: host.appoint(None if appointed else name),
        aria_pressed=str(appointed).lower(),
        aria_label=f"Controls on {name}'s phone",
        data_read=f"Controls\nGive {name}'s phone the Start, Pause and Rematch buttons.",
    )
