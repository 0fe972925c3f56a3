import pytest
from playwright.sync_api import expect

from fairness import deal
from rules.bounds import GAME as BOUNDS
from rules.bounds.words import item_text
from tests.browser.bounds.known_game import find_game, play_up_to_the_last, seed_numbered, start_known_game
from tests.browser.bounds.player import card, make_move
from tests.browser.devices import button, decision, wait_until_made
from tests.rules.bounds.positions import FIRST
from ui.games.bounds.board.holdings import marvel_ids

pytestmark = pytest.mark.long


def test_keys_lift_put_down_raise_build_and_sell(devices):
    def raises_with_a_choice(played):
        state, move = played[-1]
        return move.verb == "raise" and len(state.board.free_cards()) > 2

    seed, played = find_game(raises_with_a_choice, most_moves=9)
    pages = (devices.new(), devices.new())
    table, page = play_up_to_the_last(devices, seed, played, pages)
    (state, raising), keys, told = played[-1], page.keyboard, table.get_by_test_id("last-move")
    free = [card(page, name) for name in state.board.free_cards()]
    expect(page.get_by_test_id("prompt")).to_contain_text("Your turn")
    expect(page.get_by_test_id("keys")).to_be_visible()

    free[0].focus()
    for key, reached in (
        ("ArrowRight", 1),
        ("ArrowDown", 2),
        ("ArrowLeft", 1),
        ("ArrowUp", 0),
        ("ArrowUp", -1),
    ):
        keys.press(key)
        expect(free[reached]).to_be_focused()
    keys.press("Enter")
    expect(free[-1]).to_have_attribute("aria-pressed", "true")
    keys.press("ArrowRight")
    keys.press("s")  # It must not sell the lifted card while another is shown.
    expect(free[0]).to_have_attribute("aria-pressed", "true")
    keys.press("Escape")
    expect(free[0]).to_have_attribute("aria-pressed", "false")
    free[1].focus()
    keys.press("l")
    expect(page.locator(".bd-panel-body")).to_be_focused()
    keys.press("Escape")
    expect(free[1]).to_be_focused()
    keys.press("b")
    expect(page.locator(".notice")).to_contain_text("Lift an uncovered card first.")

    made = decision(page)
    card(page, raising.target).press("Enter")
    keys.type(f"R{marvel_ids(state.board.towns[state.board.mover]).index(raising.marvel) + 1}")
    expect(told).to_contain_text(f"raised {FIRST.items[raising.marvel].name}")
    wait_until_made(page, made)
    state = BOUNDS.play(state, state.board.mover, raising)

    for key, verb, deed in (("s", "sell", "sold"), ("b", "build", "built")):
        while not (move := first_move(state, verb)):
            move = BOUNDS.default_move(BOUNDS.view(state, state.board.mover))
            make_move(pages[state.board.mover], str(move))
            state = BOUNDS.play(state, state.board.mover, move)
        page = pages[state.board.mover]
        expect(page.get_by_test_id("prompt")).to_have_text("Your turn: take a card")
        card(page, move.target).press("Enter")
        page.keyboard.press(key)
        expect(told).to_contain_text(f"{deed} {FIRST.items[move.target].name}")
        state = BOUNDS.play(state, state.board.mover, move)


def first_move(state, verb):
    return next((move for move in BOUNDS.moves(state, state.board.mover) if move.verb == verb), None)


def test_keys_switch_between_the_towns_and_piles_close_them_and_mute(devices):
    seed = seed_numbered(0)
    _, (_, page) = start_known_game(devices, seed, (None, devices.new()))
    keys, panel = page.keyboard, page.get_by_test_id("panel")
    expect(page.get_by_test_id("keys")).to_be_visible()
    for key, title in (
        ("t", "Your town"),
        ("o", "The town of Ada"),
        ("l", "The shelf"),
        ("p", "The sold pile"),
    ):
        keys.press(key)
        expect(panel.get_by_role("heading")).to_have_text(title)
    for key, is_open in (("p", False), ("l", True), ("Escape", False)):
        keys.press(key)
        expect(panel).to_be_visible(visible=is_open)

    for muted in ("true", "false"):
        keys.press("m")
        expect(button(page, "Mute")).to_have_attribute("aria-pressed", muted)

    insight = deal(seed).board.shelf[0]
    page.get_by_role("img", name=FIRST.items[insight].name).hover()
    expect(page.locator(".reading")).to_contain_text(item_text(FIRST, insight))
