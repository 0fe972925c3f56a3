"""Each browser's own list of ended games."""

import sqlite3
from typing import NamedTuple

from ui.storage.database import Store
from ui.storage.games import StoredGame
from ui.storage.list_key import ListKey
from ui.storage.rows import delete_game, select


class SeatResult(NamedTuple):
    name: str
    bot: str | None
    won: bool


class GameSummary(NamedTuple):
    game_name: str
    seats: tuple[SeatResult, ...]
    is_practice: bool


class PastGameStore(Store):
    def latest(self, browser: str, count: int, after: ListKey) -> list[ListKey]:
        query = """SELECT * FROM players WHERE browser = ? AND ended = 1 AND (started, game_id) < (?, ?)
            ORDER BY started DESC, game_id DESC LIMIT ?"""
        rows = self._select(query, browser, *after, count)
        return [ListKey(row["started"], row["game_id"]) for row in rows]

    def summary(self, game_id: str) -> GameSummary | None:
        """None if the game is damaged."""
        rows = self._select("SELECT * FROM seats WHERE game_id = ? ORDER BY seat", game_id)
        seats = tuple(SeatResult(row["name"], row["bot"], bool(row["won"])) for row in rows)
        for game in self._select("SELECT * FROM games WHERE id = ?", game_id):
            if len((header := StoredGame.of_row(game).header).seats) == len(seats):
                return GameSummary(game["game"], seats, header.practice is not None)
        return None

    def find(self, browser: str, *, game_id: str = "", code: str = "") -> StoredGame | None:
        """The browser's latest game with this id or this table's code."""
        column, value = ("id", game_id) if game_id else ("code", code)
        return next(iter(self._own(browser, column, value, 1)), None)

    def of_seed(self, browser: str, seed: str) -> list[StoredGame]:
        """The latest first."""
        return self._own(browser, "seed", seed, -1)

    def has_finished(self, browser: str, game_name: str) -> bool:
        """Whether a browser had a seat when a game of this kind came to its result."""
        query = "SELECT * FROM players WHERE browser = ? AND game = ? AND finished = 1 LIMIT 1"
        return bool(self._select(query, browser, game_name))

    def remove(self, browser: str, game_id: str) -> None:
        """Take a game off a browser's list. Once it is on no list, it is deleted."""
        with self._transaction() as db:
            query = "DELETE FROM players WHERE game_id = ? AND browser = ? AND ended = 1"
            was_listed = db.execute(query, (game_id, browser)).rowcount
            if not was_listed:
                return
            _forget_name(db, browser, game_id)
            if not select(db, "SELECT * FROM players WHERE game_id = ?", game_id):
                delete_game(db, game_id)

    def _own(self, browser: str, column: str, value: str, count: int) -> list[StoredGame]:
        query = f"""SELECT * FROM games WHERE {column} = ? AND ended = 1
            AND EXISTS (SELECT 1 FROM players WHERE game_id = id AND browser = ?)
            ORDER BY started DESC LIMIT ?"""
        return list(map(StoredGame.of_row, self._select(query, value, browser, count)))


def _forget_name(db: sqlite3.Connection, browser: str, game_id: str) -> None:
    """A browser's remembered name goes with the last of its games to have that name."""
    query = """DELETE FROM names WHERE browser = :browser
        AND name IN (SELECT name FROM seats WHERE game_id = :game)
        AND NOT EXISTS (SELECT 1 FROM players JOIN seats USING (game_id)
            WHERE players.browser = :browser AND seats.name = names.name)"""
    db.execute(query, {"browser": browser, "game": game_id})
