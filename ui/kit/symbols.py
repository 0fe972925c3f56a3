"""The SVG that a game's drawings refer to."""

from functools import cache

from nicegui import context, ui

from ui.kit.assets import asset, serve
from ui.kit.elements import art, bind, local

_WORTH_A_REQUEST = 20_000
"""In characters."""


class _FetchedSymbols(ui.element, component="scripts/symbols.js"):
    pass


def define_symbols(key: str, definitions: str) -> None:
    """Puts SVG definitions on the page, unless they are there already."""
    page = context.client
    if (key := f"symbols of {key}") not in page.storage:
        with page.layout:
            if page.has_socket_connection and len(definitions) > _WORTH_A_REQUEST:
                page.storage[key] = bind(_FetchedSymbols(), path=local(_path_of(definitions)))
            else:
                page.storage[key] = art(definitions, "symbols", "svg", aria_hidden="true")


@cache
def _path_of(definitions: str) -> str:
    serve(file := asset(definitions, "txt", "text/plain"))
    return file.path
