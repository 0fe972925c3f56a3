"""A friend joins through the tunnel: a stand-in for cloudflared, in front of nginx with TLS."""

import os
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.devices import (
    PHONE,
    Devices,
    button,
    code_of,
    connected,
    expect_verdict,
    hand_to_bot,
    paste,
    reloaded,
)
from tests.browser.games import PLAYERS
from tests.support.cloudflared import StandIn
from tests.support.nginx import NGINX
from tests.support.server import Server, wait_for

pytestmark = pytest.mark.skipif(not NGINX and not os.environ.get("CI"), reason="These tests need nginx.")


def public_url(table, stand_in):
    link = table.get_by_test_id("join-link")
    expect(link).to_contain_text("https://stand-in", timeout=40_000)
    expect(link).to_have_text(f"{stand_in.last_run['url']}/phone/{code_of(table)}")
    return stand_in.last_run["url"]


def far_phone(devices):
    return devices.new(PHONE, touch=True, ignore_https_errors=True)


@pytest.mark.long
def test_a_friend_plays_from_afar_and_home_outlasts_the_tunnel(browser, tmp_path, monkeypatch):
    stand_in = StandIn(tmp_path, monkeypatch)
    stand_in.set_mode("proxies")
    stand_in.hold(True)
    with Server(tmp_path) as server, Devices(browser, server.url) as home:
        table = home.table("Bounds", home.open(server.owner_path))
        ann = home.join(table, "Ann")
        picture = table.get_by_test_id("qr").inner_html()
        button(table, "Invite from afar").click()
        expect(table.get_by_text("No public address yet")).to_be_visible()
        stand_in.hold(False)

        with Devices(browser, public_url(table, stand_in)) as afar:
            assert table.get_by_test_id("qr").inner_html() != picture
            bo = afar.join(table, "Bo", far_phone(afar))
            assert [cookie["secure"] for cookie in bo.context.cookies() if cookie["httpOnly"]] == [True]
            home.start(table)
            reloaded(bo).wait_for_function("socket.io.engine.transport.name === 'websocket'")
            expect(bo.get_by_test_id("receipt")).to_have_attribute("data-value", "watching")

            guest = afar.open("/", far_phone(afar))
            expect(guest.get_by_text("You are a guest here")).to_be_visible()
            expect(button(guest, "New Bounds table")).to_have_count(0)
            paste(afar.open("/verify", guest), f"haul-1-2-{'0' * 64}")
            expect(guest.get_by_test_id("deal")).to_be_visible()
            expect(button(guest, "Play this deal")).to_have_count(0)
            expect(afar.open(f"/table/{code_of(table)}", guest).get_by_test_id("prompt")).to_be_visible()

            stand_in.processes()[0].kill()
            expect(table.get_by_role("alert")).to_contain_text("The public address has gone")
            expect(bo.get_by_text("ask the host for the new link")).to_be_visible()
            afar.forgive_lost_connections()
        stand_in.set_mode("hangs")
        ended = stand_in.last_run
        button(table, "Get a new address").click()
        expect(table.get_by_text("The public address has gone")).to_have_count(0)
        wait_for(lambda: stand_in.last_run not in (None, ended), "a new tunnel")
        stand_in.set_mode("connects")
        hand_to_bot(table, "Bo")
        PLAYERS["Bounds"].make_any_move(ann, Random(0))

        server.kill()
        server.start()
        button(table, "Resume").click()
        button(connected(table), "Menu").click()
        table.get_by_text("The QR code and link").click()
        button(table, "Invite from afar").click()
        public_url(table, stand_in)
        button(table, "Close table").click()
        button(table, "Close the table").click()
        expect_verdict(ann, "verified")
        home.forgive_lost_connections()
    assert "Traceback" not in server.output
