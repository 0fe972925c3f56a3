"""The menu of a game in play: the players, the host's controls, the invitation and the whole log."""

from functools import partial

from ui.art.icons import icon
from ui.live.hosting import Hosting
from ui.live.table import Phase
from ui.live.visitor import Visitor
from ui.site import Site
from ui.widgets.basics import Button, art, box, link, text
from ui.widgets.hosting import close_button, deputy_button, host_button
from ui.widgets.invitation import Invitation
from ui.widgets.name_tag import NameTag
from ui.widgets.notices import attempt
from ui.widgets.sheet import page_sheet


def pause_button(visitor: Visitor) -> Button:
    """It does what it said when it was built, so a double tap does not undo itself."""
    paused = visitor.table.paused
    return host_button(visitor, "Resume" if paused else "Pause", lambda host: host.set_paused(not paused))


def seat_offers(visitor: Visitor) -> None:
    """A button for each seat that a browser without one may ask for."""
    table = visitor.table
    if visitor.phone and visitor.seat is None and table.phase is Phase.PLAYING:
        for player in table.players:
            if player.away:
                Button(f"Ask for {player.name}'s seat", partial(attempt, visitor.ask_for_seat, player.name))


def show_log(visitor: Visitor) -> None:
    with page_sheet().showing("Every move so far"), box("whole-log", "ol", reversed=True):
        for line in reversed(visitor.scene().log):
            text(line.text, tag="li")


class Menu:
    def __init__(self, site: Site, visitor: Visitor) -> None:
        self._site = site
        self._visitor = visitor
        self._title = f"Table {visitor.table.setup.code}"
        self._shown: object = None
        with Button("", self._open, "icon-button", aria_label="Menu", data_read="Players, log and controls"):
            art(icon("menu"), tag="span")

    def refresh(self) -> None:
        table = self._visitor.table
        needs = table.players, table.paused, table.setup.deputy
        if page_sheet().is_showing(self._title) and needs != self._shown:
            self._shown = needs
            with self._people.clear():
                self._list_people()

    def _open(self) -> None:
        visitor = self._visitor
        with page_sheet().showing(self._title):
            self._people, self._shown = box("stack"), None
            with box(tag="details"):
                text("The QR code and link", tag="summary")
                Invitation(self._site, visitor)
            with box("cluster"):
                Button("Every move so far", lambda: show_log(visitor))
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
