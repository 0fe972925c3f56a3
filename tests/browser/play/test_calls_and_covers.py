"""Calling a person who looks elsewhere, the cover of a shared screen, and pages that have gone stale."""

import re
from random import Random

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, add_player, button, code_of, connected
from tests.browser.games import PLAYERS, expect_moves, prompt
from tests.browser.haul.player import control, make_move

HAUL = PLAYERS["Haul"]


def expect_call(page, words, sound):
    expect(page).to_have_title(re.compile(f"^● {words} · "))
    expect(button(page, "Mute")).to_have_attribute("data-cue", re.compile(f" {sound}$"))


def test_a_person_is_called_for_a_take_back_for_a_seat_and_when_time_is_short(devices):
    table = devices.table("Haul")
    ann, bo = devices.join(table, "Ann"), devices.join(table, "Bo")
    devices.start(table, bots=1)
    HAUL.make_any_move(ann, Random(0))
    button(ann, "Take back").click()
    expect_call(bo, "Answer a take-back", "turn")
    button(bo, "Refuse").click()

    home = devices.open("/", table.context.new_page())
    late = devices.open(f"/phone/{code_of(table)}")
    late.get_by_role("textbox", name="Your name").fill("Di")
    button(late, "Take over from Cog (bot)").click()
    expect_call(table, "Answer a request for a seat", "turn")
    expect(home).to_have_title(re.compile("^● Answer a request for a seat"))
    expect(home.get_by_test_id("open-table")).to_contain_text("Answer a request for a seat")
    button(table, "Refuse").click()
    expect(home).to_have_title("Tableside")

    button(table, "Menu").click()
    button(table, "Timer and hints").click()
    table.get_by_role("combobox", name="Timer for Bo").select_option(label="15 s")
    expect_call(bo, "10 seconds left", "hurry")
    expect(bo.locator("[aria-live=assertive]")).to_have_text("10 seconds left")
    button(table, "Close").click()
    button(table, "Pause").click()
    expect(devices.open("/", home).get_by_test_id("open-table")).to_contain_text(
        re.compile("Paused.*Bo to play")
    )


def test_the_table_says_why_its_timer_has_stopped(devices):
    table = devices.table("Bounds")
    phones = [devices.join(table, name) for name in ("Ann", "Bo")]
    devices.start(table)
    for phone in phones:
        expect(prompt(phone)).to_be_visible()
        phone.goto("about:blank")
    expect(prompt(table)).to_have_text("Paused: everyone is away")
    devices.open(f"/phone/{code_of(table)}", phones[0])
    expect(prompt(table)).not_to_contain_text("Paused")


def test_nothing_of_a_hand_is_left_when_the_screen_asks_someone_else(devices):
    table, rng = devices.table("Haul"), Random(0)
    tablet = devices.join(table, "Ann", devices.new(SMALL_PHONE, touch=True))
    add_player(tablet, "Mia")
    devices.start(table)
    lift = tablet.get_by_role("button", name="show my hand")
    for moves in (1, 2):
        lift.click()
        HAUL.make_any_move(tablet, rng)
        expect_moves(tablet, moves)
    if button(tablet, "Cover it").count():
        button(tablet, "Cover it").click()
    asker, other = ("Ann", "Mia") if "Ann" in lift.inner_text() else ("Mia", "Ann")

    lift.click()
    for refused in (tablet.get_by_test_id("confirm"), control(tablet, "action depot")):
        refused.click(force=True)
        tablet.wait_for_timeout(450)
    assert tablet.locator(".notice").count() == 1
    button(tablet, "Cover it").click()
    expect(lift).to_be_visible()
    assert tablet.locator(".notice").count() == 0

    lift.click()
    make_move(tablet, "draw")
    button(tablet, "Take back").click()
    expect(button(tablet, f"Allow for {other}")).to_be_visible()
    assert tablet.locator('[data-pick^="drawn "]').count() == control(tablet, "action road").count() == 0
    button(tablet, f"Refuse for {other}").click()
    expect(lift).to_contain_text(asker)


def test_a_stale_home_page_never_ends_a_game_without_saying_so(devices):
    table = devices.table("Bounds")
    devices.join(table, "Ann")
    asked, stale = (devices.open("/", table.context.new_page()) for _ in range(2))
    button(asked, "Close").click()
    expect(asked.get_by_role("dialog")).to_contain_text("Its code will stop working.")
    devices.start(table)
    button(connected(stale), "Close").click()
    expect(stale.get_by_role("dialog")).to_contain_text("The game ends for good")
    button(asked, "Close the table").click()
    expect(asked.locator(".notice")).to_contain_text("the table was not closed")
    expect(prompt(table)).to_be_visible()
