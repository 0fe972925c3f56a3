"""The two pages at a table: the shared screen, and a player's phone."""

import asyncio
from typing import Protocol

from fastapi.responses import RedirectResponse
from nicegui import Client, context

from ui.live.errors import Refused
from ui.live.table import Phase
from ui.live.visitor import Visitor
from ui.pages.frame import begin_page, browser_id, message_page, visitor_address
from ui.pages.throttle import Throttle
from ui.site import Site
from ui.stages.ending import Ending
from ui.stages.lobby import Lobby
from ui.stages.no_seat import NoSeat
from ui.stages.phone_play import PhonePlay
from ui.stages.play import Play, TablePlay
from ui.stages.stopped import Stopped
from ui.stages.waiting_room import NamePrompt, WaitingRoom
from ui.widgets.basics import box
from ui.widgets.scripted import ReceiptKeeper
from ui.widgets.sheet import page_sheet

BEFORE_PLAY = (Phase.LOBBY, Phase.DEALING)
HEAD_START_SECONDS = 0.002
"""Phones wait this long, so that the screen that everyone watches is sent a move before they are drawn."""


class Stage(Protocol):
    """What fills a page during one phase of its table. It is built once and then refreshed in place."""

    def refresh(self) -> None: ...


def open_at_table(site: Site, code: str, *, phone: bool) -> None:
    try:
        visitor = site.hall.visit(code, browser_id(), visitor_address(), phone=phone)
    except Refused as refusal:
        message_page("This table cannot be opened", str(refusal), 404)
    else:
        PageAtTable(site, visitor)


def recover_table(site: Site, code: str, key: str) -> RedirectResponse | None:
    try:
        table = site.hall.recover(code, key, browser_id(), visitor_address())
    except Refused as refusal:
        message_page("The controls cannot be recovered", str(refusal), 404)
        return None
    return RedirectResponse(f"/table/{table.setup.code}")


class PageAtTable:
    def __init__(self, site: Site, visitor: Visitor) -> None:
        self._site = site
        self._visitor = visitor
        self._client = client = context.client
        self._watching = False
        self._asleep = False
        begin_page(f"Table {visitor.table.setup.code}")
        with box("at-table") as self._root:
            self._receipt = ReceiptKeeper(visitor, self.refresh) if visitor.phone else None
            self._holder = box("stage")
        self._built_for = self._needs()
        self._stage = self._build_stage()
        self.refresh()
        self._on_change = Throttle(self.refresh, HEAD_START_SECONDS if visitor.phone else 0)
        visitor.table.changed.listen(self._on_change)
        client.on_connect(self._note_connection)
        client.on_disconnect(self._note_connection)
        client.on_delete(self._leave)

    def refresh(self) -> None:
        """A page that is asleep is left as it is, and catches up in one step when it wakes."""
        if self._asleep:
            if self._visitor.table.phase is Phase.CLOSED:
                asyncio.get_running_loop().call_soon(_let_go, self._client)
            return
        with self._holder:
            if (needs := self._needs()) != self._built_for:
                self._built_for = needs
                page_sheet().close()
                self._stage = self._build_stage()
            self._stage.refresh()
            if self._receipt:
                self._receipt.refresh()

    def _needs(self) -> object:
        """The stage is built anew whenever this changes."""
        visitor, table = self._visitor, self._visitor.table
        if table.phase in BEFORE_PLAY:
            return visitor.seat is None, visitor.has_controls
        return table.phase, table.match and table.match.id, visitor.seat, visitor.has_controls, self._watching

    def _build_stage(self) -> Stage:
        with self._holder.clear():
            stage = self._new_stage()
        look = "playing" if isinstance(stage, Play) else "ended" if isinstance(stage, Ending) else ""
        self._root.classes(replace=f"at-table {look}{'' if self._visitor.phone else ' on-table'}")
        return stage

    def _new_stage(self) -> Stage:
        visitor, table = self._visitor, self._visitor.table
        if table.reveal:
            return Ending(visitor, table.reveal)
        if table.phase not in (*BEFORE_PLAY, Phase.PLAYING):
            return Stopped(visitor)
        if not visitor.phone:
            return (
                Lobby(self._site, visitor) if table.phase in BEFORE_PLAY else TablePlay(self._site, visitor)
            )
        if table.phase in BEFORE_PLAY:
            return NamePrompt(visitor) if visitor.seat is None else WaitingRoom(self._site, visitor)
        if visitor.seat is None and not self._watching:
            return NoSeat(visitor, self._watch)
        return PhonePlay(self._site, visitor)

    def _watch(self) -> None:
        self._watching = True
        self.refresh()

    def _note_connection(self) -> None:
        self._asleep = not self._client.has_socket_connection
        self._visitor.set_connected(not self._asleep)
        self._on_change.flush()  # Never put off: taps made offline are about to arrive.

    def _leave(self) -> None:
        self._visitor.table.changed.forget(self._on_change)
        self._on_change.cancel()
        self._visitor.set_connected(False)


def _let_go(client: Client) -> None:
    """Free a closed table's page now, and not when its long wait for a sleeping phone is over."""
    if not client.is_deleted and not client.has_socket_connection:
        for wait in client._delete_tasks.values():
            wait.cancel()
        client.delete()
