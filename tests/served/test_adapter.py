"""The adapter, under a page that the product does not have."""

import json
from urllib.request import urlopen

import pytest

from tests.support.server import Server
from ui.kit.nicegui_adapter import PING_SECONDS

WITH_A_FAULTY_PAGE = """
import sys, main
from nicegui import ui

@ui.page("/faulty")
def faulty(at_first: bool = False):
    def change(value):
        odd.props["data-odd"] = value
        ui.notify("unsendable", odd=value)
        label.text += "!"

    odd, label = ui.element().props("data-odd=fine"), ui.label("Hello")
    if at_first:
        odd.props["data-odd"] = object()
    for name, value in {"Spoil": object(), "Mend": "mended"}.items():
        ui.element("button").props(f"aria-label={name}").on("click", lambda value=value: change(value))

sys.exit(main.main())
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), program=("-c", WITH_A_FAULTY_PAGE)) as server:
        yield server


@pytest.mark.parametrize("at_first", [False, True])
async def test_what_cannot_be_sent_costs_only_itself(server, browsers, at_first):
    page = await browsers().open(f"/faulty?at_first={at_first}")
    await page.click("Spoil")
    await page.until(lambda: any(element.get("text") == "Hello!" for element in page.elements.values()), 10)
    await page.click("Mend")
    await page.until(lambda: page.find(data_odd="mended"))


def test_nicegui_sets_its_pings_before_the_adapter_sets_ours(server):
    with urlopen(f"{server.loopback_url}/_nicegui_ws/socket.io/?EIO=4&transport=polling") as response:
        told = json.loads(response.read()[1:])
    assert told["pingInterval"] == told["pingTimeout"] == 1000 * PING_SECONDS
