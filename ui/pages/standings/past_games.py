"""A league's games with their scores, the latest first."""

from collections.abc import Callable
from functools import partial

from rules.wording import isolated, signed
from ui.games import SCREENS
from ui.kit.elements import box, icon_button, link, text
from ui.pages.paged_list import day_and_time, paged_list
from ui.pages.past_games import confirm_deleting
from ui.storage.journal import ListKey
from ui.storage.league import key_of
from ui.storage.results import GameResult
from ui.tables.league.league import League, bot_ratings
from ui.tables.league.standings import why_unrated


def past_games(league: League, game: str, first_rows: int, on_delete: Callable[[int], None]) -> None:
    """`on_delete` is told how many rows were showing."""
    aliases, maps = league.aliases(), SCREENS[game].maps
    fetched: dict[str, GameResult] = {}
    shown: list[ListKey] = []

    def keys_after(count: int, after: ListKey) -> list[ListKey]:
        results = league.store.latest(game, count, after)
        fetched.update((result.game_id, result) for result in results)
        return list(map(key_of, results))

    def delete(game_id: str) -> None:
        league.delete(game_id)
        on_delete(max(len(shown), first_rows))

    def row(key: ListKey) -> None:
        shown.append(key)
        result, when = fetched[key.id], day_and_time(key.date)
        unrated = why_unrated(result, aliases, bot_ratings(game))
        facts = (
            when,
            result.edition in maps and maps[result.edition].title,
            unrated and f"Not rated: {unrated}",
        )
        with box("result", data_testid="league-game"):
            with box():
                text(" · ".join(fact for fact in facts if fact), "soft small")
                with box(tag="ol"):
                    for seat in sorted(result.seats, key=lambda seat: seat.place):
                        name = f"{seat.bot.capitalize()} bot" if seat.bot else aliases.shown(seat.name)
                        look = "won" if seat.place == 1 else ""
                        text(f"{isolated(name)}\N{NO-BREAK SPACE}{signed(seat.score)}", look, "li")
            if league.may_replay(key.id):
                link("Replay", f"/replay?game={key.id}", "button quiet", aria_description=when)
            if league.is_own:
                icon_button(
                    "close", f"Delete the game of {when}", partial(confirm_deleting, partial(delete, key.id))
                )

    paged_list("Past games", keys_after, row, first_rows)
