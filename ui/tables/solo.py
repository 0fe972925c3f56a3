"""One person against bots."""

from contextlib import suppress

from ui.storage.database import StorageFailure
from ui.storage.journal import Journal
from ui.tables.setup import Setup

BOTS_FOR_ONE = 2


def is_first_solo_game(setup: Setup, journal: Journal) -> bool:
    """Whether a lone host has never finished this game. If so, it starts with its timer off."""
    with suppress(StorageFailure):
        return (
            setup.solo
            and setup.browsers == {setup.host}
            and not journal.past_games.has_finished(setup.host, setup.game_name)
        )
    return False
