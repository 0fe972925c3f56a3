"""What surrounds the board in either game: tips, hints, sounds, the timer, the log and the final board."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, close_table, code_of, reloaded
from tests.browser.games import PLAYERS, expect_moves, prompt
from tests.support.following import Followed

pytestmark = pytest.mark.long

NAMES = ("Ann", "Bo")


@pytest.mark.parametrize("title", PLAYERS)
def test_the_controls_around_the_board_from_the_first_tip_to_the_final_board(devices, server, title):
    table = devices.table(title)
    phones = [devices.join(table, name) for name in NAMES]
    table.get_by_role("combobox", name="Hints").select_option("on")
    table.get_by_role("combobox", name="Timer").select_option("300")
    devices.start(table)
    seat = Followed(server, code_of(table)).next_view().seat
    phone, other = phones[seat], phones[1 - seat]

    expect(table.get_by_test_id("timer")).not_to_be_empty()
    assert_the_timer_counts_down(phone)
    assert_a_dismissed_tip_stays_away(phone)

    expect_cue(phone, "0 turn")
    button(phone, "Hint").click()
    expect(phone.get_by_test_id("hint")).not_to_be_empty()
    button(phone, "Play hint").click()
    expect_moves(table, 1)
    expect(button(phone, "Play hint")).to_be_hidden()
    expect_cue(phone, {"Haul": "1 stamp", "Bounds": "1 draft"}[title])
    # In Haul both choose at once, so the first move starts nobody's turn.
    expect_cue(table, {"Haul": "1 stamp", "Bounds": "1 draft turn"}[title])
    expect_cue(other, {"Haul": "0 turn", "Bounds": "1 turn"}[title])

    assert_the_whole_log_is(
        table, [table.get_by_test_id("last-move").inner_text(), f"{NAMES[seat]} used a hint."]
    )

    other.context.close()
    expect(table.locator(".board .mark.away:not(:empty)")).to_have_text(["away"])
    close_table(table)
    assert_the_final_board_has_nobody_away(table)
    assert_the_final_board_has_nobody_away(phone)


def assert_the_timer_counts_down(page):
    timer = page.get_by_test_id("timer")
    expect(timer).to_be_visible()
    expect(timer).to_have_text(re.compile(r"^\d{3}$"))
    before = timer.inner_text()
    expect(timer).not_to_have_text(before)
    assert int(timer.inner_text()) < int(before) <= 300


def assert_a_dismissed_tip_stays_away(phone):
    tip = phone.get_by_test_id("tip")
    expect(tip).to_contain_text("Tip: ")
    dismissed = tip.filter(has_text=tip.get_by_role("status").inner_text())
    button(tip, "Got it").click()
    expect(dismissed).to_have_count(0)
    expect(prompt(reloaded(phone))).to_contain_text("Your turn")
    expect(dismissed).to_have_count(0)


def expect_cue(page, cue):
    expect(button(page, "Mute")).to_have_attribute("data-cue", cue)


def assert_the_whole_log_is(page, lines):
    button(page, "Menu").click()
    button(page, "Every move so far").click()
    log = page.get_by_role("group", name="Every move so far")
    expect(log.get_by_role("listitem")).to_have_text(lines)
    button(page, "Close").click()
    expect(log).to_have_count(0)


def assert_the_final_board_has_nobody_away(page):
    button(page, "See the board").click()
    board = page.get_by_role("group", name="The final board").locator(".board")
    expect(board).to_be_visible()
    assert set(board.locator(".name-tag .name").all_text_contents()) == set(NAMES)
    expect(board.locator(".name-tag .mark:not(:empty)")).to_have_count(0)
