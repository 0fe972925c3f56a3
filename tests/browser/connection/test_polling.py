"""A phone with no WebSocket. Its link can lose a message and live on, and its taps travel in batches."""

import pytest
from playwright.sync_api import expect

from tests.browser.connection.poor_network import poor_network
from tests.browser.devices import button, code_of, take_seat
from tests.support.relay import DOWN

pytestmark = pytest.mark.long

# A browser silently asks again when a connection closes before its answer. The page gets a later one.
LOSE_THE_ANSWER_WITH = """words => {
    const { get } = Object.getOwnPropertyDescriptor(XMLHttpRequest.prototype, "responseText");
    Object.defineProperty(XMLHttpRequest.prototype, "responseText", { get() {
        if (window.hasLost || !get.call(this).includes(words)) return get.call(this);
        window.hasLost = true;
        return "6";
    } });
}"""


@pytest.fixture
def network(devices, server):
    with poor_network(devices, server, polls=True) as network:
        yield network


@pytest.mark.parametrize("is_last", [True, False], ids=["and then silence", "and then another"])
def test_a_lost_message_is_noticed_and_mended(devices, network, is_last):
    table = devices.table("Haul")
    phone = take_seat(network.open(f"/phone/{code_of(table)}"), "Ann")
    phone.evaluate(LOSE_THE_ANSWER_WITH, "Cog")
    devices.add_bot(table)
    phone.wait_for_function("window.hasLost")
    if not is_last:
        button(phone, "Rules").tap()
        expect(phone.get_by_role("dialog")).to_be_visible()
        button(phone, "Close").tap()
    expect(phone.get_by_text("Cog")).to_be_visible()


@pytest.mark.parametrize("fault", ["cut", "stall"])
def test_a_burst_of_taps_made_offline_arrives_whole(devices, network, fault):
    table = devices.table("Haul")
    phone = network.open(f"/phone/{code_of(table)}")
    getattr(network[phone], fault)()
    phone.get_by_role("textbox", name="Your name").press_sequentially("Wilhelmina the Third, Esquire.")
    for _ in range(20):
        phone.keyboard.press("Backspace")
    button(phone, "Join").tap()
    network.restore()
    expect(button(phone, "Leave")).to_be_visible()
    expect(button(table, "Remove Wilhelmina")).to_be_visible()


def test_text_typed_offline_stays_when_the_whole_page_is_sent_again(devices, network):
    table = devices.table("Haul")
    phone = network.open(f"/phone/{code_of(table)}")
    network[phone].swallow(DOWN)
    button(phone, "Join").tap()
    expect(phone.get_by_text("Sending…")).to_be_visible()
    network[phone].swallow()
    name = phone.get_by_role("textbox", name="Your name")
    name.fill("Ann")
    network.restore()
    expect(phone.locator(".link-status")).to_be_hidden()
    expect(phone.locator("form [role=alert].alarm")).not_to_be_empty()
    expect(name).to_have_value("Ann")
    button(phone, "Join").tap()
    expect(button(table, "Remove Ann")).to_be_visible()
