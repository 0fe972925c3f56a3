"""Plays Bounds through the controls of a phone page."""

from playwright.sync_api import expect


def card(page, name):
    return page.locator(f'[data-pick="card {name}"]')


def option(page, name):
    return page.locator(f'[data-pick="option {name}"]')


def decision(page):
    return page.locator("[data-decision]").get_attribute("data-decision")


def wait_until_made(page, made):
    """Until the page has moved on from a decision, or to the end of the game."""
    page.wait_for_function(
        "made => document.querySelector('[data-decision]')?.dataset.decision !== made", arg=made
    )


def press(page, control):
    """By touch on a page that has it."""
    if page.evaluate("navigator.maxTouchPoints"):
        control.tap()
    else:
        control.click()


def make_move(page, move_text):
    """Make a legal move, once the page shows that it is this player's turn."""
    expect(page.get_by_test_id("prompt")).to_contain_text("Your turn")
    made = decision(page)
    verb, target, *marvel = move_text.split()
    _select(page, card(page, target) if verb in ("build", "sell", "raise") else option(page, target))
    if marvel:
        press(page, page.locator('[data-pick="raise"]'))
        _select(page, option(page, *marvel))
    press(page, page.locator(f'[data-pick="play {move_text}"]'))
    wait_until_made(page, made)


def make_any_move(page, rng):
    """Choose any option; or build a card that the town can afford, and failing that sell one."""
    expect(page.get_by_test_id("prompt")).to_contain_text("Your turn")
    made = decision(page)
    wanted = ('[data-pick^="option "]', ".bd-free:not([data-dear])", ".bd-free")
    choices = next(found for selector in wanted if (found := page.locator(selector).all()))
    chosen = rng.choice(choices)
    _select(page, chosen)
    press(page, page.locator('[data-pick^="play "][aria-disabled="false"]').first)
    wait_until_made(page, made)


def _select(page, control):
    if control.get_attribute("aria-pressed") != "true":
        press(page, control)
        expect(control).to_have_attribute("aria-pressed", "true")
