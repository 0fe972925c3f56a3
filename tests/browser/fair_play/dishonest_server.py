"""The real server, but each table does the cheat that its first player is named for, and denies it."""

import sys

from main import main
from tests.support import cheats
from ui.kit.assets import serve
from ui.panels.fair_play.receipt import content_asset
from ui.tables.phase import Phase
from ui.tables.session import session
from ui.tables.session.hosting import Hosting
from ui.tables.session.receipt_payload import receipt_payload

MOVES_PLAYED = 24
"""A table is then closed, unless its cheat needs the end of the game."""


def payload_with_no_objection(table, seats, seat):
    payload = receipt_payload(table, seats, seat)
    payload.header.pop("objection", None)
    return payload


def start_cheating(hosting):
    table = hosting._table
    name = table.setup.seats[0].name

    def play_on():
        if table.phase is not Phase.PLAYING:
            return
        if not table.setup.seats[0].bot:
            serve(content_asset(table.live_game.game))
            hosting.hand_to_bot(name)
        elif len(table.live_game.played) >= MOVES_PLAYED and name != "wrong_score" and not table.setup.pause:
            table.close()

    (cheat := getattr(cheats, name))(table)
    if cheat not in cheats.IN_A_PERSONS_NAME:
        table.changed.listen(play_on)
    table.start()


if __name__ == "__main__":
    Hosting.start = start_cheating
    session.receipt_payload = payload_with_no_objection
    sys.exit(main())
