"""A phone before a game: first a name, then the wait."""

from functools import partial

from nicegui import binding

from ui.art.emblems import COLOUR_NAMES, emblem
from ui.games import SCREENS
from ui.live.setup import COLOURS, FULL
from ui.live.table import Phase
from ui.live.visitor import Visitor
from ui.site import Site
from ui.widgets.basics import Button, art, box, link, set_attributes, text
from ui.widgets.forms import errors_shown_in, name_field
from ui.widgets.invitation import Invitation
from ui.widgets.notices import attempt
from ui.widgets.phone_card import phone_card
from ui.widgets.rules_button import show_rules
from ui.widgets.seating import Seating
from ui.widgets.sheet import page_sheet

SECOND_TAB = (
    "This seat is also open in another tab: one browser is one player. "
    "To add another player, use another phone, a private window or another browser."
)


@binding.bindable_dataclass
class RoomModel:
    title: str = ""
    notice: str = ""
    cover: str = ""
    has_room: bool = True


class NamePrompt:
    def __init__(self, visitor: Visitor) -> None:
        self._visitor = visitor
        self._model = model = RoomModel()
        table = visitor.table
        with phone_card(table):
            art("", "cover", aria_hidden="true").bind_content_from(model, "cover")
            text(tag="h1").bind_text_from(model, "title")
            text("", "callout", role="status").bind_text_from(model, "notice")
            with box("stack").bind_visibility_from(model, "has_room"):
                self._name = name_field(table.services.journal.name_of(visitor.browser))
                self._name.props("autofocus").on("keydown.enter", self._join, args=[])
                self._error = text("", "callout alarm", role="alert")
                Button("Join", self._join, "button primary large")
            watch = link("Watch the table", f"/table/{table.setup.code}", "button primary large")
            watch.bind_visibility_from(model, "has_room", value=False)

    def refresh(self) -> None:
        table, model = self._visitor.table, self._model
        game = table.setup.game
        if model.title != game.title:
            model.title, model.cover = game.title, SCREENS[game.name].cover()
        model.has_room = table.phase is Phase.LOBBY and not table.setup.is_full
        model.notice = "" if model.has_room else FULL if table.setup.is_full else table.phase.value

    def _join(self) -> None:
        with errors_shown_in(self._error):
            self._visitor.join(self._name.value or "")


class WaitingRoom:
    def __init__(self, site: Site, visitor: Visitor) -> None:
        self._site = site
        self._visitor = visitor
        self._model = model = RoomModel()
        with phone_card(visitor.table):
            with box():
                text(tag="h1").bind_text_from(model, "title")
                waiting = (
                    "Start when everyone is seated."
                    if visitor.has_controls
                    else "Waiting for the host to start."
                )
                text(f"You are in. {waiting}", "soft", "p", role="status")
            text("", "callout").bind_text_from(model, "notice")
            with box("colours", role="group", aria_label="Your colour"):
                self._colours = [self._colour_button(colour) for colour in COLOURS]
            self._seating = Seating(visitor)
            with box("cluster"):
                Button("Rules", lambda: show_rules(visitor.table))
                Button("Invite", self._invite)
                Button("Leave", partial(attempt, visitor.leave), "button quiet")

    def refresh(self) -> None:
        visitor, table = self._visitor, self._visitor.table
        self._model.title = table.setup.game.title
        self._model.notice = SECOND_TAB if table.presence.phone_pages(visitor.browser) > 1 else ""
        holders = {seat.colour: seat.browser for seat in table.setup.seats}
        for colour, button in enumerate(self._colours):
            holder = holders.get(colour)
            taken = holder not in (None, visitor.browser)
            set_attributes(button, aria_pressed=holder == visitor.browser, aria_disabled=taken)
        self._seating.refresh()

    def _colour_button(self, colour: int) -> Button:
        with Button(
            "", partial(attempt, self._visitor.pick_colour, colour), aria_label=COLOUR_NAMES[colour]
        ) as button:
            art(emblem(colour), tag="span")
        return button

    def _invite(self) -> None:
        with page_sheet().showing("Invite a player"):
            Invitation(self._site, self._visitor)
