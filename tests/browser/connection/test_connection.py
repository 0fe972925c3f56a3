"""Phones sleep, Wi-Fi drops, and the server stops. None of it costs the game."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.connection.poor_network import HANGING_WEBSOCKET
from tests.browser.devices import (
    PHONE,
    Devices,
    button,
    code_of,
    connected,
    expect_verdict,
    hand_to_bot,
    reloaded,
)
from tests.browser.games import PLAYERS, expect_moves, prompt
from tests.support.following import Followed
from tests.support.server import Server

pytestmark = pytest.mark.long


def lose_wifi(page):
    page.context.set_offline(True)
    page.evaluate("socket.io.engine.close()")


def regain_wifi(page):
    page.context.set_offline(False)
    page.wait_for_function("socket.connected")


def two_player_game(devices, server, title):
    table = devices.table(title)
    phones = [devices.join(table, name) for name in ("Ann", "Bo")]
    devices.start(table)
    return table, phones, Followed(server, code_of(table))


@pytest.mark.parametrize(
    ("title", "kinds_of_choice"),
    [("Haul", {"keep", "draw", "discard", "contracts"}), ("Bounds", {"draft", "sell", "start"})],
)
@pytest.mark.long
def test_a_reload_returns_to_the_same_seat_and_choice(devices, server, title, kinds_of_choice):
    _, phones, game = two_player_game(devices, server, title)
    reloaded_at, made = set(), set()
    while not kinds_of_choice <= made or game.task() not in reloaded_at:
        view = game.next_view()
        phone = phones[view.seat]
        if game.task() not in reloaded_at:
            reloaded_at.add(game.task())
            expect(prompt(reloaded(phone))).to_have_text(f"Your turn: {game.task()}")
        moves = [str(move) for move in view.moves]
        move = next((move for move in moves if move.split()[0] in kinds_of_choice - made), moves[0])
        made.add(move.split()[0])
        PLAYERS[title].make_move(phone, move)
    assert len(reloaded_at) >= 3


def test_a_phone_that_sleeps_is_shown_away_and_catches_up_without_a_reload(devices, server):
    table, (ann, bo), game = two_player_game(devices, server, "Bounds")
    ann.evaluate("window.untouched = true")
    lose_wifi(ann)
    for page in (table, bo):
        expect(page.locator(".board .mark.away").first).to_have_text("away")
    hand_to_bot(table, "Ann")
    while game.moves_made() < 3 or game.next_view().seat != 1:
        PLAYERS["Bounds"].make_any_move(bo, Random(0))
        expect(prompt(bo)).to_contain_text("Your turn")
    button(table, "Hand back: Ann").click()

    regain_wifi(ann)
    expect_moves(ann, game.moves_made())
    expect(ann.get_by_test_id("receipt")).to_have_attribute("data-value", "watching")
    expect(table.locator(".mark.away:not(:empty)")).to_have_count(0)
    assert ann.evaluate("window.untouched")
    devices.forgive_lost_connections()


def test_a_double_tap_makes_one_move_and_a_late_tap_none(devices, server):
    table, (ann, bo), game = two_player_game(devices, server, "Haul")
    PLAYERS["Haul"].make_any_move(bo, Random(0))
    ann.get_by_test_id("confirm").evaluate("confirm => { confirm.click(); confirm.click() }")
    expect_moves(table, 2)

    phone = (ann, bo)[game.next_view().seat]
    PLAYERS["Haul"].choose(phone, "draw")
    other_tab = devices.open(f"/phone/{code_of(table)}", phone.context.new_page())
    phone.evaluate("socket.disconnect()")
    phone.get_by_test_id("confirm").click()
    PLAYERS["Haul"].make_move(other_tab, "contracts")
    phone.evaluate("socket.connect()")
    expect(phone.get_by_text("this tap was ignored")).to_be_visible()
    assert game.moves_made() == 3


def test_the_game_goes_on_without_the_table_page_and_the_host_keeps_the_controls(devices):
    table = devices.table("Bounds")
    phone = devices.join(table, "Ann")
    devices.start(table)
    path, laptop = f"/table/{code_of(table)}", table.context
    table.close()
    PLAYERS["Bounds"].make_any_move(phone, Random(0))
    table = devices.open(path, laptop.new_page())
    expect(table.get_by_test_id("badge")).not_to_contain_text("0 moves")
    button(table, "Pause").click()
    expect(prompt(phone)).to_have_text("Paused by the host")
    button(table, "Resume").click()
    expect(prompt(phone)).to_contain_text("Your turn")


def test_a_new_phone_gets_an_absent_seat_when_the_host_and_another_player_approve(devices, server):
    table, (ann, bo), _ = two_player_game(devices, server, "Haul")
    hand = ann.get_by_role("group", name="Your cards").inner_text()
    ann.context.close()
    new = devices.open(f"/phone/{code_of(table)}", devices.new(PHONE, touch=True))
    button(new, "Ask for Ann's seat").click()
    button(table, "Approve").click()
    expect(button(table, "Approve")).to_have_count(0)
    expect(button(new, "Watch")).to_be_visible()
    button(bo, "Approve").click()
    expect(new.get_by_role("group", name="Your cards")).to_have_text(hand, use_inner_text=True)
    for page in (table, bo):
        expect(page.get_by_test_id("last-move")).to_contain_text("Ann's seat has moved to another browser.")


def test_a_page_whose_websocket_hangs_still_plays(devices):
    table = devices.table("Haul")
    phone = devices.new(PHONE, touch=True)
    phone.add_init_script(HANGING_WEBSOCKET)
    devices.join(table, "Ann", phone)
    devices.start(table, bots=1)
    for _ in range(3):
        PLAYERS["Haul"].make_any_move(phone, Random(0))
    assert phone.evaluate("socket.io.engine.transport.name") == "polling"


@pytest.mark.long
def test_after_a_restart_the_phone_returns_to_its_seat_by_itself(browser, tmp_path):
    with Server(tmp_path) as server, Devices(browser, server.url) as devices:
        table = devices.table("Haul")
        phone = devices.join(table, "Ann")
        devices.start(table, bots=1)
        PLAYERS["Haul"].make_any_move(phone, Random(0))
        fingerprint = phone.get_by_test_id("fingerprint").get_attribute("data-value")
        assert server.interrupt() == 0
        for page in (table, phone):
            expect(page.get_by_text("The table is out of reach.")).to_be_visible()
            expect(page.get_by_test_id("seed")).to_have_count(0)

        server.start()
        home = devices.open("/", table.context.new_page())
        expect(prompt(phone)).to_have_text("Paused after a restart")
        button(home, "Resume").click()
        expect(phone.get_by_test_id("fingerprint")).to_have_attribute("data-value", fingerprint)
        PLAYERS["Haul"].make_any_move(phone, Random(0))
        hand_to_bot(connected(home), "Ann")
        expect_verdict(phone, "verified")
        expect(phone.get_by_test_id("receipt-findings")).to_contain_text("helped to shuffle")
        devices.forgive_lost_connections()
