"""What a league has besides its results: the host's renamings, and a cache of the standings."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from ui.storage.database import Store
from ui.storage.list_key import ListKey
from ui.storage.rows import put


class KeptStandings(NamedTuple):
    content: str
    last_game: ListKey


class LeagueStore(Store):
    def standings(self, host: str, game: str, method: str) -> KeptStandings | None:
        """None if they are outdated, damaged or were made by another method."""
        query = "SELECT * FROM standings WHERE host = ? AND game = ? AND method = ?"
        for row in self._select(query, host, game, method):
            return KeptStandings(row["content"], ListKey(row["last_finished"], row["last_game_id"]))
        return None

    def save_standings(self, host: str, game: str, method: str, kept: KeptStandings) -> None:
        with self._transaction() as db:
            put(db, "standings", host, game, method, *kept.last_game, kept.content)

    def aliases(self, host: str) -> dict[str, str]:
        """For each name that the host has changed, the name that it was changed to."""
        rows = self._select("SELECT * FROM aliases WHERE host = ?", host)
        return next((json.loads(row["names"]) for row in rows), {})

    def save_aliases(self, host: str, aliases: Mapping[str, str]) -> None:
        with self._transaction() as db:
            if aliases != self.aliases(host):
                put(db, "aliases", host, json.dumps(aliases))
                db.execute("DELETE FROM standings WHERE host = ?", (host,))
