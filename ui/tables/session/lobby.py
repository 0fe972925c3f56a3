"""Joining and leaving before a game."""

from contextlib import suppress
from functools import reduce

from ui.errors import Refused
from ui.storage.database import StorageFailure
from ui.tables.phase import Phase
from ui.tables.session.visit import NO_SEAT, Handle
from ui.tables.setup import Setup


class Lobby(Handle):
    def remembered_name(self) -> str:
        return self._table.services.remembered_name(self._visit.browser)

    def join(self, name: str) -> None:
        if not self._table.setup.seats_of(self._visit.browser):
            self._table.require(Phase.LOBBY)
            self._table.revise(self._table.setup.with_person(self._visit.browser, name))
            self._table.set_notice(self._visit.browser, "")
            with suppress(StorageFailure):
                self._table.services.journal.people.remember_name(
                    self._visit.browser, self._table.setup.seats[-1].name
                )
            if self._table.setup.guided:
                self._table.start()

    def add_player(self, name: str) -> None:
        """One more person on this screen."""
        self._table.require(Phase.LOBBY)
        self._visit.require_playable_here()
        self._table.revise(
            self._table.setup.with_person(self._visit.browser, name, on_table=not self._visit.phone)
        )

    def leave(self, name: str | None = None) -> None:
        """Removes the named player on this screen, or with no name all of them."""
        self._table.require(Phase.LOBBY)
        setup = self._table.setup
        if not (leaving := [seat for seat in self._visit.seats if name in (None, setup.seats[seat].name)]):
            raise Refused(NO_SEAT)
        self._table.revise(reduce(Setup.without, reversed(leaving), setup))

    def pick_colour(self, colour: int) -> None:
        self._table.require(Phase.LOBBY)
        self._table.revise(self._table.setup.with_colour(self._visit.own_seat(), colour))
