"""One browser's past games, a page at a time."""

from collections.abc import Callable
from functools import partial

from rules import GAMES
from ui.errors import Refused
from ui.kit.confirm import confirm
from ui.kit.elements import box, button, link
from ui.kit.notices import attempt
from ui.pages.paged_list import DAMAGED, day_and_time, paged_list, row_heading
from ui.panels.results import download_record, winner_line
from ui.storage.journal import DELETED, Journal, ListKey
from ui.tables.scene import label


def past_games(journal: Journal, browser: str) -> None:
    def download(game_id: str) -> None:
        if not (stored := journal.ended_game(browser, game_id=game_id)):
            raise Refused(DELETED)
        download_record(journal.record_of(stored))

    def row(key: ListKey) -> None:
        def delete() -> None:
            journal.forget(browser, key.id)
            element.delete()

        game, when = journal.summary(key.id), day_and_time(key.date)
        with box("game-row panel", data_testid="past-game") as element:
            if game:
                names = [label(seat.name, seat.bot) for seat in game.seats]
                winners = [number for number, seat in enumerate(game.seats) if seat.won]
                result = winner_line(names, winners) if winners else "Closed early"
                title = GAMES[game.game_name].title if game.game_name in GAMES else game.game_name
                title += " practice" * game.is_practice
                row_heading(f"{title} · {result}", f"{when} · {', '.join(names)}")
            else:
                row_heading(f"The game of {when}", DAMAGED)
            with box("cluster"):
                if game:
                    link("Replay", f"/replay?game={key.id}", "button")
                    button("Download", partial(attempt, download, key.id))
                button("Delete", partial(confirm_deleting, delete))

    paged_list("Your past games", partial(journal.ended_games, browser), row)


def confirm_deleting(delete: Callable[[], None]) -> None:
    warning = (
        "It leaves your list for good, and the league if you hosted it. The others keep it in their lists."
    )
    confirm("Delete the game", warning, delete)
