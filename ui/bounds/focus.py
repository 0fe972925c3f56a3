"""The keyboard's focus on a phone's board."""

from nicegui import ui


class Focus(ui.element, component="focus.js"):
    """Looks after the `data-stop` elements inside its parent."""

    def to_confirm(self) -> None:
        self.run_method("toConfirm")
