"""A second tap for what cannot be undone."""

from collections.abc import Callable

from ui.kit.elements import box, button, text
from ui.kit.notices import attempt
from ui.kit.sheet import page_sheet


def confirm(action: str, warning: str, on_yes: Callable[[], object]) -> None:
    sheet = page_sheet()

    def go_ahead() -> None:
        sheet.close()
        attempt(on_yes)

    with sheet.showing(f"{action}?"):
        text(warning, tag="p")
        with box("confirm-buttons"):
            button(action, go_ahead, "button primary")
            button("Cancel", sheet.close)
