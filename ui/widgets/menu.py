"""The menu of a game in play: the players, the host's controls, the invitation and the whole log."""

from nicegui import ui

from ui.live.hosting import Hosting
from ui.live.visitor import Visitor
from ui.site import Site
from ui.widgets.basics import Button, box, icon_button, link, text
from ui.widgets.hosting import close_button, deputy_button, host_button, pause_button
from ui.widgets.invitation import Invitation
from ui.widgets.log import show_log
from ui.widgets.name_tag import NameTag
from ui.widgets.sheet import page_sheet
from ui.widgets.strips import seat_offers


class Menu:
    def __init__(self, site: Site, visitor: Visitor) -> None:
        self._site = site
        self._visitor = visitor
        self._people: ui.element | None = None
        self._shown: object = None
        icon_button("menu", "Menu", self._open, data_read="Players, log and controls")

    def refresh(self) -> None:
        table = self._visitor.table
        needs = table.players, table.paused, table.setup.deputy
        if self._people and not self._people.is_deleted and needs != self._shown:
            self._shown = needs
            with self._people.clear():
                self._list_people()

    def _open(self) -> None:
        visitor = self._visitor
        with page_sheet().showing(f"Table {visitor.table.setup.code}"):
            self._people, self._shown = box("stack"), None
            with box(tag="details"):
                text("The QR code and link", tag="summary")
                Invitation(self._site, visitor)
            with box("cluster"):
                Button("Every move so far", lambda: show_log(visitor.scene()))
                link("Home page", "/", "button")
        self.refresh()

    def _list_people(self) -> None:
        visitor, setup = self._visitor, self._visitor.table.setup
        with box("seats", "ol", aria_label="Seats"):
            for seat, player in zip(setup.seats, visitor.table.players, strict=True):
                with box(f"seat seat-{seat.colour}", "li"):
                    NameTag(player)
                    with box("seat-controls"):
                        if not seat.browser:
                            text(seat.bot or "", "soft")
                        elif visitor.has_controls:
                            self._person_controls(seat.name, replaced=bool(seat.bot))
                        if visitor.is_host and seat.browser not in (None, setup.host):
                            deputy_button(visitor, seat.name, appointed=seat.browser == setup.deputy)
        with box("cluster"):
            seat_offers(visitor)
            if visitor.has_controls:
                pause_button(visitor)
                close_button(visitor)

    def _person_controls(self, name: str, *, replaced: bool) -> None:
        label, action = (
            ("Hand back", Hosting.hand_back) if replaced else ("Hand to a bot", Hosting.hand_to_bot)
        )
        host_button(self._visitor, label, lambda host: action(host, name), aria_label=f"{label}: {name}")
