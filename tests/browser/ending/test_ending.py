"""The final count and the results, on a table and its phones."""

import pytest
from playwright.sync_api import expect

from rules.haul import EDITIONS, game_of
from tests.browser.count import HOLD_AT, RUN_OUT, count
from tests.browser.devices import PHONE, TV, Devices, button, expect_verdict, reloaded, unfold_proof, verdict
from tests.browser.screens.test_access import faults_of
from tests.support.endings import NAMES, bots_game, store_before_its_last_move
from tests.support.following import Followed
from tests.support.server import Server
from ui.panels.ending.results import winner_line

CODE = "BCDFG"
MOVING = {"reduced_motion": "no-preference"}

SMALLEST_TYPE = """() => {
    const walker = document.createTreeWalker(document.querySelector(".ending"), NodeFilter.SHOW_TEXT);
    const sizes = [];
    while (walker.nextNode()) {
        const holder = walker.currentNode.parentElement;
        if (holder.checkVisibility() && !holder.closest("svg, .spoken"))
            sizes.push(parseFloat(getComputedStyle(holder).fontSize));
    }
    return Math.min(...sizes);
}"""
NOTE_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };"""
FRAMES_ASKED_FOR = """async () => {
    document.getAnimations().forEach(motion => motion.finish());
    let asked = 0;
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = draw => (asked++, ask(draw));
    await new Promise(done => ask(() => ask(() => ask(done))));
    return asked + document.getAnimations().length;
}"""
FAIL_A_CHECK = """async () => {
    const { findings } = await import("receipt/findings.js");
    findings.value = { ...findings.value, status: "failed", alarm: "The seed is another." };
}"""


@pytest.fixture
def last_move(browser, tmp_path):
    """Haul for five, paused. Yields the devices, the host's link and the server."""
    server = Server(tmp_path)
    link = store_before_its_last_move(server, bots_game(game_of(EDITIONS[2]), 5, 0), CODE)
    with server, Devices(browser, server.url) as devices:
        yield devices, link, server
    assert "Traceback" not in server.output


def scores_shown(page, selector):
    return [int(score.replace("−", "-")) for score in page.locator(selector).all_inner_texts()]


def test_the_count_keeps_the_winner_to_the_last_and_the_results_follow(last_move):
    devices, link, server = last_move
    table, phone = devices.new(TV, **MOVING), devices.new(PHONE, touch=True, **MOVING)
    for page in (table, phone):
        page.add_init_script(NOTE_NOTES)
    devices.open(link, table)
    button(devices.open(f"/phone/{CODE}", phone), "Watch").click()
    button(table, "Resume").click()

    for page in (table, phone):
        expect(count(page)).to_be_visible()
        seconds = page.evaluate(HOLD_AT, 0)
        expect_verdict(page, "verified")
        expect(page.get_by_test_id("seed")).to_be_hidden()
    game = Followed(server, CODE)
    outcome = game.game.outcome(game.state())
    winner = winner_line(NAMES, outcome.winners)
    assert scores_shown(table, ".lane-score") == [0] * 5
    table.evaluate(HOLD_AT, seconds - 4.3)
    assert scores_shown(table, ".lane-score") == list(outcome.scores)
    assert winner not in table.content() + table.title()
    assert table.evaluate(SMALLEST_TYPE) >= 22
    table.evaluate(HOLD_AT, seconds - 4.1)
    expect(count(table).get_by_role("status")).to_contain_text(winner)
    assert (table.evaluate("notes") > 0, phone.evaluate("notes")) == (True, 0)

    table.evaluate(RUN_OUT)
    expect(table.get_by_role("heading", name=winner, exact=True)).to_be_focused()
    assert scores_shown(table, ".total") == sorted(outcome.scores, reverse=True)
    assert table.evaluate(FRAMES_ASKED_FOR) == 0
    expect(verdict(table)).to_be_in_viewport()
    unfold_proof(table)
    expect(table.get_by_test_id("seed")).to_be_in_viewport(ratio=1)
    assert table.evaluate(SMALLEST_TYPE) >= 22

    phone.keyboard.press("Escape")
    expect(phone.get_by_role("heading", name=winner, exact=True)).to_be_visible()
    button(table, "Count again").click()
    expect(count(phone)).to_be_visible()
    button(table, "Skip").click()
    expect(count(phone)).to_have_count(0)

    button(phone, "Count again").click()
    expect(count(phone)).to_be_visible()
    phone.evaluate(FAIL_A_CHECK)
    expect(phone.get_by_test_id("alarm")).to_be_in_viewport()
    assert count(phone).count() == count(table).count() == 0

    button(table, "Count again").click()
    expect(count(table)).to_be_visible()
    assert count(reloaded(table)).count() == 0
    expect(button(table, "Rematch")).to_be_visible()


@pytest.mark.long
def test_reduced_motion_goes_straight_to_the_results_and_the_count_on_request_can_be_read(last_move):
    devices, link, _ = last_move
    table = devices.open(link)
    button(table, "Resume").click()
    expect_verdict(table, "verified")
    assert (count(table).count(), button(table, "Rematch").count()) == (0, 1)

    button(table, "Count again").click()
    expect(count(table)).to_be_visible()
    table.evaluate(HOLD_AT, 12)
    assert list(faults_of("the count", table)) == []
