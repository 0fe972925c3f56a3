"""One browser's past games, a page at a time."""

from collections.abc import Callable
from functools import partial

from rules import GAMES
from ui.feeds.scene import label
from ui.history.past_games import PastGames
from ui.kit.confirm import confirm
from ui.kit.elements import box, button, link, text
from ui.kit.local_time import LocalTime
from ui.kit.notices import attempt
from ui.pages.paged_list import DAMAGED, paged_list
from ui.panels.ending.results import download_record, winner_line
from ui.storage.list_key import ListKey


def past_games(games: PastGames) -> None:
    def download(game_id: str) -> None:
        download_record(games.record(game_id))

    def row(key: ListKey) -> None:
        def delete() -> None:
            games.delete(key.id)
            element.delete()

        game, title, detail = games.summary(key), "A damaged game", DAMAGED
        if game:
            names = [label(seat.name, seat.bot) for seat in game.seats]
            winners = [number for number, seat in enumerate(game.seats) if seat.won]
            result = winner_line(names, winners) if winners else "Closed early"
            title = GAMES[game.game_name].title if game.game_name in GAMES else game.game_name
            title, detail = f"{title}{' practice' * game.is_practice} · {result}", ", ".join(names)
        with box("game-row panel", data_testid="past-game") as element:
            with box():
                text(title, tag="h3")
                with box("soft"):
                    LocalTime(key.date)
                    text(f" · {detail}", tag="span")
            with box("cluster"):
                if game:
                    link("Replay", f"/replay?game={key.id}", "button")
                    button("Download", partial(attempt, download, key.id))
                button("Delete", partial(confirm_deleting, delete))

    paged_list("Your past games", games.latest, row)


def confirm_deleting(delete: Callable[[], None]) -> None:
    warning = (
        "It leaves your list for good, and the league if you hosted it. The others keep it in their lists."
    )
    confirm("Delete the game", warning, delete)
