"""Typing a name or a code, and how a name sits in a sentence."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE, button, code_of, hand_to_bot, paste
from tests.support import released

LEFT_EDGES = """(row) => [...row.children].flatMap(({ firstChild: words }) =>
  [...words.data.matchAll(/\\d|points/g)].map(({ index }) => {
    const range = document.createRange();
    range.setStart(words, index);
    range.setEnd(words, index + 1);
    return range.getBoundingClientRect().left;
  }))"""


def test_enter_submits_from_any_box_and_a_person_is_told_what_became_of_their_seat(devices):
    table = devices.table("Haul")
    phone = devices.open("/phone", devices.new(PHONE, touch=True))
    phone.get_by_role("textbox", name="Your name").fill("Ann")
    phone.get_by_role("textbox", name="Table code").fill(code_of(table))
    phone.keyboard.press("Enter")
    expect(button(phone, "Leave")).to_be_visible()

    button(table, "Remove Ann").click()
    expect(phone.get_by_text("The host has removed you")).to_be_visible()
    phone.get_by_role("textbox", name="Your name").press("Enter")
    expect(button(phone, "Leave")).to_be_visible()

    devices.join(table, "Bo")
    devices.start(table)
    hand_to_bot(table, "Ann")
    devices.open("/", phone).get_by_role("textbox", name="Table code").fill(code_of(table))
    phone.keyboard.press("Enter")
    expect(phone.get_by_text("A bot is playing for you. Ask the host")).to_be_visible()


def test_no_name_in_a_pasted_record_reorders_the_scores(devices):
    record = released.RECORDS["haul-finished"]
    names = ["Ann\u202e", "דנה", "Cog"]
    seats = [seat.model_copy(update={"name": name}) for seat, name in zip(record.seats, names, strict=True)]
    page = devices.open("/verify")
    paste(page, record.model_copy(update={"seats": seats}).to_json())
    rows = page.locator(".record-seats li")
    expect(rows).to_have_count(len(names))
    for row in rows.all():
        edges = row.evaluate(LEFT_EDGES)
        assert len(edges) > 1
        assert edges == sorted(set(edges))
