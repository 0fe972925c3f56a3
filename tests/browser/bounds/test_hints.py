import pytest
from playwright.sync_api import expect

from rules.bounds.state import Task
from tests.browser.bounds.known_game import find_game, play_up_to_the_last
from tests.browser.devices import SMALL_PHONE, button
from tests.browser.games import expect_moves
from tests.rules.bounds.positions import FIRST

pytestmark = pytest.mark.long


def test_a_hint_tags_its_plan_on_the_board_for_its_asker_alone_until_it_is_played(devices):
    seed, played = find_game(lambda played: played[-1][0].board.task is Task.TAKE, 7)
    phones = [devices.new(SMALL_PHONE, touch=True) for _ in range(2)]
    table, phone = play_up_to_the_last(devices, seed, played, phones, hints=True)

    button(phone, "Hint").click()
    hint, advised = phone.get_by_test_id("hint"), phone.locator('.bd-spread [data-part="move"]')
    expect(advised).to_have_count(1)
    card = advised.get_attribute("data-pick").removeprefix("card ")
    expect(hint).to_contain_text(FIRST.cards[card].name)
    expect(hint).to_contain_text(": ")  # It names the next best.
    for shown in (hint, *phone.locator("[data-part]:visible").all()):
        expect(shown).to_be_in_viewport(ratio=1)
    for other in {table, *phones} - {phone}:
        expect(other.locator("[data-part]")).to_have_count(0)

    advised.click()
    move = phone.locator(".bd-actions .primary").get_attribute("data-pick")
    assert hint.inner_text().lower().startswith(move.split()[1]) and card in move
    button(phone, "Play hint").click()
    expect_moves(table, len(played))
    expect(phone.locator("[data-part]")).to_have_count(0)
