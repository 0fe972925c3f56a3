"""A screen's part in the shuffle."""

from ui.tables.session.page_state import ShuffleState
from ui.tables.session.visit import Handle


class Shuffle(Handle):
    def contribute(self, game_id: object, attempt: object, pledge: str = "", share: str = "") -> None:
        if seats := self._visit.seats:
            self._table.dealing.take(seats[0], game_id, attempt, pledge, share)

    def state(self) -> ShuffleState | None:
        if not (attempt := self._table.dealing.commit_reveal):
            return None
        return ShuffleState(
            tuple(self._table.players[seat].label for seat in attempt.awaited), attempt.frozen
        )
