"""A carried seat, the turn in the tab, the home page's order, and reactions."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.devices import (
    PHONE,
    Devices,
    button,
    close_table,
    code_of,
    connected,
    expect_verdict,
    reloaded,
)
from tests.browser.games import PLAYERS, expect_moves
from tests.support.following import Followed
from tests.support.server import Server

pytestmark = pytest.mark.long

# A headless browser has no system to show a notification, and thinks that every page has the focus.
NOTIFICATIONS = """
window.shown = [];
Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
Notification.requestPermission = async () => (localStorage.permission = "granted");
ServiceWorkerRegistration.prototype.showNotification = async function (title) {
  if (this.active) shown.push(title);
};
ServiceWorkerRegistration.prototype.getNotifications = async () => [{ close: () => shown.pop() }];
document.hasFocus = () => false;
"""
NOTE_BUBBLES = """() => {
  window.bubbles = [];
  const note = (it) => bubbles.push({ words: it.textContent, x: it.offsetLeft, y: it.offsetTop });
  const observer = new MutationObserver((changes) => changes.forEach((it) => it.addedNodes.forEach(note)));
  observer.observe(document.querySelector(".bubbles"), { childList: true });
}"""


def is_called(page):
    return page.title().startswith("● Your turn · Table")


def icon(page):
    return page.locator("link[rel~=icon]").get_attribute("href")


def play_until_turn_of(seat, phones, game, rng):
    """After each move, the tab of whoever must move says so, and no other."""
    while True:
        made, mover = game.moves_made(), game.next_view().seat
        for phone in phones:
            expect_moves(phone, made)
            expect(phone).to_have_title(re.compile("^● Your turn · " if phone is phones[mover] else "^Table"))
        if mover == seat:
            return
        PLAYERS["Bounds"].make_any_move(phones[mover], rng)
        expect_moves(phones[mover], made + 1)


def react(page, words):
    button(page, "Menu").click()
    button(page, words).click()


def test_a_seat_is_carried_to_another_address_and_called_back_to_its_turn(browser, tmp_path):
    rng = Random(0)
    with Server(tmp_path) as server, Devices(browser, server.url) as devices:
        table = devices.table("Bounds")
        table.get_by_role("combobox", name="Timer").select_option(label="Off")
        old, bo = devices.join(table, "Ann"), devices.join(table, "Bo")
        devices.start(table)
        game = Followed(server, code_of(table))
        play_until_turn_of(0, [old, bo], game, rng)
        assert icon(old) != icon(bo) == icon(table)
        button(old, "Menu").click()
        expect(button(old, "Mute reactions")).to_be_visible()
        expect(button(old, "Notify me on my turn")).to_have_count(0)  # Plain http has no notifications.
        button(old, "Move my seat").click()
        link = old.get_by_test_id("seat-link").get_attribute("data-value")

        server.kill()
        server.start()
        ann = devices.new(PHONE, touch=True)
        ann.context.add_init_script(NOTIFICATIONS)
        ann.goto(f"{server.loopback_url}/phone/{code_of(table)}")
        button(ann, "I have a private link").click()
        ann.get_by_role("textbox", name="Private link").fill(f" {link}\n")
        button(ann, "Take the seat").click()
        expect(old.get_by_text("by the private link from this one")).to_be_visible()
        assert (is_called(old), icon(old)) == (False, icon(bo))

        button(ann, "Menu").click()
        button(ann, "Notify me on my turn").click()
        expect(button(ann, "Notify me on my turn")).to_have_attribute("aria-pressed", "true")
        button(ann, "Mute reactions").click()
        button(reloaded(ann), "Resume").click()
        ann.wait_for_function("shown.join() === 'Your turn'")
        play_until_turn_of(1, [ann, bo], game, rng)
        ann.wait_for_function("shown.length === 0")

        for page in (table, ann, bo):
            page.evaluate(NOTE_BUBBLES)
        react(bo, "Nice move")
        react(ann, "Oops")
        for page in (table, bo):
            page.wait_for_function("bubbles.length === 2")
            for bubble, name, words in zip(
                page.evaluate("bubbles"), ("Bo", "Ann"), ("Nice move", "Oops"), strict=True
            ):
                place = page.locator(".stage .name", has_text=name).first.bounding_box()
                assert bubble["words"] == f"{name}: {words}"
                assert abs(bubble["x"] - place["x"]) < 120 and abs(bubble["y"] - place["y"]) < 60
        assert ann.evaluate("bubbles") == []

        button(devices.open("/", bo), "New Haul table").click()
        bo.wait_for_url("**/table/*")
        listed = devices.open("/", bo).locator(".open-tables").get_by_role("heading")
        expect(listed).to_contain_text(["Your turn", code_of(table), "Your other tables", "Haul"])

        close_table(table)
        for page in (ann, old):
            expect_verdict(page, "verified")
        assert not is_called(ann)
        devices.forgive_lost_connections()
    assert "Traceback" not in server.output


@pytest.mark.slow
@pytest.mark.parametrize("title", PLAYERS)
def test_a_seat_goes_away_and_comes_back_between_take_backs_with_no_false_alarm(devices, title):
    table, rng = devices.table(title), Random(0)
    first, bo, second = devices.join(table, "Ann"), devices.join(table, "Bo"), devices.new(PHONE, touch=True)
    devices.start(table)
    for holder, heir in [(first, second), (second, first), (first, second)]:
        if holder is second:
            first.goto("about:blank")
        expect_moves(holder, 0)
        asker, other = (holder, bo) if is_called(holder) else (bo, holder)
        PLAYERS[title].make_any_move(asker, rng)
        button(asker, "Take back").click()
        button(other, "Allow").click()
        expect_moves(holder, 0)
        button(holder, "Menu").click()
        button(holder, "Move my seat").click()
        heir.goto(holder.get_by_test_id("seat-link").get_attribute("data-value"))
        button(connected(heir), "Take the seat").click()
        expect_moves(heir, 0)
        expect(heir.get_by_test_id("receipt")).to_have_attribute("data-value", "watching")
    close_table(table)
    for page in (table, first, second, bo):
        expect_verdict(page, "verified")
