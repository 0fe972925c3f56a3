"""Every move is shown, the game's last included."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from rules.haul import EDITIONS, game_of
from tests.browser.count import count
from tests.browser.devices import SMALL_PHONE, TV, Devices, button
from tests.browser.games import PLAYERS, prompt
from tests.support.endings import bots_game, bounds_game, store_before_its_last_move
from tests.support.server import Server

pytestmark = pytest.mark.long

CODE = "BCDFG"
MOVING = {"reduced_motion": "no-preference"}

# Notes what the page shows, in order. Nothing is timed, so a slow machine sees the same.
WATCH = """() => {
    window.seen = [];
    const signs = { motion: ".in-motion", count: "[data-testid=count]" };
    const note = () => {
        const words = document.querySelector("[data-testid=prompt]")?.textContent;
        const shown = Object.keys(signs).filter(name => document.querySelector(signs[name]));
        if (words === "That was the last move") shown.unshift("last move");
        seen.push(...shown.filter(name => !seen.includes(name)));
    };
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(note).observe(document.body, changes);
}"""


def haul_for_five():
    return bots_game(game_of(EDITIONS[2]), 5, 0)


@contextmanager
def paused_before_the_end(browser, folder, record, **seating):
    """Yields the devices and the host's link."""
    server = Server(folder)
    link = store_before_its_last_move(server, record, CODE, **seating)
    with server, Devices(browser, server.url) as devices:
        yield devices, link
    assert "Traceback" not in server.output


@pytest.mark.parametrize(
    "record", [haul_for_five, lambda: bounds_game("stone-unwarned")], ids=["haul", "bounds"]
)
def test_the_last_move_is_acted_out_before_the_count(browser, tmp_path, record):
    with paused_before_the_end(browser, tmp_path, record()) as (devices, link):
        table = devices.open(link, devices.new(TV, **MOVING))
        phone = devices.open(f"/phone/{CODE}", devices.new(SMALL_PHONE, touch=True, **MOVING))
        still = devices.open(f"/table/{CODE}")
        button(phone, "Watch").click()
        for page in (table, phone, still):
            expect(prompt(page)).to_contain_text("Paused")
            page.evaluate(WATCH)
        button(table, "Resume").click()
        for page in (table, phone):
            expect(count(page)).to_be_visible()
            assert page.evaluate("seen") == ["last move", "motion", "count"]
        expect(button(still, "Count again")).to_be_visible()
        assert still.evaluate("seen") == ["last move"]


def test_a_shared_screen_acts_the_last_move_out_though_its_cover_falls(browser, tmp_path):
    record = haul_for_five()
    last = record.moves[-1]
    with paused_before_the_end(browser, tmp_path, record, on_one_screen=True) as (devices, link):
        screen = devices.open(link, devices.new(**MOVING))
        button(screen, "Resume").click()
        screen.get_by_role("button", name="show my hand").click()
        screen.evaluate(WATCH)
        PLAYERS["Haul"].make_move(screen, last.move)
        expect(count(screen)).to_be_visible()
        assert screen.evaluate("seen") == ["last move", "motion", "count"]


def test_a_tv_has_the_latest_move_of_each_of_five_players(browser, tmp_path):
    record = haul_for_five()
    latest = {entry.seat: entry.move for entry in record.moves[:-1]}
    verbs = {"road": "Built", "market": "Took", "discard": "Drew", "depot": "Opened", "keep": "Kept"}
    with paused_before_the_end(browser, tmp_path, record) as (devices, link):
        table = devices.open(link, devices.new(TV))
        for seat, move in latest.items():
            words = table.locator(".haul-player").nth(seat).get_by_text(verbs[move.split()[0]])
            expect(words).to_be_in_viewport(ratio=1)
