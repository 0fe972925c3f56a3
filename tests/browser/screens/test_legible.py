"""On a television, nothing that a player needs is under 22 px. On a laptop, the table does not scroll."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from playwright.sync_api import expect

from fairness.seeds import Seed
from rules import editions_of
from tests.browser.devices import LAPTOP, TV, Devices, button
from tests.browser.screens.test_access import CUT_WORDS, SCROLLING
from tests.support.room import Room
from tests.support.server import Server

pytestmark = pytest.mark.long

LEAST_PX = 22
NAMES = ("Wilhelmina Wumbledom", "Maximilian Mombworth", "Bartholomew Bowmaker", "Gwendolyn Wheelhouse")
DECORATION = ".haul-label.region, .haul-compass"

# The height of the type as it is painted, through every viewBox and transform, and of generated content too.
SMALL_PRINT = """([least, decoration]) => {
  const found = new Set();
  const note = (words, element, style) => {
    if (!words.trim() || element.closest(`.spoken, ${decoration}`)) return;
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return;
    const matrix = element.getScreenCTM?.();
    const scale = matrix ? Math.hypot(matrix.c, matrix.d) : 1;
    const size = Math.round(10 * scale * parseFloat(style.fontSize)) / 10;
    if (size < least) found.add(`${size} px: “${words}” in ${element.closest("[class]").classList}`);
  };
  for (const element of document.querySelectorAll("body *")) {
    const texts = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
    note(element.selectedOptions?.[0].text ?? texts.join(""), element, getComputedStyle(element));
    for (const part of ["::before", "::after"]) {
      const style = getComputedStyle(element, part);
      note(style.content.match(/^"(.*?)"/)?.[1] ?? "", element, style);
    }
  }
  return [...found];
}"""
INNER_SCROLLING = """() => [...document.querySelectorAll(".welcome, .arranging, .bd-table, .haul-side")]
    .some((part) => part.scrollHeight > part.clientHeight + 1)"""


def lobby(room, game):
    """Full, with one bot."""
    seed = Seed.from_shares(game, players := max(game.player_counts), ["legible"])
    return room.lobby(game.name, NAMES[: players - 1], bots=1, known=seed)[0].table


def played_until(room, game, is_reached, number=0):
    seed = Seed.from_shares(game, players := max(game.player_counts), [str(number)])
    host, *phones = room.game(game.name, (*NAMES, "Ed")[:players], known=seed)
    rng, match = Random(number), host.table.live_game
    while not is_reached(match):
        seat = match.waiting[0]
        phones[seat].play.move(str(rng.choice(game.moves(match.state, seat))), match.decision(seat))
        if not match.waiting:
            host.table.close()
            return played_until(room, game, is_reached, number + 100)
    return host.table


def after(moves):
    return lambda match: len(match.played) == moves


def in_last_round(match):
    """Its banner leaves the map the least room."""
    return match.feeds[None].view.last_round


def usual_tables(room):
    (bounds,), maps = editions_of("bounds").values(), editions_of("haul")
    yield "Haul's lobby", lobby(room, maps[1])
    yield "Bounds' lobby", lobby(room, bounds)
    for number, game in maps.items():
        yield f"Haul on map {number}", played_until(room, game, in_last_round)
    for moves in (3, 9, 30, 52):
        yield f"Bounds after {moves} moves", played_until(room, bounds, after(moves))


def more_of_bounds(room):
    (bounds,) = editions_of("bounds").values()
    for number in range(1, 9):
        for moves in (9, 30, 52, 62):
            yield f"deal {number} after {moves} moves", played_until(room, bounds, after(moves), number)


def stored(folder, tables):
    """Plays the games with no browser, into a journal. Gives the link by which each is hosted again."""

    async def store():
        room, links = Room(folder), {}
        for name, table in tables(room):
            links[name] = f"/table/{table.setup.code}/recover/{table.setup.recovery_key}"
            table.revise(table.setup.with_host(name))  # A browser may host only a few.
        room.stop()
        return links

    with ThreadPoolExecutor() as thread:  # Playwright holds this thread's event loop.
        return thread.submit(asyncio.run, store()).result()


def faults_of(page):
    page.set_viewport_size({"width": TV[0], "height": TV[1]})
    yield from page.evaluate(SMALL_PRINT, [LEAST_PX, DECORATION])
    for width, height in (TV, LAPTOP):
        page.set_viewport_size({"width": width, "height": height})
        yield from (f"cut off at {width}: {words}" for words in page.evaluate(CUT_WORDS))
        if any(page.evaluate(SCROLLING).values()) or page.evaluate(INNER_SCROLLING):
            yield f"scrolls at {width}"


@pytest.mark.parametrize("tables", [usual_tables, pytest.param(more_of_bounds, marks=pytest.mark.slow)])
def test_the_shared_screen_is_read_from_the_sofa(browser, tmp_path, tables):
    links, faults = stored(tmp_path / "data", tables), []
    with Server(tmp_path) as server, Devices(browser, server.url) as devices:
        page = devices.new(TV)
        for name, link in links.items():
            page.context.clear_cookies()
            devices.open(link, page)
            if "lobby" not in name:
                button(page, "Resume").click()
                expect(button(page, "Pause")).to_be_visible()
            faults += [f"{name}: {fault}" for fault in faults_of(page)]
        assert faults == []

        page.add_style_tag(content=".bd-river .bd-track { max-width: 12em } .log { font-size: 21px }")
        shrunk = str(list(faults_of(page)))
        assert "bd-track" in shrunk and "21 px" in shrunk
