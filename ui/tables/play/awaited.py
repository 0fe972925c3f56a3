"""Whom a game waits for when it is in the journal alone."""

from contextlib import suppress

from fairness.errors import Unreadable
from fairness.replay import replay
from ui.errors import Refused
from ui.storage.journal import Journal


def awaited_in_journal(journal: Journal, game_id: str, players: int) -> tuple[int, ...]:
    """It replays the moves, so that no move has to store this. A damaged game waits for nobody."""
    with suppress(Refused, Unreadable):
        if game := journal.games.get(game_id):
            again = replay(journal.games.record_of(game))
            if not again.fault and again.seed.players == players:
                return again.seed.game.waiting(again.states[-1])
    return ()
