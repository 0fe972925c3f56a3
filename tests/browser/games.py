"""Playing either game on phone pages."""

from playwright.sync_api import expect

from tests.browser.bounds import player as bounds
from tests.browser.haul import player as haul

PLAYERS = {"Haul": haul, "Bounds": bounds}


def prompt(page):
    return page.get_by_test_id("prompt")


def expect_moves(page, count):
    expect(
        page.get_by_test_id("badge").get_by_text(f"{count} move{'s' * (count != 1)} checked", exact=True)
    ).to_be_visible()
