"""Following a live game of Haul from the server's journal."""

import sqlite3
from contextlib import closing

from fairness import deal
from rules.haul import HAUL
from tests.browser.devices import code_of
from tests.server import wait_for

_GAME = "SELECT id, json_extract(heading, '$.seed') FROM games WHERE code = ?"


def live_state(server, table):
    path = (server.data / "journal.sqlite3").as_uri()
    with closing(sqlite3.connect(f"{path}?mode=ro", uri=True)) as db:
        game, seed = db.execute(_GAME, (code_of(table),)).fetchone()
        moves = db.execute("SELECT seat, move FROM moves WHERE game = ? ORDER BY number", (game,)).fetchall()
    state = deal(seed)
    for seat, text in moves:
        state = HAUL.play(state, seat, HAUL.parse(text))
    return state


def next_view(server, table, people):
    """The view of the next of the first `people` seats to decide, or the public's at the end."""

    def view():
        state = live_state(server, table)
        waiting = HAUL.waiting(state) or (None,)
        return HAUL.view(state, waiting[0]) if waiting[0] in (None, *range(people)) else None

    return wait_for(view, "a person's turn")
