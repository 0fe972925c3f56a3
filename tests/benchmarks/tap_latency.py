"""From a tap on one phone to the change on the table's screen, with five phones and a table in Chromium.

python -m tests.benchmarks.tap_latency
"""

import asyncio
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from tests.benchmarks.figures import cpu_ms, median_and_p95
from tests.browser.devices import LAPTOP, PHONE, Devices, chromium, code_of
from tests.browser.haul import player
from tests.following import Followed
from tests.server import Server
from tests.sockets import SocketBrowser

MOVES = 60
REST_SECONDS = 0.3
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")

STOPWATCH = """() => {
    const now = () => performance.timeOrigin + performance.now();
    document.addEventListener("click", () => (window.tappedAt = now()), true);
    const badge = document.querySelector("[data-testid=badge]");
    const observer = new MutationObserver(() => (window.changedAt = now()));
    observer.observe(badge, {subtree: true, childList: true, characterData: true});
}"""


def timed_tap(phone, table):
    """The tap comes from a timer in the page, so that the driver is idle while it is timed."""
    time.sleep(REST_SECONDS)
    table.evaluate("window.changedAt = null")
    phone.evaluate("setTimeout(() => document.querySelector('[data-testid=confirm]').click(), 50)")
    time.sleep(REST_SECONDS)
    return table.wait_for_function("window.changedAt").json_value() - phone.evaluate("tappedAt")


def floor(browser):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, program=("-m", "tests.benchmarks.bare_page")) as server,
    ):
        devices = Devices(browser, server.url)
        table, *phones = (devices.open("/", devices.new(size)) for size in (LAPTOP, *[PHONE] * len(NAMES)))
        for page in (table, *phones):
            page.evaluate(STOPWATCH)
        times = [timed_tap(phones[move % len(phones)], table) for move in range(MOVES)]
        devices.close()
    return times


async def start_hard_bots(url):
    browser = SocketBrowser(url)
    table = await browser.new_table("Haul")
    for _ in NAMES:
        await table.add_bot("hard")
    await table.click("Start")
    await table.until(lambda: table.moves_checked)
    await browser.close()


def haul(browser, *, beside_hard_bots):
    with tempfile.TemporaryDirectory() as folder, Server(folder, bot_pace=1.2) as server:
        devices, rng = Devices(browser, server.url), Random(0)
        moving = {"reduced_motion": "no-preference"}
        table = devices.table("Haul", devices.new(LAPTOP, **moving))
        phones = [devices.join(table, name, devices.new(PHONE, **moving)) for name in NAMES]
        devices.start(table)
        for page in (table, *phones):
            page.get_by_test_id("badge").wait_for()
            page.evaluate(STOPWATCH)
        if beside_hard_bots:
            with ThreadPoolExecutor() as thread:
                thread.submit(asyncio.run, start_hard_bots(server.loopback_url)).result()
        game, times, cpu_before = Followed(server, code_of(table)), [], cpu_ms(server)
        moving_cpu = 0
        while len(times) < MOVES and (view := game.next_view(len(NAMES))).moves:
            player.choose(phones[view.seat], str(rng.choice(view.moves)))
            moving_cpu -= cpu_ms(server)
            times.append(timed_tap(phones[view.seat], table))
            moving_cpu += cpu_ms(server)
        cpu = moving_cpu / len(times), (cpu_ms(server) - cpu_before) / len(times)
        devices.close()
    return times, cpu


def main():
    with chromium() as browser:
        floor_median, floor_p95 = median_and_p95(floor(browser))
        print(f"bare page: median {floor_median:.1f} ms, p95 {floor_p95:.1f} ms", flush=True)
        for busy in (False, True):
            times, cpu = haul(browser, beside_hard_bots=busy)
            median, p95 = median_and_p95(times)
            print(
                f"Haul{' beside five hard bots' * busy}, {len(times)} moves: median {median:.1f} ms "
                f"({median / floor_median:.1f} times the floor), p95 {p95:.1f} ms, "
                f"server CPU {cpu[0]:.1f} ms a move, {cpu[1]:.1f} ms with the taps that choose it",
                flush=True,
            )


if __name__ == "__main__":
    main()
