"""Playing from afar, behind a real nginx with the settings that the manual gives."""

import os
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, Devices, button, code_of, expect_verdict, hand_to_bot
from tests.browser.games import PLAYERS
from tests.support.nginx import NGINX, manuals_settings, nginx
from tests.support.server import INSECURE_HOST, Server, free_port

pytestmark = pytest.mark.long


@pytest.mark.skipif(not NGINX and not os.environ.get("CI"), reason="This test needs nginx.")
@pytest.mark.parametrize("path", [pytest.param("", marks=pytest.mark.slow), "/games"])
def test_a_game_is_played_through_nginx_and_a_visitor_is_not_the_host(browser, tmp_path, path):
    port = free_port()
    public_url = f"http://{INSECURE_HOST}:{port}{path}"
    with Server(tmp_path, public_url=public_url) as server:
        location = manuals_settings(server)
        if path:
            location = location.replace(
                "location / {", f"location {path}/ {{ proxy_set_header X-Forwarded-Prefix {path};"
            )
        with nginx(tmp_path, port, location), Devices(browser, public_url) as devices:
            table = devices.table("Bounds")
            expect(table.get_by_test_id("join-link")).to_have_text(f"{public_url}/phone/{code_of(table)}")
            phone = devices.join(table, "Ann", devices.new(PHONE, touch=True))
            expect(button(phone, "Start")).to_have_count(0)
            devices.start(table)
            PLAYERS["Bounds"].make_any_move(phone, Random(0))
            phone.wait_for_function("socket.io.engine.transport.name === 'websocket'")
            hand_to_bot(table, "Ann")
            with phone.context.expect_page() as opened:
                phone.get_by_role("link", name="Replay and review").click()
            opened.value.get_by_role("link", name="Verify this game").click()
            expect_verdict(opened.value, "verified")
