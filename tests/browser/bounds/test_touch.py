from playwright.sync_api import expect

from rules.bounds import BOUNDS
from rules.bounds.content import ITEMS
from rules.bounds.state import Task
from rules.bounds.words import item_text, payment_lines
from tests.browser.bounds.known_game import find_game, play_up_to_the_last
from tests.browser.bounds.player import card, decision, wait_until_made
from tests.browser.devices import PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE, button


def is_worth_a_look(played):
    """A turn with a card in the town, and a free card that the town must buy pieces for and cannot afford."""
    board = played[-1][0].board
    view = BOUNDS.view(played[-1][0], board.mover)
    return board.task is Task.TAKE and board.towns[board.mover].of("yard") and too_dear(view)


def too_dear(view):
    dear = (name for name in view.board.free_cards() if not view.can_afford(view.seat, name))
    return next((name for name in dear if view.payment(view.seat, name).bought), None)


def at_a_turn(devices):
    seed, played = find_game(is_worth_a_look, most_moves=11)
    table, phone = play_up_to_the_last(devices, seed, played)
    state = played[-1][0]
    expect(phone.get_by_test_id("prompt")).to_contain_text("Your turn")
    return table, phone, BOUNDS.view(state, state.board.mover)


def assert_holding_reads(page, target, item):
    touch, spot = page.context.new_cdp_session(page), target.bounding_box()
    finger = {"x": spot["x"] + spot["width"] / 2, "y": spot["y"] + 12}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(page.locator(".reading")).to_be_visible()
    expect(page.locator(".reading")).to_contain_text(item_text(item))
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".reading")).to_be_hidden()


def test_holding_a_finger_on_something_reads_it_and_letting_go_lifts_nothing(devices):
    _, phone, view = at_a_turn(devices)
    town, free, before = view.board.towns[view.seat], view.board.free_cards()[0], decision(phone)
    assert_holding_reads(phone, card(phone, free), free)

    # The server takes taps in order, so a lift would show by the time that this panel does.
    phone.locator(".bd-mine .bd-opener").tap()
    panel = phone.get_by_test_id("panel")
    expect(panel).to_be_visible()
    expect(card(phone, free)).to_have_attribute("aria-pressed", "false")
    assert decision(phone) == before

    marvel = town.unraised[0]
    assert_holding_reads(phone, panel.get_by_role("img", name=ITEMS[marvel].name), marvel)
    assert_holding_reads(phone, panel.locator(".bd-column.bd-yard"), town.of("yard")[0])
    phone.get_by_role("button", name="Shelf").tap()
    insight = view.board.shelf[0]
    assert_holding_reads(phone, panel.get_by_role("img", name=ITEMS[insight].name), insight)


def test_a_lifted_card_shows_its_cost_and_a_double_tap_sells_it_once(devices):
    table, phone, view = at_a_turn(devices)
    dear, town, tray = too_dear(view), view.board.towns[view.seat], phone.get_by_test_id("tray")
    price = view.payment(view.seat, dear)
    expect(card(phone, dear)).to_have_attribute("data-price", str(price.total))

    for size in (SMALL_PHONE, PHONE_ON_ITS_SIDE, PHONE):
        phone.set_viewport_size({"width": size[0], "height": size[1]})
        for lying in phone.locator(".bd-slot:not([inert])").all():
            expect(lying).to_be_in_viewport(ratio=1)
        assert card(phone, dear).bounding_box()["width"] >= 44

    card(phone, dear).tap()
    expect(tray).to_contain_text(", ".join(payment_lines(price)))
    expect(table.locator('.bounds [aria-pressed="true"]')).to_have_count(0)
    button(phone, f"Build for {price.total} coins").tap(force=True)
    expect(phone.locator(".notice")).to_contain_text(f"{ITEMS[dear].name} costs {price.total} coins")
    card(phone, dear).tap()
    expect(card(phone, dear)).to_have_attribute("aria-pressed", "false")
    expect(tray.get_by_role("button")).to_have_count(0)

    made = decision(phone)
    card(phone, dear).tap()
    button(phone, f"Sell for {town.sale_price} coins").evaluate("sell => { sell.click(); sell.click() }")
    wait_until_made(phone, made)
    expect(table.locator(f".bd-town-{view.seat} .bd-purse")).to_have_text(str(town.coins + town.sale_price))
    expect(table.locator(".bd-sold .bd-chip")).to_have_count(len(view.board.sold) + 1)
