"""One browser's own tables, a page at a time."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from ui.kit.elements import box, button, link, text
from ui.kit.notices import attempt, refusals_shown
from ui.pages.paged_list import DAMAGED, paged_list, row_heading
from ui.panels.host_buttons import confirm_closing
from ui.storage.journal import ListKey
from ui.tables.phase import Phase
from ui.tables.practice import PRACTICE
from ui.tables.registry import TableRegistry, TableSummary
from ui.tables.scene import label

_PHASE_WORDS = {
    Phase.LOBBY: "Waiting to start",
    Phase.DEALING: "Dealing",
    Phase.PLAYING: "In play",
    Phase.FINISHED: "Game over",
}


def own_tables(registry: TableRegistry, browser: str, address: str, on_closed: Callable[[], None]) -> None:
    def resume(code: str) -> None:
        session = registry.visit(code, browser, address, phone=True)
        session.resume()
        # A host with a seat among bots alone plays in one window.
        state = session.state()
        to_table = state.is_host and (state.seat is None or state.others_are_seated)
        ui.navigate.to(f"/{'table' if to_table else 'phone'}/{code}")

    def close(code: str) -> None:
        registry.close(code, browser, address)
        on_closed()

    def row(code: str) -> None:
        table = registry.summary(code)
        with box("game-row panel", data_testid="open-table"):
            row_heading(*_describe(table) if table else (f"Table {code}", DAMAGED))
            with box("cluster"):
                if table and table.awaits_resuming:
                    button("Resume", partial(attempt, resume, code), "button primary")
                if table and table.setup.host == browser:
                    link("Open the table", f"/table/{code}", "button")
                if table and table.setup.seats_of(browser):
                    is_next = code in waiting and not table.awaits_resuming
                    link("Go to my seat", f"/phone/{code}", "button primary" if is_next else "button")
                if not table or browser in (table.setup.host, table.setup.deputy):
                    phase = table.phase if table else None
                    button("Close", partial(confirm_closing, phase, partial(close, code)))

    def others(count: int, after: ListKey) -> list[ListKey]:
        keys = registry.services.journal.tables_of(browser, count + len(waiting), after)
        return [key for key in keys if key.id not in waiting][:count]

    waiting: list[str] = []
    with refusals_shown():
        waiting = registry.waiting_for(browser)
    if waiting:
        text("Your turn", tag="h2")
    for code in waiting:
        row(code)
    paged_list("Your other tables" if waiting else "Your tables", others, lambda key: row(key.id))


def _describe(table: TableSummary) -> tuple[str, str]:
    setup = table.setup
    state = "Paused" if table.awaits_resuming or setup.pause else _PHASE_WORDS[table.phase]
    names = ", ".join(label(seat.name, seat.bot) for seat in setup.seats)
    title = setup.game.title + " practice" * (PRACTICE in setup.remarks)
    return f"{title} · {setup.code} · {state}", names or "Nobody is seated yet"
