"""Pages whose traffic passes through a relay, and how soon they catch up."""

import time
from contextlib import ExitStack, contextmanager
from difflib import unified_diff

from tests.browser.devices import PHONE, connected
from tests.support.relay import Relay

CATCH_UP_SECONDS = 3
HANGING_WEBSOCKET = "window.WebSocket = class { send() {} close() {} addEventListener() {} }"

# Tips that were seen and moves that were confirmed are kept by origin, and a relay is another origin.
# Notices come and go, and the timer runs on.
_WITHOUT_ASIDES = """
    [data-testid=tip], .banner[data-testid=receipt], .page-notice { display: none !important }
    [role=timer] { visibility: hidden }
"""
# The words on the page and what is chosen there.
_SHOWN = """() => {
    const lines = document.querySelector("#app").innerText.split("\\n");
    const picks = [...document.querySelectorAll("[data-pick]")];
    return JSON.stringify([
        lines,
        picks.map((pick) => [pick.dataset.pick, pick.ariaPressed, pick.ariaDisabled, pick.ariaBusy].join()),
        document.querySelector("[data-decision]")?.dataset.decision,
        document.querySelector(".link-status")?.innerText,
    ]);
}"""
_NOTE_CHANGES = f"""() => {{
    clearInterval(window.noting);
    window.changes = [];
    window.noting = setInterval(() => {{
        const now = ({_SHOWN})();
        if (now !== changes.at(-1)?.[1]) changes.push([Date.now() / 1000, now]);
    }}, 100);
}}"""


class PoorNetwork:
    """Each page has a relay of its own: `network[page]`. With `polls`, no page gets a WebSocket."""

    def __init__(self, devices, server, stack, polls):
        self._polls = polls
        self._devices, self._server, self._stack = devices, server, stack
        self._relays = {}

    def __getitem__(self, page):
        return self._relays[page]

    def open(self, path, page=None):
        page = page or self._devices.new(PHONE, touch=True)
        self._relays[page] = relay = self._stack.enter_context(Relay(self._server))
        if self._polls:
            page.add_init_script(HANGING_WEBSOCKET)
        page.goto(relay.url + path)
        return connected(page)

    def restore(self):
        """The time of the network's return."""
        for relay in self._relays.values():
            relay.restore()
        return time.time()

    def note_changes(self):
        for page in self._relays:
            page.add_style_tag(content=_WITHOUT_ASIDES)
            page.evaluate(_NOTE_CHANGES)

    def caught_up_at(self, page):
        """Since when the page has equalled a fresh load of it. It fails if that never comes."""
        with page.context.new_page() as fresh:
            fresh.set_viewport_size(page.viewport_size)
            fresh.goto(page.url.replace(self[page].url, self._server.url))
            connected(fresh).add_style_tag(content=_WITHOUT_ASIDES)
            deadline = time.monotonic() + 10
            while True:
                wanted, (since, shown) = fresh.evaluate(_SHOWN), page.evaluate("changes.at(-1) ?? [0, '']")
                if shown == wanted or time.monotonic() > deadline:
                    break
                page.wait_for_timeout(100)
        assert shown == wanted, "\n".join(unified_diff(wanted.split('","'), shown.split('","'), n=1))
        page.evaluate("clearInterval(noting)")
        return since


@contextmanager
def poor_network(devices, server, *, polls=False):
    with ExitStack() as stack:
        yield PoorNetwork(devices, server, stack, polls)
        devices.close()
        devices.forgive_lost_connections()
