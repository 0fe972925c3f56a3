"""Every table and every game that was dealt, stored change by change so that they outlive the server."""

import logging
import math
import secrets
import sqlite3
import time
from collections.abc import Container, Mapping, Set
from pathlib import Path
from typing import NamedTuple, Protocol

from pydantic import TypeAdapter

from fairness.record import MoveEntry, Record
from ui.errors import Refused
from ui.storage.data_folder import DataFolder
from ui.storage.database import Database
from ui.storage.results import belongs_in_a_league, delete_result, put_result, result_of
from ui.storage.rows import Value, checksum, put, select

log = logging.getLogger(__name__)

DELETED = "That game was deleted."

_MOVES = TypeAdapter(list[MoveEntry])
_KEY_COPIES = (1, 2)


class Damaged(Refused):
    def __init__(self) -> None:
        super().__init__("This game is damaged in the host's journal, and cannot be opened.")


class TableSetup(Protocol):
    """What is looked up of a table's setup. The whole of it is kept as text, and never read here."""

    @property
    def code(self) -> str: ...
    @property
    def host(self) -> str: ...
    @property
    def edition(self) -> int: ...
    @property
    def people(self) -> Mapping[int, str]: ...
    @property
    def browsers(self) -> Set[str]: ...
    def model_dump_json(self) -> str: ...


class ListKey(NamedTuple):
    """A place in a list that has the latest first. With no arguments, its top."""

    date: float = math.inf
    id: str = ""
    """A game's id, or a table's code."""


class StoredTable(NamedTuple):
    setup: str
    game_id: str | None
    under_way: bool


class StoredGame(NamedTuple):
    id: str
    setup: str
    """Empty if it was not played here, but loaded from a league's file."""
    header: Record
    """The record without its moves."""


class SeatResult(NamedTuple):
    name: str
    bot: str | None
    score: int | None
    won: bool


class GameSummary(NamedTuple):
    game_name: str
    edition: int
    seats: tuple[SeatResult, ...]
    is_practice: bool


class Journal:
    """Each method either is on disk when it returns or raises StorageFailure."""

    def __init__(self, folder: Path) -> None:
        self._folder = DataFolder(folder)
        try:
            self.database = Database(self._folder.journal)
        except Refused:
            self._folder.release()
            raise

    def close(self) -> None:
        self.database.connection.close()
        self._folder.release()

    def cookie_secret(self) -> str:
        """Kept across restarts, so that a phone is still known for its seat. Kept twice: all rests on it."""
        keys = [row["key"] for row in self.select("* FROM cookie_keys")]
        if not keys:
            log.warning(
                "The key that signs the cookies was lost, so every browser is new to this server. "
                "To go on with a game, open its recovery link, and have each player ask for their seat."
            )
        key = keys[0] if keys else secrets.token_hex(32)
        if len(keys) < len(_KEY_COPIES):
            with self.database.transaction() as db:
                for copy in _KEY_COPIES:
                    put(db, "cookie_keys", copy, key)
        return key

    def remember_name(self, browser: str, name: str) -> None:
        with self.database.transaction() as db:
            put(db, "names", browser, name)

    def name_of(self, browser: str) -> str:
        """The name that a browser last joined under, if any."""
        return next((row["name"] for row in self.select("* FROM names WHERE browser = ?", browser)), "")

    # Tables

    def save_table(self, setup: TableSetup, finished_game_id: str | None = None) -> None:
        """Store a table that has no game under way."""
        with self.database.transaction() as db:
            _put_table(db, setup, finished_game_id, under_way=False)

    def table(self, code: str) -> StoredTable | None:
        rows = self.select("* FROM tables WHERE code = ?", code)
        return next((StoredTable(row["setup"], row["game_id"], bool(row["under_way"])) for row in rows), None)

    def members(self, code: str) -> set[str]:
        return {row["browser"] for row in self.select("* FROM members WHERE code = ?", code)}

    def tables_of(self, browser: str, count: int, after: ListKey) -> list[ListKey]:
        query = """* FROM members WHERE browser = ? AND (saved, code) < (?, ?)
            ORDER BY saved DESC, code DESC LIMIT ?"""
        return [ListKey(row["saved"], row["code"]) for row in self.select(query, browser, *after, count)]

    def latest_setups_under_way(self, count: int) -> list[str]:
        query = "* FROM tables WHERE under_way = 1 ORDER BY saved DESC LIMIT ?"
        return [row["setup"] for row in self.select(query, count)]

    def count_tables(self, host: str) -> tuple[int, int]:
        """In all, and of one host."""
        with self.database.transaction() as db:
            query = "SELECT (SELECT count(*) FROM tables), (SELECT count(*) FROM tables WHERE host = ?)"
            in_all, own = db.execute(query, (host,)).fetchone()
        return in_all, own

    def delete_table(self, code: str) -> None:
        """A game that is still under way there goes with it."""
        with self.database.transaction() as db:
            for row in select(db, "SELECT * FROM games WHERE code = ? AND ended = 0", code):
                _delete_game(db, row["id"])
            _delete_table(db, code)

    def delete_stale_tables(self, spared: Container[str]) -> None:
        """All that have no game under way, but for those with a `spared` code."""
        with self.database.transaction() as db:
            for row in select(db, "SELECT * FROM tables WHERE under_way = 0"):
                if row["code"] not in spared:
                    _delete_table(db, row["code"])

    # Games

    def save_game(self, setup: TableSetup, record: Record, *, closed: bool = False) -> None:
        """Store a game and its table as one. A result or `closed` ends the game for good."""
        game_id, ended = record.id or "", closed or record.result is not None
        with self.database.transaction() as db:
            known = select(db, "SELECT * FROM games WHERE id = ?", game_id)
            started = known[0]["started"] if known else time.time()
            columns = setup.code, record.game, setup.edition, record.seed, started, ended
            header = record.model_copy(update={"moves": []}).model_dump_json()
            put(db, "games", game_id, *columns, setup.model_dump_json(), header)
            put(db, "moves", game_id, moves_as_text(record.moves))
            earlier = {
                row["browser"] for row in select(db, "SELECT * FROM players WHERE game_id = ?", game_id)
            }
            for browser in {*earlier, *setup.browsers}:
                finished = bool(record.result) and browser in setup.people.values()
                put(db, "players", game_id, browser, record.game, started, ended, finished)
            if ended:
                put_seats(db, record)
            if belongs_in_a_league(record):
                result = result_of(record, setup.edition, time.time())
                put_result(db, setup.host, result, setup.code, setup.people.values())
            if closed:
                _delete_table(db, setup.code)
            else:
                _put_table(db, setup, game_id, under_way=not ended)

    def save_moves(self, game_id: str, moves: list[MoveEntry]) -> None:
        """Store all the moves that stand in a game under way."""
        entries = moves_as_text(moves)
        with self.database.transaction() as db:
            query = "UPDATE moves SET entries = ?, checksum = ? WHERE game_id = ?"
            db.execute(query, (entries, checksum((game_id, entries)), game_id))

    def game(self, game_id: str) -> StoredGame | None:
        """Whoever played it, and ended or not."""
        return next(map(_stored_game, self.select("* FROM games WHERE id = ?", game_id)), None)

    def record_of(self, game: StoredGame) -> Record:
        """Raises Refused if it is no longer there."""
        for row in self.select("* FROM moves WHERE game_id = ?", game.id):
            return game.header.model_copy(update={"moves": _MOVES.validate_json(row["entries"])})
        raise Damaged if self.game(game.id) else Refused(DELETED)

    # A browser's own ended games

    def ended_games(self, browser: str, count: int, after: ListKey) -> list[ListKey]:
        query = """* FROM players WHERE browser = ? AND ended = 1 AND (started, game_id) < (?, ?)
            ORDER BY started DESC, game_id DESC LIMIT ?"""
        rows = self.select(query, browser, *after, count)
        return [ListKey(row["started"], row["game_id"]) for row in rows]

    def summary(self, game_id: str) -> GameSummary | None:
        """None if the ended game is damaged."""
        rows = self.select("* FROM seats WHERE game_id = ? ORDER BY seat", game_id)
        seats = tuple(SeatResult(row["name"], row["bot"], row["score"], bool(row["won"])) for row in rows)
        for game in self.select("* FROM games WHERE id = ?", game_id):
            if game["seed"].startswith(f"{game['game']}-{game['edition']}-{len(seats)}-"):
                return GameSummary(game["game"], game["edition"], seats, _is_practice(game))
        return None

    def ended_game(self, browser: str, *, game_id: str = "", code: str = "") -> StoredGame | None:
        """The latest with this id or code."""
        column, value = ("id", game_id) if game_id else ("code", code)
        return next(iter(self._own_games(browser, column, value, 1)), None)

    def ended_games_of_seed(self, browser: str, seed: str) -> list[StoredGame]:
        """The latest first."""
        return self._own_games(browser, "seed", seed, -1)

    def has_finished(self, browser: str, game_name: str) -> bool:
        """Whether a browser has had a seat in a whole game of this kind."""
        query = "* FROM players WHERE browser = ? AND game = ? AND finished = 1 LIMIT 1"
        return bool(self.select(query, browser, game_name))

    def forget(self, browser: str, game_id: str) -> None:
        """Take an ended game off a browser's list, and out of its league. The last to do so deletes it."""
        with self.database.transaction() as db:
            query = "DELETE FROM players WHERE game_id = ? AND browser = ? AND ended = 1"
            was_listed = db.execute(query, (game_id, browser)).rowcount
            delete_result(db, browser, game_id)
            if was_listed and not select(db, "SELECT * FROM players WHERE game_id = ?", game_id):
                _delete_game(db, game_id)

    # Reviews

    def review(self, game_id: str, part: str, method: str) -> str | None:
        """One part of a game's review, unless it is missing, damaged or was made by another method."""
        rows = self.select("* FROM reviews WHERE game_id = ? AND part = ?", game_id, part)
        return next((row["content"] for row in rows if row["method"] == method), None)

    def save_review(self, game_id: str, part: str, method: str, content: str) -> None:
        """Nothing is kept of a game that has been deleted meanwhile."""
        with self.database.transaction() as db:
            if select(db, "SELECT * FROM games WHERE id = ?", game_id):
                put(db, "reviews", game_id, part, method, content)

    def _own_games(self, browser: str, column: str, value: str, count: int) -> list[StoredGame]:
        query = f"""* FROM games WHERE {column} = ? AND ended = 1
            AND EXISTS (SELECT 1 FROM players WHERE game_id = id AND browser = ?)
            ORDER BY started DESC LIMIT ?"""
        return list(map(_stored_game, self.select(query, value, browser, count)))

    def select(self, query: str, *values: Value) -> list[sqlite3.Row]:
        """The intact rows of a query that lacks its first word."""
        with self.database.transaction() as db:
            return select(db, f"SELECT {query}", *values)


def _stored_game(row: sqlite3.Row) -> StoredGame:
    return StoredGame(row["id"], row["setup"], Record.model_validate_json(row["header"]))


def _is_practice(game: sqlite3.Row) -> bool:
    return _stored_game(game).header.practice is not None


def moves_as_text(moves: list[MoveEntry]) -> str:
    return _MOVES.dump_json(moves, exclude_none=True).decode()


def _put_table(db: sqlite3.Connection, setup: TableSetup, game_id: str | None, *, under_way: bool) -> None:
    saved = time.time()
    _delete_table(db, setup.code)
    put(db, "tables", setup.code, setup.host, saved, game_id, under_way, setup.model_dump_json())
    for browser in setup.browsers:
        put(db, "members", setup.code, browser, saved)


def put_seats(db: sqlite3.Connection, record: Record) -> None:
    result = record.result
    for number, seat in enumerate(record.holders()):
        score, won = (result.scores[number], number in result.winners) if result else (None, False)
        put(db, "seats", record.id, number, seat.name, seat.bot, score, won)


def _delete_table(db: sqlite3.Connection, code: str) -> None:
    for table in ("tables", "members"):
        db.execute(f"DELETE FROM {table} WHERE code = ?", (code,))


def _delete_game(db: sqlite3.Connection, game_id: str) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))
    for table in ("moves", "seats", "players", "reviews"):
        db.execute(f"DELETE FROM {table} WHERE game_id = ?", (game_id,))
