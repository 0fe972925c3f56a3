"""One league, as one browser may see and change it."""

from collections.abc import Mapping

from pydantic import TypeAdapter

from bots import LEVELS, ROSTERS
from fairness.seeds import sha256
from rules import GAMES
from ui.errors import Refused
from ui.history.league.aliases import Aliases
from ui.history.league.results import delete_game
from ui.history.league.standings import Standings
from ui.storage.journal import Journal
from ui.storage.leagues import KeptStandings
from ui.storage.list_key import BEFORE_ALL, ListKey
from ui.storage.results import GameResult

METHOD = 2
"""Raise it with any change to how standings are counted, so that those in the journal are made again."""
GAMES_AT_A_TIME = 150

_STANDINGS = TypeAdapter(Standings)


def league_id(host: str) -> str:
    """A public id for links, which must never hold the host's browser id."""
    return sha256(f"league {host}")[:16]


def bot_ratings(game: str) -> Mapping[str, int]:
    return dict(zip(LEVELS, ROSTERS[game].ratings, strict=True))


class League:
    def __init__(self, journal: Journal, host: str, viewer: str) -> None:
        """Pages get one from `leagues_of`, which knows who may see it."""
        self.id, self.is_own = league_id(host), host == viewer
        self._journal, self._host, self._viewer = journal, host, viewer

    def aliases(self) -> Aliases:
        return Aliases(self._journal.leagues.aliases(self._host))

    def results(self, game: str, count: int, after: ListKey) -> list[GameResult]:
        """The latest first."""
        return self._journal.results.latest(self._host, game, count, after)

    def latest_result(self) -> GameResult | None:
        results = (result for game in GAMES for result in self.results(game, 1, ListKey()))
        return max(results, key=lambda result: result.finished, default=None)

    def has_played(self, game: str) -> bool:
        return bool(self.results(game, 1, ListKey()))

    def standings(self, game: str) -> Standings | None:
        """None if more games are left to count. Each call counts only so many, so that no table waits."""
        ratings, aliases = bot_ratings(game), self.aliases()
        method = f"{METHOD} {ratings}"
        kept = self._journal.leagues.standings(self._host, game, method)
        standings = _STANDINGS.validate_json(kept.content) if kept else Standings()
        after = kept.last_game if kept else BEFORE_ALL
        results = self._journal.results.earliest(self._host, game, GAMES_AT_A_TIME, after)
        for result in results:
            standings.add(result, aliases, ratings)
        if results:
            content = _STANDINGS.dump_json(standings).decode()
            self._journal.leagues.save_standings(
                self._host, game, method, KeptStandings(content, results[-1].key)
            )
        return standings if len(results) < GAMES_AT_A_TIME else None

    def may_replay(self, game_id: str) -> bool:
        return bool(self._journal.past_games.find(self._viewer, game_id=game_id))

    def rename(self, name: str, wanted: str) -> None:
        self._require_own()
        self._journal.leagues.save_aliases(self._host, self.aliases().renamed(name, wanted).names)

    def separate(self, name: str) -> None:
        self._require_own()
        self._journal.leagues.save_aliases(self._host, self.aliases().separated(name).names)

    def delete(self, game_id: str) -> None:
        self._require_own()
        delete_game(self._journal, self._host, game_id)

    def _require_own(self) -> None:
        if not self.is_own:
            raise Refused("Only the host can do that.")


def leagues_of(journal: Journal, browser: str) -> list[League]:
    """The browser's own and those that it has played in, the one with the latest game first."""

    def last_played(league: League) -> float:
        return result.finished if (result := league.latest_result()) else 0

    hosts = dict.fromkeys((browser, *journal.results.hosts_played_with(browser)))
    return sorted((League(journal, host, browser) for host in hosts), key=last_played, reverse=True)
