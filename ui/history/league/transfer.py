"""Downloading a browser's own league, and loading one into it. Neither keeps a table waiting for long."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from rules import GAMES
from ui.history.league.aliases import Aliases
from ui.history.league.file_format import IndexEntry
from ui.history.league.file_reader import CheckedGame, Reader, checked_games
from ui.history.league.file_writer import LeagueFile, Writer
from ui.storage.games import Damaged
from ui.storage.journal import Journal
from ui.storage.list_key import BEFORE_ALL
from ui.storage.results import GameResult

RECORDS_AT_A_TIME = 25

Work = Callable[[Callable[[], list[CheckedGame]]], Awaitable[list[CheckedGame]]]
"""Runs a job in another process."""


class Loaded(NamedTuple):
    added: int
    already_here: int


async def league_file(journal: Journal, browser: str) -> LeagueFile:
    """A game that is damaged, or is deleted meanwhile, is left out. Raises Refused."""
    writer = Writer(journal.leagues.aliases(browser))
    for result in _results(journal, browser):
        with suppress(Damaged):
            if stored := journal.games.get(result.game_id):
                entry = IndexEntry(id=result.game_id, finished=result.finished)
                writer.add(entry, journal.games.record_of(stored))
        await asyncio.sleep(0)
    return writer.finish()


async def load_league(
    journal: Journal, browser: str, content: bytes, work: Work, on_progress: Callable[[int, int], object]
) -> Loaded:
    """Nothing changes until every new record has been checked. Raises Refused."""
    reader = await asyncio.to_thread(Reader, content)
    _joined_aliases(journal, browser, reader)  # Too many are refused before the long work.
    known = journal.results.digests(browser)
    new = [entry for entry in reader.entries if entry.id not in known]
    games: list[CheckedGame] = []
    for first in range(0, len(new), RECORDS_AT_A_TIME):
        on_progress(first, len(new))
        files = [(entry, reader.record(entry)) for entry in new[first : first + RECORDS_AT_A_TIME]]
        games += await work(partial(checked_games, files))
    with journal.database.transaction():
        journal.leagues.save_aliases(browser, _joined_aliases(journal, browser, reader).names)
        added = _add(journal, browser, games)
    return Loaded(added, len(reader.entries) - added)


def _joined_aliases(journal: Journal, browser: str, reader: Reader) -> Aliases:
    return Aliases(journal.leagues.aliases(browser)).joined_by(Aliases(reader.aliases))


def _add(journal: Journal, browser: str, games: list[CheckedGame]) -> int:
    """Passes over a game that the league has under another id. Returns how many were added."""
    digests, added = set(journal.results.digests(browser).values()), 0
    for result, packed in sorted(games, key=lambda game: game.result.key):
        if result.digest not in digests:
            date = journal.games.add_loaded(browser, packed, result.finished)
            journal.results.save(browser, result._replace(finished=date))
            digests.add(result.digest)
            added += 1
    return added


def _results(journal: Journal, host: str) -> Iterator[GameResult]:
    for game in GAMES:
        after = BEFORE_ALL
        while results := journal.results.earliest(host, game, RECORDS_AT_A_TIME, after):
            yield from results
            after = results[-1].key
