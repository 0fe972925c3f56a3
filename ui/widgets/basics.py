"""Plain HTML elements. They cost far less to send and draw than components, even `ui.html`."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from nicegui import context, ui
from nicegui.elements.mixins.content_element import ContentElement
from nicegui.elements.mixins.disableable_element import DisableableElement
from nicegui.elements.mixins.text_element import TextElement
from nicegui.helpers import get_forwarded_prefix

from ui.art.icons import icon

ElementT = TypeVar("ElementT", bound=ui.element)


def box(classes: str = "", tag: str = "div", **attributes: object) -> ui.element:
    return set_attributes(ui.element(tag).classes(classes), **attributes)


def text(content: str = "", classes: str = "", tag: str = "div", **attributes: object) -> TextElement:
    """Text that is never read as markup. Anything that a user typed goes through here."""
    return set_attributes(TextElement(tag=tag, text=content).classes(classes), **attributes)


def art(markup: str, classes: str = "", tag: str = "div", **attributes: object) -> "Art":
    """Markup made by this project. It is not sanitized, so it must never hold a user's text."""
    return set_attributes(Art(tag=tag, content=markup).classes(classes), **attributes)


def define_symbols(game: str, definitions: str) -> None:
    """Put the SVG that a game's drawings refer to on the page, unless it is there already."""
    page = context.client
    if (key := f"symbols of {game}") not in page.storage:
        with page.layout:
            page.storage[key] = art(definitions, "symbols", "svg", aria_hidden="true")


def set_attributes(element: ElementT, **attributes: object) -> ElementT:
    """Set HTML attributes, sending only real changes. `aria_label` is `aria-label`; None removes one."""
    props, is_changed = element.props, False
    for name, value in attributes.items():
        if props.get(key := name.replace("_", "-")) != value:
            is_changed = True
            # As a plain dict, since NiceGUI's watching of it costs more than the rest of an update.
            if value is None:
                dict.__delitem__(props, key)
            else:
                dict.__setitem__(props, key, value)
    if is_changed:
        element.update()
    return element


class Art(ContentElement):
    def _handle_content_change(self, content: str) -> None:
        set_attributes(self, innerHTML=content)


class FittedText(TextElement):
    """Text that tells the styles its length, as `--letters`, so that they can set long text smaller."""

    def __init__(self, classes: str, tag: str = "div", *, always_fits: int = 1, **attributes: object) -> None:
        self._always_fits = always_fits
        super().__init__(tag=tag, text="")
        set_attributes(self.classes(classes), **attributes)

    def _handle_text_change(self, text: str) -> None:
        super()._handle_text_change(text)
        set_attributes(self, style=f"--letters: {max(len(text), self._always_fits)}")


class Button(TextElement, DisableableElement):
    """A native button, which takes `bind_text_from` and `bind_enabled_from`."""

    def __init__(
        self,
        label: str = "",
        on_click: Callable[[], Any] | None = None,
        classes: str = "button",
        **attributes: object,
    ) -> None:
        super().__init__(tag="button", text=label)
        set_attributes(self.classes(classes), type="button", **attributes)
        if on_click:
            self.on("click", lambda: on_click(), args=[])

    def _handle_enabled_change(self, enabled: bool) -> None:
        set_attributes(self, disabled=None if enabled else True)


def icon_button(
    name: str, label: str, on_click: Callable[[], Any], classes: str = "icon-button", **attributes: object
) -> None:
    with Button("", on_click, classes, aria_label=label, **attributes):
        art(icon(name), tag="span")


def link(label: str, path: str, classes: str = "", **attributes: object) -> TextElement:
    return text(label, classes, "a", href=local(path), **attributes)


def local(path: str) -> str:
    """One of this server's paths, as the visitor reaches it: a reverse proxy may add a prefix."""
    return get_forwarded_prefix(context.client.request) + path


def select(label: str, options: Mapping[str, str], value: str, on_change: Callable[[str], Any]) -> ui.element:
    """A native drop-down of value → wording. Set its `value` attribute to change it."""
    with box("select", "select", aria_label=label, value=value) as element:
        for option, wording in options.items():
            text(wording, tag="option", value=option)
    return element.on(
        "change",
        lambda event: on_change(event.args) if event.args in list(options) else None,
        js_handler="event => emit(event.target.value)",
    )
