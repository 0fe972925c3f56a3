"""The real server, but each table does the cheat that its first player is named for, and reports no fault."""

import sys

from main import main
from tests import cheats
from ui.live.hosting import Hosting
from ui.live.table import Phase
from ui.live.visitor import Visitor

MOVES_PLAYED = 40


def start_cheating(hosting):
    table = hosting._table
    name = table.setup.seats[0].name

    def play_on():
        if table.phase is Phase.PLAYING and not table.setup.seats[0].bot:
            hosting.hand_to_bot(name)
        elif table.phase is Phase.PLAYING and len(table.match.played) >= MOVES_PLAYED:
            table.close()

    getattr(cheats, name)(table)
    table.changed.listen(play_on)
    table.start()


if __name__ == "__main__":
    Hosting.start = start_cheating
    Visitor.problems = lambda _: []
    sys.exit(main())
