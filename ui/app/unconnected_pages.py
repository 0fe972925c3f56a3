"""Bounds the pages that the server keeps with no browser connected to them."""

from collections import Counter

from nicegui import Client

from ui.kit.nicegui_adapter import delete_now
from ui.services import limits


async def make_room_for_a_page() -> None:
    """Dropping a page costs its browser, if there still is one, only a reload."""
    unconnected = [page for page in Client.instances.values() if not page.has_socket_connection]
    # A page has an `environ` from its first connection on.
    _trim([page for page in unconnected if page.environ is None], limits.LOADING_PAGES - 1)
    _trim([page for page in unconnected if page.environ is not None], limits.SLEEPING_PAGES)


def _trim(pages: list[Client], limit: int) -> None:
    """Drops the oldest pages of the address that has most, so that a flood displaces only its own."""
    while len(pages) > limit:
        held = Counter(page.ip for page in pages)
        pages.remove(oldest := max(pages, key=lambda page: held[page.ip]))
        delete_now(oldest)
