"""The verify page, the one-file verifier and the replay page."""

import json
import re

import pytest
from playwright.sync_api import expect

from fairness.reading import read_pasted
from fairness.record import SeatEntry
from fairness.report import HOST_DEALS
from fairness.seeds import short_form
from fairness.standalone import verifier_file
from tests.browser.devices import (
    SMALL_PHONE,
    Devices,
    button,
    connected,
    expect_verdict,
    hand_to_bot,
    paste,
    unfold_proof,
    verdict,
)
from tests.rules.playing import random_record
from tests.support.forgeries import PLAYED
from tests.support.pasted import COPIED_TOGETHER, GAME, RECORD
from ui.history.review.playback import packed


@pytest.fixture(scope="module")
def played(browser, server):
    """A phone that played a game of Bounds, and the record that it downloaded."""
    with Devices(browser, server.url) as devices:
        table = devices.table("Bounds")
        phone = devices.join(table, "Ann")
        devices.start(table)
        hand_to_bot(table, "Ann")
        with phone.expect_download() as download:
            button(unfold_proof(phone), "Download record").click()
        yield phone, download.value.path().read_text(encoding="utf-8")


def upload(page, content):
    page.get_by_label("Open a saved file").set_input_files(
        {"name": "a.json", "mimeType": "", "buffer": content}
    )


def test_a_stranger_sees_a_seed_as_a_deal_until_there_is_a_fingerprint(devices, played):
    record = json.loads(played[1])
    page = devices.open("/verify")
    paste(page, f"Seed: “{record['seed'].upper().replace('-', '–')}”")
    expect_verdict(page, "deal")
    expect(page.get_by_test_id("fingerprint")).to_have_attribute("data-value", record["fingerprint"])
    expect(page.get_by_test_id("deal")).to_be_visible()
    expect(page.get_by_test_id("replay")).to_have_count(0)
    paste(page, record["seed"], record["fingerprint"])
    expect_verdict(page, "verified")
    paste(page, record["seed"], "1" * 64)
    expect_verdict(page, "failed")


def test_what_cannot_be_read_gets_its_cause_and_stays_in_the_box(devices, played):
    record = json.loads(played[1])
    page = devices.open("/verify")
    for text, cause in (
        (record["fingerprint"], "a fingerprint or a digest"),
        (record["seed"][:-3], "3 digits are missing"),
        (json.dumps({**record, "format": 2}), "newer version"),
    ):
        paste(page, text)
        expect(page.get_by_test_id("problem")).to_contain_text(cause)
        expect(page.get_by_role("textbox", name="Seed or record")).to_have_value(text)
    for content, cause in ((b" " * 3_000_000, "1 MB"), (b"{" * 900_000, "cut off")):
        upload(page, content)
        expect(page.get_by_test_id("problem")).to_contain_text(cause)
    devices.open(f"/verify?game={record['id']}", page)
    expect(page.get_by_test_id("problem")).to_contain_text("not one of this browser's")


def test_a_players_browser_names_what_differs_and_a_stranger_needs_the_digest(devices, played):
    phone, text = played
    record = json.loads(text)
    swapped = json.dumps(record | {"seats": record["seats"][::-1]})
    stranger = devices.open("/verify")
    paste(stranger, swapped)
    expect(verdict(stranger)).to_contain_text("not yet compared with the one you played")
    expect(stranger.get_by_text(HOST_DEALS)).to_be_visible()
    paste(stranger, swapped, digest=short_form(read_pasted(text).subject.full_digest))
    expect_verdict(stranger, "failed")

    paste(devices.open("/verify", phone), swapped)
    expect(verdict(phone)).to_contain_text("differs from this browser's receipt. Seat 1 was “Ann”")
    expect(verdict(phone)).to_be_in_viewport(ratio=1)
    paste(phone, text)
    expect(verdict(phone)).to_contain_text("match this browser's receipt and the host's journal")
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_receipt_from_the_first_release_vouches_for_the_moves_alone(devices):
    page = devices.open("/verify")
    lines = [re.sub(r"(?<=keep).*", lambda kept: " ?" * kept[0].count(" "), line) for line in RECORD.lines]
    terms = {"pledges": [[entry.seat, entry.pledge] for entry in RECORD.shares]}
    receipt = {"format": 1, "id": "old", "terms": terms, "fingerprint": RECORD.fingerprint, "moves": lines}
    receipt |= {"seen": {}, "alarm": None, "digest": RECORD.digest}
    page.evaluate("text => localStorage.setItem('tableside.receipt.old', text)", json.dumps(receipt))
    paste(page, RECORD.to_json())
    expect(verdict(page)).to_contain_text("These are the moves that were played")
    expect(page.get_by_test_id("note")).to_contain_text("names were not covered")
    paste(page, RECORD.model_copy(update={"moves": RECORD.moves[:30], "result": None}).to_json())
    expect(verdict(page)).to_contain_text("differs from this browser's receipt. Move 31 was")


def test_the_released_links_work_and_their_fingerprint_does_not_accuse_the_next_game(devices, played):
    phone, text = played
    record = json.loads(text)
    link = "/verify?seed={seed}&fingerprint={fingerprint}&game={id}".format(**record)
    expect(devices.open(f"{link}&show=replay", phone).get_by_test_id("replay")).to_be_visible()
    expect(verdict(devices.open(f"{link}&show=replay"))).to_contain_text("No moves were checked")
    expect(verdict(devices.open(f"/verify?game={record['id']}", phone))).to_contain_text(PLAYED)
    devices.open(link, phone)
    expect(verdict(phone)).to_contain_text(PLAYED)
    upload(phone, RECORD.to_json().encode())
    expect(verdict(phone)).to_contain_text("A legal game on this deal")
    phone.get_by_role("textbox", name="Digest").fill(COPIED_TOGETHER[-3])
    button(phone, "Verify").click()
    expect(verdict(phone)).to_contain_text("match the digest that you gave")

    expect(verdict(devices.open(link, phone))).to_contain_text(PLAYED)
    phone.get_by_role("textbox", name="Seed or record").fill(RECORD.to_json())
    button(phone, "Verify").click()
    expect(verdict(phone)).to_contain_text("A legal game on this deal")


def test_the_downloaded_verifier_works_on_a_small_screen_with_no_network(devices, played, tmp_path):
    page = devices.open("/verify")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the verifier").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert (file.suffix, file.read_bytes()) == (".html", verifier_file())

    record = read_pasted(played[1]).subject
    record = record.model_copy(update={"seats": [SeatEntry(name="<b>Ann\u202e"), SeatEntry(name="W" * 500)]})
    phone = devices.new(SMALL_PHONE, touch=True, offline=True)
    phone.goto(file.as_uri())
    for shown in (phone, page):
        paste(shown, record.to_json(), digest=record.full_digest)
        expect(verdict(shown)).to_contain_text(PLAYED)
        expect(verdict(shown)).to_be_in_viewport(ratio=1)
        expect(shown.get_by_text(HOST_DEALS)).to_be_visible()
        assert "\u202e" not in shown.get_by_role("listitem").filter(has_text="<b>Ann").inner_text()
    assert phone.evaluate("document.documentElement.scrollWidth") <= SMALL_PHONE[0]


@pytest.fixture(params=["page", "one file"])
def verifier(request, devices, tmp_path):
    if request.param == "page":
        return devices.open("/verify")
    (file := tmp_path / "verifier.html").write_bytes(verifier_file())
    page = devices.new(offline=True)
    page.goto(file.as_uri())
    return page


def test_a_verdict_goes_when_any_box_changes(verifier):
    for box in ("Seed or record", "Fingerprint", "Digest"):
        paste(verifier, RECORD.to_json(), RECORD.fingerprint, RECORD.full_digest)
        expect(verdict(verifier)).to_be_visible()
        verifier.get_by_role("textbox", name=box).press("1")
        expect(verdict(verifier)).to_have_count(0)
        expect(verifier.get_by_test_id("deal")).to_have_count(0)


def test_a_verdict_is_hidden_before_the_server_hears_of_the_change(devices):
    page = devices.open("/verify")
    paste(page, RECORD.to_json())
    expect(verdict(page)).to_be_visible()
    assert not page.evaluate("""async () => {
      document.getElementById("pasted").dispatchEvent(new Event("input"));
      await Vue.nextTick();
      return document.querySelector("[data-testid=verdict]").checkVisibility();
    }""")


def test_the_first_games_codes_catch_its_forgery_but_do_not_accuse_a_second_game(verifier):
    paste(verifier, RECORD.to_json(), RECORD.fingerprint, RECORD.full_digest)
    expect(verdict(verifier)).to_contain_text(PLAYED)
    upload(verifier, RECORD.model_copy(update={"seats": RECORD.seats[::-1]}).to_json().encode())
    expect_verdict(verifier, "failed")
    second = random_record(GAME, number=1).to_json()
    upload(verifier, second.encode())
    expect(verdict(verifier)).to_contain_text("A legal game on this deal")
    assert RECORD.seed not in verifier.get_by_role("textbox", name="Seed or record").input_value()
    for box in ("Fingerprint", "Digest"):
        expect(verifier.get_by_role("textbox", name=box)).to_have_value("")
    paste(verifier, second, RECORD.fingerprint)
    expect_verdict(verifier, "failed")


def test_each_fast_key_on_the_slider_makes_a_move(devices):
    page = devices.open(f"/replay?record={packed(RECORD)}")
    page.get_by_role("slider", name="Move").focus()
    for keys, position in ((["ArrowRight"] * 20, 20), (["PageUp", "ArrowLeft", "ArrowDown"], 28)):
        for key in keys:
            page.keyboard.press(key)
        expect(page.get_by_test_id("caption")).to_contain_text(f"After move {position} of")
        expect(page.get_by_role("slider", name="Move")).to_have_attribute("aria-valuenow", str(position))


def test_a_saved_record_opens_a_replay_with_slider_keys_and_review(devices, played):
    moves = len(json.loads(played[1])["moves"])
    page = devices.open("/verify")
    upload(page, played[1].replace("\n", "\r\n").replace('"Ann"', '"Ann\u202e"').encode("utf-16"))
    page.get_by_role("link", name="Replay and review").click()
    caption = page.get_by_test_id("caption")
    button(page, "Next move").click()
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(caption).to_contain_text(f"After move 2 of {moves}:")
    slider = page.get_by_role("slider", name="Move")
    slider.click(position={"x": slider.bounding_box()["width"] - 1, "y": 20})
    expect(caption).to_contain_text(f"After move {moves} of {moves}:")
    assert "\u202e" not in page.locator("body").inner_text()

    button(page, "Review the game").click()
    expect(page.get_by_role("progressbar", name="Review")).to_be_visible()
    expect(page.get_by_test_id("chart").locator("polyline")).to_have_count(2, timeout=120_000)


def test_a_past_game_can_be_replayed_dealt_again_and_deleted(devices, played):
    phone, text = played
    record = json.loads(text)
    devices.open("/", phone)
    phone.get_by_role("link", name="Replay").click()
    expect(phone.get_by_test_id("replay")).to_be_visible()
    phone.get_by_role("link", name="Verify this game").click()

    button(phone, "Play this deal").click()
    phone.wait_for_url("**/table/*")
    table = connected(phone)
    player = devices.join(table, "Bo")
    devices.start(table)
    for page in (table, player):
        expect(page.get_by_test_id("remark")).to_contain_text("Known deal")
        expect(page.get_by_test_id("fingerprint")).to_have_attribute("data-value", record["fingerprint"])
    hand_to_bot(table, "Bo")
    expect(player.get_by_test_id("receipt")).to_have_attribute("data-value", "verified")

    games = devices.open("/", phone).get_by_test_id("past-game")
    expect(games).to_have_count(2)
    button(games.first, "Delete").click()
    button(phone, "Delete the game").click()
    expect(games).to_have_count(1)
