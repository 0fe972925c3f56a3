"""Phones that played with version 1.1 come back with its cookies and receipts."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, Devices, button, close_table, expect_verdict, paste
from tests.browser.games import PLAYERS, expect_moves
from tests.support.following import Followed
from tests.support.released import V1_1
from tests.support.server import Server

pytestmark = pytest.mark.long

RECEIPTS = V1_1.read("receipts.json")


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    V1_1.copy_journal(server.data)
    with server:
        yield server


def returning(devices, who, storage, size=PHONE):
    kept = [{"name": name, "value": value} for name, value in storage.items()]
    state = {"cookies": [], "origins": [{"origin": devices.url, "localStorage": kept}]}
    page = devices.new(size, touch=size == PHONE, storage_state=state)
    name, _, value = V1_1.cookie_of(who).partition("=")
    page.context.add_cookies([{"name": name, "value": value, "url": devices.url}])
    return page


@pytest.mark.parametrize("game", RECEIPTS)
def test_old_receipts_raise_no_alarm_in_a_game_that_goes_on_and_vouch_for_one_that_ended(
    browser, server, game
):
    facts, receipts = V1_1.games[f"{game}-with-receipts"], RECEIPTS[game]
    code, rng = facts["code"], Random(1)
    with Devices(browser, server.url) as devices:
        later = devices.open("/verify", returning(devices, "Ann", receipts["ended"]["Ann"]))
        paste(later, json.dumps(receipts["record"]))
        expect_verdict(later, "verified")
        expect(later.get_by_text("receipt").first).to_be_visible()

        phones = [
            devices.open(f"/phone/{code}", returning(devices, who, receipts["in_play"][who]))
            for who in facts["people"]
        ]
        button(phones[0], "Resume").click()
        for made in range(facts["moves"], facts["moves"] + 3):
            for phone in phones:
                expect_moves(phone, made)
            PLAYERS[game.title()].make_any_move(phones[Followed(server, code).next_view().seat], rng)
        close_table(devices.open(f"/table/{code}", returning(devices, "host", {}, LAPTOP)))
        for phone in phones:
            expect_verdict(phone, "verified")
            expect(phone.get_by_test_id("receipt")).to_have_attribute("data-value", "verified")
    assert "Traceback" not in server.output
