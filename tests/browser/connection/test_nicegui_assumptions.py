"""What scripts/page/nicegui_*.js rely on, tried on a page of NiceGUI as it comes."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import Devices, button
from tests.support.server import Server

HOOKS = ["io", "throttle", "createApp", "renderRecursively", "getElement"]
NOTE_CALLS = """<script type="module">
    window.calls = {};
    const noted = (name, own) => (...given) => ((calls[name] ??= given), own(...given));
    for (const name of HOOKS) window[name] = noted(name, window[name]);
    window.Vue = { ...Vue, h: noted("h", Vue.h) };
</script>""".replace("HOOKS", str(HOOKS))
STOCK_PAGE = f"""
import os, sys
from nicegui import ui

@ui.page("/")
def page():
    ui.add_body_html({NOTE_CALLS!r})
    label = ui.label("Before")
    ui.input("Name")
    ui.button("Tap", on_click=lambda: label.set_text("After"))

os.environ.pop("PYTEST_CURRENT_TEST", None)
port = int(sys.argv[sys.argv.index("--port") + 1])
ui.run(host="127.0.0.1", port=port, show=False, reload=False, tailwind=False)
"""


@pytest.fixture(scope="module")
def stock(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("stock"), program=("-c", STOCK_PAGE)) as server:
        yield server


@pytest.fixture
def page(browser, stock):
    with Devices(browser, stock.url) as devices:
        yield devices.open("/")
        devices.forgive_lost_connections()


def test_a_module_in_the_body_can_replace_the_globals_that_nicegui_calls(page):
    button(page, "Tap").click()
    page.evaluate("runMethod(calls.renderRecursively[1], '$forceUpdate', [])")
    assert set(page.evaluate("Object.keys(calls)")) == {*HOOKS, "h"}
    assert page.evaluate("calls.io[1].query.next_message_id") == 0


def test_an_element_is_drawn_from_its_own_description_with_a_reference_by_its_number(page):
    found = page.evaluate("""() => {
        const [number, box] = Object.entries(calls.createApp[0]).find(([, it]) => it.props.label === "Name");
        return ["loopback" in box.props, getElement(Number(number)) === mounted_app.$refs[`r${number}`]];
    }""")
    assert found == [True, True]


def test_an_update_replaces_descriptions_in_the_object_that_the_app_was_made_with(page):
    page.evaluate("window.before = Object.values(calls.createApp[0]).find((it) => it.text === 'Before')")
    button(page, "Tap").click()
    expect(page.get_by_text("After")).to_be_visible()
    assert page.evaluate("Object.values(calls.createApp[0]).some((it) => it.text === 'After')")
    assert page.evaluate("before.text") == "Before"


def test_on_any_sees_a_message_first_and_one_with_an_old_number_is_ignored(page):
    page.evaluate("""() => void socket.onAny((_, message) => {
        window.seen = [message._id, nextMessageId];
        message._id = -1;
    })""")
    button(page, "Tap").click()
    number, awaited = page.wait_for_function("window.seen").json_value()
    assert number == awaited == page.evaluate("nextMessageId")
    expect(page.get_by_text("Before")).to_be_visible()


def test_an_event_goes_at_once_through_emit_when_did_handshake_is_set(page):
    sent = button(page, "Tap").evaluate("""button => {
        const kinds = [];
        socket.emit = (kind) => kinds.push(kind);
        for (const isSet of [false, true]) (window.did_handshake = isSet), button.click();
        return [...kinds];
    }""")
    assert sent == ["event"]


def test_the_bundled_socket_can_leave_a_connection_open_and_make_another(page):
    page.evaluate("""() => {
        socket.io.reconnection(false);
        window.old = socket.io.engine;
        socket.io.engine = undefined;
        socket.io.onclose("replaced");
        socket.connect();
    }""")
    page.wait_for_function("socket.connected && socket.io.engine !== old")
    assert page.evaluate("[old.readyState, socket.receiveBuffer]") == ["open", []]


def test_components_are_served_beside_the_folder_of_nicegui_js(page):
    assert page.evaluate("""() => {
        const { src } = document.querySelector('script[src$="/nicegui.js"]');
        const components = new URL("../components/", src);
        return performance.getEntriesByType("resource").some(({ name }) => name.startsWith(components));
    }""")
