"""Joining without a QR code."""

from nicegui import ui

from ui.kit.elements import text
from ui.kit.forms import code_field, errors_shown_in, form, name_field, submit_button
from ui.pages.frame import browser_id, site_page, visitor_address
from ui.storage.list_key import ListKey
from ui.tables.phase import Phase
from ui.tables.registry import TableRegistry


def ask_for_code(registry: TableRegistry) -> None:
    browser, address = browser_id(), visitor_address()

    def join() -> None:
        with errors_shown_in(error):
            session = registry.visit(code.value or "", browser, address, phone=True)
            table = session.table
            if table.phase is Phase.LOBBY and not table.setup.is_full:
                session.lobby.join(name.value or "")
            ui.navigate.to(f"/phone/{table.setup.code}")

    latest = registry.tables_of(browser, 1, ListKey())
    with site_page("Join a table", "narrow"), form("panel stack"):
        text("Join a table", tag="h1")
        text("The code is on the table's screen, under the QR code.", "soft", "p")
        code = code_field(latest[0].id if latest else "")
        name = name_field(registry.services.remembered_name(browser))
        error = text("", "callout alarm", role="alert")
        submit_button("Join", join)
