"""The lobby's seats and settings, with controls for those who have them."""

from collections.abc import Callable
from functools import partial

from bots import LEVELS
from rules import GAMES
from rules.wording import listed
from ui.live.hosting import Hosting
from ui.live.setup import COLOURS, TIMER_CHOICES, Setup
from ui.live.table import Phase
from ui.live.visitor import Visitor
from ui.widgets.basics import box, icon_button, select, set_attributes, text
from ui.widgets.hosting import as_host, deputy_button, host_button
from ui.widgets.name_tag import NameTag
from ui.widgets.scripted import ReceiptFindings


class SeatRow:
    """It is built anew for each occupant, so that a late tap cannot reach the next one."""

    def __init__(self, visitor: Visitor, number: int) -> None:
        self._visitor = visitor
        self._number = number
        self._row = box("seat", "li")
        self._built_for: object = None
        self._tag: NameTag | None = None

    def refresh(self) -> None:
        table, number = self._visitor.table, self._number
        setup = table.setup
        seat = setup.seats[number] if number < len(setup.seats) else None
        exists = number < setup.player_counts[-1]
        needs = (seat, exists, setup.deputy, setup.fills_with_bots)
        if needs != self._built_for:
            self._built_for, self._tag = needs, None
            self._row.clear().classes(
                replace=f"seat seat-{seat.colour}" if seat else "seat empty" if exists else "hidden"
            )
            with self._row:
                if seat:
                    self._fill(setup)
                else:
                    text("Empty seat: a bot takes it at the start" if setup.fills_with_bots else "Empty seat")
        if self._tag:
            self._tag.show(table.players[number])

    def _fill(self, setup: Setup) -> None:
        visitor, seat = self._visitor, setup.seats[self._number]
        name = seat.name
        self._tag = NameTag(visitor.table.players[self._number])
        if not visitor.has_controls:
            text(seat.bot or ("you" if self._number == visitor.seat else ""), "soft")
            return
        with box("seat-controls"):
            if seat.bot:
                levels = {level: level.capitalize() for level in LEVELS}
                select(f"Level of {name}", levels, seat.bot, partial(self._set_level, name))
            elif visitor.is_host and seat.browser != setup.host:
                deputy_button(visitor, name, appointed=seat.browser == setup.deputy)
            if self._number:
                icon_button(
                    "up", f"Move {name} up", partial(as_host, visitor, lambda host: host.move_up(name))
                )
            icon_button("close", f"Remove {name}", partial(as_host, visitor, lambda host: host.remove(name)))

    def _set_level(self, name: str, level: str) -> None:
        as_host(self._visitor, lambda host: host.set_level(name, level))


class Seating:
    def __init__(self, visitor: Visitor) -> None:
        self._visitor = visitor
        self._known_deal = text("", "callout")
        self._trouble = text("", "callout alarm", role="alert")
        with box("seats", "ol", aria_label="Seats"):
            self._rows = [SeatRow(visitor, number) for number in COLOURS]
        self._settings = box("settings")
        self._actions = box("cluster lobby-actions")
        self._dealing = box("callout dealing stack", role="status")
        self._shown_settings: object = None
        self._shown_dealing: object = None
        if visitor.has_controls:
            self._add_controls()

    def refresh(self) -> None:
        table = self._visitor.table
        setup = table.setup
        self._known_deal.text = (
            "Known deal: this table replays a seed that is no secret." if setup.known_seed else ""
        )
        self._trouble.text = table.trouble
        for row in self._rows:
            row.refresh()
        values = (setup.game_name, str(setup.timer or ""), "on" if setup.hints_on else "")
        if self._visitor.has_controls:
            for choice, value in zip(self._choices, values, strict=True):
                set_attributes(choice, value=value)
            self._add_bot.enabled = not setup.is_full
        elif values != self._shown_settings:
            self._shown_settings = values
            with self._settings.clear():
                timer = f"{setup.timer} seconds for each choice" if setup.timer else "No timer"
                text(f"{timer} · Hints {'on' if setup.hints_on else 'off'}", "soft")
        self._actions.visible = table.phase is Phase.LOBBY
        self._show_dealing()

    def _add_controls(self) -> None:
        visitor = self._visitor
        timers = {str(seconds or ""): f"{seconds} s" if seconds else "Off" for seconds in TIMER_CHOICES}
        settings = (
            ("Game", {name: game.title for name, game in GAMES.items()}, Hosting.set_game),
            ("Timer", timers, lambda host, value: host.set_timer(int(value) if value else None)),
            ("Hints", {"on": "On", "": "Off"}, lambda host, value: host.set_hints(bool(value))),
        )
        self._choices = []
        with self._settings:
            for label, options, action in settings:
                with box(tag="label"):
                    text(label, "eyebrow", "span")
                    self._choices.append(select(label, options, "", partial(self._choose, action)))
        with self._actions:
            self._add_bot = host_button(visitor, "Add bot", Hosting.add_bot, "button large")
            host_button(visitor, "Start", Hosting.start, "button primary large")

    def _choose(self, action: Callable[[Hosting, str], None], value: str) -> None:
        as_host(self._visitor, lambda host: action(host, value))
        for choice in self._choices:
            choice.update()  # Puts a refused choice back.

    def _show_dealing(self) -> None:
        visitor, table = self._visitor, self._visitor.table
        ceremony, voided = table.dealing.ceremony, table.dealing.voided
        needs = ceremony and (ceremony.attempt, ceremony.frozen, ceremony.awaited), len(voided)
        if needs == self._shown_dealing:
            return
        self._shown_dealing = needs
        with self._dealing.clear():
            if voided:
                text(f"Attempt {len(voided)} was voided: {voided[-1]}. Everyone makes a new share.")
            if not ceremony:
                return
            phones = listed([f"{table.setup.seats[seat].name}'s phone" for seat in ceremony.awaited])
            text(f"Shuffling. Waiting for {phones} to wake up.")
            if voided and visitor.phone:
                ReceiptFindings()
            with box("cluster"):
                if visitor.has_controls and not ceremony.frozen:
                    host_button(visitor, "Start without its share", Hosting.start_without_sleepers)
                if visitor.has_controls:
                    host_button(visitor, "Back to the lobby", Hosting.return_to_lobby)
