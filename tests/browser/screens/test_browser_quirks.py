"""What browsers do to a page of their own accord, and what they will not do."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import PHONE, button, code_of
from tests.browser.games import PLAYERS, prompt

pytestmark = pytest.mark.long

NO_SITE_DATA = """
    Object.defineProperty(document, "cookie", { get: () => "", set() {} });
    Object.defineProperty(window, "sessionStorage", { get() { throw new DOMException("Blocked") } });
"""
NO_NESTING = "CSS.supports = (condition) => !condition.includes('&')"
NO_IMPORT_MAPS = "delete HTMLScriptElement.supports"

# As Chrome's does, it puts new elements in the place of text, now and whenever more appears.
TRANSLATOR = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
        while (walker.nextNode()) found.push(walker.currentNode);
        for (const text of found) {
            const isLeft = text.parentElement.closest("font, svg, script, style, [translate=no]");
            if (isLeft || !text.data.trim()) continue;
            text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
        }
    };
    translate();
    new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
}"""
IPHONE = """
    delete Navigator.prototype.vibrate;
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.audioSession = { type: "auto" };
    new MutationObserver(() => (window.flashed ||= document.querySelector(".turn-flash") !== null))
        .observe(document, { subtree: true, childList: true });
"""
WAKE_LOCK = "navigator.wakeLock = { request: async (type) => (window.lock = { type, release() {} }) }"
PLAYS_A_FILM_WITH_SOUND = """() => [...document.querySelectorAll("video")].some(
    (video) => !video.paused && !video.muted && video.videoWidth && video.srcObject.getAudioTracks().length
)"""
# Chromium's own conditions for keeping the screen on, in video_wake_lock.cc.
PLAYS_A_SILENT_FILM_IN_VIEW = """async () => {
    const video = document.querySelector("video");
    const [seen] = await new Promise((resolve) => new IntersectionObserver(resolve).observe(video));
    return [seen.intersectionRatio > 0.75, video.srcObject.getAudioTracks().length];
}"""


def playing(devices, title, phone=None):
    table = devices.table(title)
    phone = devices.join(table, "Ann", phone)
    devices.start(table, bots=title == "Haul")
    expect(prompt(phone)).to_contain_text("Your turn")
    return table, phone


@pytest.mark.parametrize(
    ("lack", "advice"),
    [(NO_SITE_DATA, "Allow cookies"), (NO_NESTING, "Update it"), (NO_IMPORT_MAPS, "Update it")],
    ids=["cookies", "nested styles", "import maps"],
)
def test_a_browser_that_cannot_run_the_page_is_told_what_to_do(devices, lack, advice):
    page = devices.new(PHONE)
    page.add_init_script(lack)
    page.goto(f"{devices.url}/phone")
    expect(page.get_by_role("alert").first).to_contain_text(advice)
    expect(page.get_by_text("Connecting…")).to_be_hidden()
    devices.faults.clear()


def test_forced_dark_mode_leaves_the_colours_alone(devices):
    def colours():
        return Image.open(BytesIO(page.screenshot())).resize((4, 8)).tobytes()

    page = devices.open("/phone", devices.new(PHONE, color_scheme="dark"))
    before = colours()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert max(abs(one - other) for one, other in zip(before, colours(), strict=True)) < 8


@pytest.mark.parametrize("title", PLAYERS)
def test_a_translated_page_follows_the_game_and_back_closes_the_topmost_panel(devices, title):
    table, phone = playing(devices, title)
    phone.evaluate(TRANSLATOR)
    for _ in range(2):
        PLAYERS[title].make_any_move(phone, Random(0))
        expect(prompt(phone)).to_contain_text("Your turn")
    expect(prompt(phone).locator("font")).to_have_count(1)
    fresh = devices.open(f"/phone/{code_of(table)}", phone.context.new_page())
    for part in (".turn-words", ".board", ".tools"):
        expect(phone.locator(part)).to_have_text(fresh.locator(part).text_content())
    fresh.close()

    opener = button(phone, "Large map") if title == "Haul" else phone.locator('[data-pick="open shelf"]')
    panel = phone.locator(".haul-window.large") if title == "Haul" else phone.get_by_test_id("panel")
    opener.tap()
    expect(panel).to_be_visible()
    button(phone, "Rules").tap()
    expect(phone.get_by_role("dialog")).to_be_visible()
    phone.evaluate("history.back()")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(panel).to_be_visible()
    phone.evaluate("history.back()")
    expect(panel).to_be_hidden()
    expect(prompt(phone)).to_contain_text("Your turn")


def test_back_leaves_at_once_after_a_panel_was_closed_by_its_button(devices):
    table = devices.table("Haul")
    button(table, "Rules").click()
    button(table, "Close").click()
    expect(table.get_by_role("dialog")).to_have_count(0)
    table.evaluate("history.back()")
    expect(button(table, "New Haul table")).to_be_visible()


def test_an_android_phone_on_plain_http_stays_awake_muted_or_not_and_leaves_its_music_alone(devices):
    _, phone = playing(devices, "Bounds")
    for _ in range(2):
        phone.wait_for_function(
            "(video => video.videoWidth && !video.paused)(document.querySelector('video'))"
        )
        assert phone.evaluate(PLAYS_A_SILENT_FILM_IN_VIEW) == [True, 0]
        phone.keyboard.press("m")


def test_an_iphone_on_plain_http_stays_awake_sounds_and_shows_its_turn(devices):
    table, phone = devices.new(), devices.new(PHONE, touch=True)
    table.add_init_script(WAKE_LOCK)
    phone.add_init_script(IPHONE)
    devices.table("Haul", table).wait_for_function("window.lock?.type === 'screen'")
    devices.join(table, "Ann", phone).wait_for_function(PLAYS_A_FILM_WITH_SOUND)
    assert phone.evaluate("navigator.audioSession.type") == "playback"

    devices.start(table, bots=1)
    button(phone, "Mute").tap()
    assert phone.evaluate("navigator.audioSession.type") == "ambient"
    assert phone.evaluate(PLAYS_A_FILM_WITH_SOUND)
    expect(phone.locator(".turn-flash")).to_have_count(0)
    phone.evaluate("window.flashed = false")
    for _ in range(3):  # The opening and a draw's two steps can follow each other with no turn between.
        PLAYERS["Haul"].make_any_move(phone, Random(0))
    phone.wait_for_function("window.flashed")
