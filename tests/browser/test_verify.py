"""The verify page, with its replay and its review."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.devices import Devices, button, connected, expect_verdict, hand_to_bot, paste


@pytest.fixture(scope="module")
def played(browser, server):
    """A phone that played a game of Bounds, and the record that it downloaded."""
    with Devices(browser, server.url) as devices:
        table = devices.table("Bounds")
        phone = devices.join(table, "Ann")
        devices.start(table)
        hand_to_bot(table, "Ann")
        with phone.expect_download() as download:
            button(phone, "Download record").click()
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
        (record["fingerprint"], "fingerprint, not a seed"),
        (record["seed"][:-3], "3 digits are missing"),
        (json.dumps({**record, "format": 2}), "newer version"),
    ):
        paste(page, text)
        expect(page.get_by_test_id("problem")).to_contain_text(cause)
        expect(page.get_by_role("textbox", name="Seed or record")).to_have_value(text)
    for content, cause in ((b" " * 3_000_000, "1 MB"), (b"[" * 900_000, "nested")):
        upload(page, content)
        expect(page.get_by_test_id("problem")).to_contain_text(cause)
    devices.open(f"/verify?game={record['id']}", page)
    expect(page.get_by_test_id("problem")).to_contain_text("not one of this browser's")


def test_a_changed_record_fails_and_names_the_fault(devices, played):
    record = json.loads(played[1])
    page = devices.open("/verify")
    for change, cause in (
        ({"seed": "bounds-1-2-" + "1" * 64}, "does not match its fingerprint"),
        ({"shares": record["shares"][:1]}, "shares do not make this seed"),
        ({"moves": record["moves"][1:]}, "Move 1,"),
        ({"result": {**record["result"], "scores": [999, 0]}}, "result is wrong"),
    ):
        paste(page, json.dumps(record | change))
        expect(page.locator(".checks .failed").first).to_contain_text(cause)
        expect_verdict(page, "failed")


def test_only_a_browser_with_the_receipt_can_tell_another_legal_game(devices, played):
    phone, text = played
    record = json.loads(text)
    shortened = json.dumps(record | {"moves": record["moves"][:-1], "result": None})
    stranger = devices.open("/verify")
    paste(stranger, shortened)
    expect_verdict(stranger, "verified")
    expect(stranger.get_by_text("This game is unfinished")).to_be_visible()
    paste(devices.open("/verify", phone), shortened)
    expect(phone.locator(".checks .failed")).to_contain_text("digest differs from this browser's receipt")


def test_a_saved_record_opens_a_replay_with_slider_keys_and_review(devices, played):
    moves = len(json.loads(played[1])["moves"])
    page = devices.open("/verify")
    upload(page, played[1].replace("\n", "\r\n").encode("utf-16"))
    expect_verdict(page, "verified")
    caption = page.get_by_test_id("caption")
    button(page, "Next move").click()
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(caption).to_contain_text(f"After move 2 of {moves}:")
    slider = page.get_by_role("slider", name="Move")
    slider.click(position={"x": slider.bounding_box()["width"] - 1, "y": 20})
    expect(caption).to_contain_text(f"After move {moves} of {moves}:")

    button(page, "Review the game").click()
    expect(page.get_by_role("progressbar", name="Review")).to_be_visible()
    expect(page.get_by_test_id("chart").locator("polyline")).to_have_count(2, timeout=120_000)


def test_a_past_game_can_be_replayed_dealt_again_and_deleted(devices, played):
    phone, text = played
    record = json.loads(text)
    devices.open("/", phone)
    phone.get_by_role("link", name="Replay").click()
    expect_verdict(phone, "verified")
    expect(phone.get_by_test_id("source")).to_contain_text("receipt")
    expect(phone.get_by_test_id("replay")).to_be_visible()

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
