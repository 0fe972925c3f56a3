"""However a move is confirmed, the move that is played is the one that the browser stored."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.connection.poor_network import poor_network
from tests.browser.devices import button, close_table, code_of, decision, reloaded, take_seat, wait_until_made
from tests.browser.fair_play.test_receipt import BLOCK_STORAGE, findings, receipt
from tests.browser.games import PLAYERS, expect_moves, prompt
from tests.support.following import Followed

pytestmark = pytest.mark.long


def expect_no_alarm(*pages, says=""):
    for page in pages:
        expect(receipt(page)).to_have_attribute("data-value", "verified")
        expect(findings(page)).to_contain_text(says)


def own_moves(game):
    return [move for seat, move in game.moves() if seat == 0]


def test_on_a_slow_link_a_tap_plays_what_the_screen_shows_and_a_key_waits_for_it(devices, server):
    haul, table = PLAYERS["Haul"], devices.table("Haul")
    with poor_network(devices, server) as network:
        phone = network.open(f"/phone/{code_of(table)}")
        take_seat(phone, "Ann")
        devices.start(table, bots=1)
        game = Followed(server, code_of(table))

        def offline(*picks, then):
            made = decision(phone)
            network[phone].stall()
            for pick in picks:
                haul.control(phone, pick).dispatch_event("click")
            then()
            network.restore()
            return made

        def confirm():
            haul.confirm_button(phone).dispatch_event("click")

        expect(haul.confirm_button(phone)).to_be_enabled()
        shown = sorted(pick.split()[1] for pick, _ in haul.picks(phone, "tick", "[aria-pressed=true]"))
        other = haul.picks(phone, "tick", "[aria-pressed=false]")[0][0]
        wait_until_made(phone, offline(other, then=confirm))
        assert own_moves(game) == [" ".join(["keep", *shown])]

        expect(prompt(phone)).to_contain_text("Your turn")
        offline("card 0", "card 1", then=confirm)
        expect(phone.locator(".notice")).to_contain_text("Your screen had not caught up")
        assert len(own_moves(game)) == 1

        wait_until_made(phone, offline("deck", then=lambda: phone.keyboard.press("c")))
        assert own_moves(game)[1:] == ["draw"]
        close_table(table)
        expect_no_alarm(phone, says="You confirmed 2 of your 2 moves here.")


@pytest.mark.parametrize("title", PLAYERS)
def test_hints_a_second_tab_a_take_back_and_a_wipe(devices, server, title):
    table, rng = devices.table(title), Random(0)
    phone = devices.join(table, "Ann")
    tab = devices.open(f"/phone/{code_of(table)}", phone.context.new_page())
    devices.start(table, bots=1)
    game = Followed(server, code_of(table))

    expect(prompt(phone)).to_contain_text("Your turn")
    made = decision(phone)
    button(phone, "Hint").tap()
    button(phone, "Play hint").tap()
    wait_until_made(tab, made)
    PLAYERS[title].make_any_move(tab, rng)
    game.next_view(1)
    expect_moves(phone, game.moves_made())
    made = decision(phone)
    button(phone, "Take back").tap()
    wait_until_made(phone, made)
    PLAYERS[title].make_any_move(phone, rng)
    for page in (reloaded(phone), tab):
        game.next_view(1)
        expect_moves(page, game.moves_made())
        expect(receipt(page)).to_be_empty()

    # The other tab still has the receipt in memory, and writes it back.
    phone.evaluate("localStorage.clear()")
    PLAYERS[title].make_any_move(reloaded(phone), rng)
    close_table(table)
    expect_no_alarm(reloaded(phone), says="cannot tell who chose")
    expect_no_alarm(tab)


def test_blocked_storage_cannot_tell_after_a_reload(devices):
    table, phone = devices.table("Bounds"), devices.new()
    phone.add_init_script(BLOCK_STORAGE)
    devices.join(table, "Ann", phone)
    devices.start(table, bots=1)
    for _ in range(2):
        PLAYERS["Bounds"].make_any_move(reloaded(phone), Random(0))
    close_table(table)
    expect_no_alarm(phone, says="You confirmed 1 of your 2 moves here. This screen cannot tell who chose 1")


def test_one_browser_at_two_addresses_has_two_storages_and_no_alarm(devices, server):
    table, rng = devices.table("Bounds"), Random(0)
    phone = devices.join(table, "Ann")
    devices.start(table, bots=1)
    with poor_network(devices, server) as network:
        at_another_port = network.open(f"/phone/{code_of(table)}", phone.context.new_page())
        PLAYERS["Bounds"].make_any_move(at_another_port, rng)
        expect(receipt(phone)).to_contain_text("seat was played in another browser")
        close_table(table)
        expect_no_alarm(phone, at_another_port)
