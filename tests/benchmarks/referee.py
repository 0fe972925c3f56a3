"""What the referee costs a phone: its download, each move, and the replay at the end.

python -m tests.benchmarks.referee
"""

import tempfile
from statistics import median

from rules import GAMES
from tests.benchmarks.figures import median_and_p95
from tests.browser.devices import Devices, chromium
from tests.browser.fair_play.referee.harness import call, module_page, told_of
from tests.browser.games import expect_moves
from tests.rules.playing import random_record
from tests.support.server import Server

GAMES_TIMED = 10
DOWNLOADS = r"""performance.getEntriesByType("resource")
    .filter(({name}) => /\/esm\/|receipt_|keeping|\.json$/.test(name))
    .map(({encodedBodySize}) => encodedBodySize)"""


def download(browser, url, game):
    """The compressed size of each file that a phone fetches for its checks."""
    with Devices(browser, url) as devices:
        table = devices.table(game.title)
        phone = devices.join(table, "Ann")
        devices.join(table, "Bo")
        devices.start(table)
        expect_moves(phone, 0)
        return phone.evaluate(DOWNLOADS)


def timings(browser, game, number):
    """Each game has a new page, so nothing is compiled beforehand."""
    with module_page(browser) as page:
        return call(page, "timings", *told_of(random_record(game, game.player_counts[-1], number), 0))


def main():
    with chromium() as browser, tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for game in GAMES.values():
            sizes = download(browser, server.url, game)
            print(f"{game.title}: {sum(sizes) / 1000:.1f} kB in {len(sizes)} files")
            games = [timings(browser, game, number) for number in range(GAMES_TIMED)]
            moves, ends = [ms for one in games for ms in one["moves"]], [one["end"] for one in games]
            print("  a move: median {:.1f} ms, p95 {:.1f} ms".format(*median_and_p95(moves)), end="")
            print(f", slowest of {len(moves)} {max(moves):.1f} ms")
            print(
                f"  the end: median {median(ends):.0f} ms, slowest of {len(ends)} {max(ends):.0f} ms",
                flush=True,
            )


if __name__ == "__main__":
    main()
