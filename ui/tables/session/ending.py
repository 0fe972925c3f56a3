"""Skipping the final count, and playing it again."""

from ui.tables.count_playback import CountPlayback
from ui.tables.session.visit import Handle


class Count(Handle):
    def skip(self) -> None:
        """Skips the count: on every screen for someone with the controls, or else on this page alone."""
        self._play(CountPlayback())

    def replay(self) -> None:
        self._play(CountPlayback(self._table.services.clock.now()))

    def _play(self, playback: CountPlayback) -> None:
        if self._table.reveal and self._visit.has_controls:
            self._visit.count_playback.ask_for(playback, at_table=playback)
            self._table.set_count_playback(playback)
        elif self._table.reveal:
            self._visit.count_playback.ask_for(playback, self._table.count_playback)
            self._visit.on_change()
