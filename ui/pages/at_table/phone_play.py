"""A phone during a game."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from ui.feeds.scene import Scene
from ui.games import SCREENS
from ui.kit.model import Source
from ui.kit.notices import notify
from ui.pages.at_table.play import play_frame
from ui.pages.at_table.seat_board import seat_board
from ui.pages.at_table.waiting_room import SECOND_TAB
from ui.tables.session.page_state import PageState
from ui.tables.session.session import Session


def phone_play(session: Session, page: Source[PageState]) -> None:
    seats, screens = page.value.seats, SCREENS[page.value.game.name]

    def sounds(before: Scene[Any], after: Scene[Any]) -> Iterator[str]:
        """The sounds of this phone's own moves only, so that a room of phones stays quiet."""
        if after.last and after.last.seat in seats:
            yield from islice(screens.sounds(after.last), 1)

    seat_board(session, page, play_frame(session, page, sounds))
    if seats:
        page.map(lambda state: state.has_second_tab).on_change(
            lambda is_open: notify(SECOND_TAB) if is_open else None
        )
